// A double tap buys nothing: its second half counts only on the control that its first half hit.

import { hit } from "./dom.js";

const SOON_MS = 400;
const NEAR_PX = 32;

/** @typedef {{x: number, y: number, at: number, control: string}} Tap */

/**
 * Controls are told apart by what they say, as a redrawn Next is still Next.
 * @type {(event: PointerEvent) => Tap}
 */
function tapOf(event) {
  const button = hit(event, "button");
  const control = button?.ariaLabel ?? button?.textContent ?? "";
  return { x: event.x, y: event.y, at: event.timeStamp, control };
}

/** @type {(a: Tap, b: Tap) => boolean} */
const areNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) <= NEAR_PX;

export function guardDoubleTaps() {
  /** @type {Tap | null} the press in progress, or the last one */
  let latest = null;
  let isSecondHalf = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const [last, tap] = [latest, tapOf(event)];
    const follows = last && tap.at - last.at < SOON_MS && areNear(last, tap);
    isSecondHalf = Boolean(follows && (isSecondHalf || tap.control !== last.control));
    latest = tap;
  }

  /** @param {PointerEvent} event a drag is no first half */
  function lift(event) {
    latest = latest && areNear(latest, tapOf(event)) ? { ...latest, at: event.timeStamp } : null;
  }

  /** @param {MouseEvent} event a click by keyboard has no `detail` */
  function click(event) {
    const isOfThatPress = latest && event.timeStamp - latest.at < SOON_MS;
    if (isSecondHalf && event.detail && isOfThatPress) event.stopPropagation();
  }

  window.addEventListener("pointerdown", press, { capture: true });
  window.addEventListener("pointerup", lift, { capture: true });
  window.addEventListener("click", click, { capture: true });
}

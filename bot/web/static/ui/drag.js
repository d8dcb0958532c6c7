// Dragging a chip, with a finger, a pen or a mouse. Whatever is not a drag is left to `click`.

/** @import { House } from "./house.js" */
/** @import { Room } from "./room.js" */
import { byId, fill, hit, make } from "./dom.js";
import { face } from "./pieces.js";

/** A press that moves further than this is a drag. A resting finger wobbles by a pixel or two. */
const WOBBLE_PX = 3;
/** A chip held this long has been picked up, and putting it down again commits nothing. */
const LONG_PRESS_MS = 450;

/**
 * @typedef {object} Hand
 * @property {(chip: string) => void} lift
 * @property {(chip: string, from?: string, to?: string) => void} drop
 * @property {() => void} letGo
 *
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {HTMLElement} source
 * @property {string} chip
 * @property {string} [from]
 * @property {ReturnType<House["survey"]>} roomAt
 * @property {ReturnType<typeof setTimeout>} [timer]
 * @property {boolean} [isDrag]
 * @property {Room} [over]
 */

/**
 * @param {CaseFile} file
 * @param {House} house
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function watchDrags(file, house, hand, signal) {
  /** @type {Press | null} */
  let press = null;
  let dragged = false;
  const ghost = byId("ghost");

  /** @param {PointerEvent} event */
  function begin(event) {
    if (press && press.start.pointerId !== event.pointerId && !event.isPrimary) return;
    release();
    dragged = false;
    const source = hit(event, "#tray .chip:not(.spent), .chip[data-state=staged]");
    if (!source || event.button !== 0) return;
    const from = hit(event, ".room")?.dataset.room;
    const chip = String(source.dataset.chip);
    press = { start: event, source, chip, from, roomAt: house.survey() };
    if (from) press.timer = setTimeout(() => follow(event, true), LONG_PRESS_MS);
    else prepareGhost(press); // so that lifting it takes no layout
  }

  /** @param {Press} press */
  function prepareGhost({ chip, start }) {
    fill(ghost, make(`div.by-${start.pointerType}`, make("span.name", chip), face(file, chip)));
  }

  /** @type {(event: PointerEvent, held?: boolean) => void} */
  function follow(event, held = false) {
    if (press?.start.pointerId !== event.pointerId) return;
    const { clientX: x, clientY: y } = event;
    if (!press.isDrag) {
      if (!held && Math.hypot(x - press.start.clientX, y - press.start.clientY) <= WOBBLE_PX)
        return;
      lift(press);
    }
    ghost.style.setProperty("translate", `${x}px ${y}px`);
    const over = press.roomAt(x, y);
    ghost.classList.toggle("leaving", Boolean(press.from) && !over);
    if (over === press.over) return;
    press.over?.element.classList.remove("target");
    over?.element.classList.add("target");
    press.over = over;
  }

  /** @param {Press} press */
  function lift(press) {
    clearTimeout(press.timer);
    dragged = press.isDrag = true;
    ghost.className = "held";
    if (press.from) {
      prepareGhost(press);
      press.source.classList.add("lifted");
    }
    hand.lift(press.chip);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (press?.start.pointerId !== event.pointerId) return;
    if (event.type === "pointerup") {
      follow(event);
      if (press.isDrag) hand.drop(press.chip, press.from, press.over?.name);
    }
    release();
  }

  function release() {
    if (!press) return;
    const { timer, isDrag, source, over } = press;
    press = null;
    clearTimeout(timer);
    ghost.className = "";
    source.classList.remove("lifted");
    over?.element.classList.remove("target");
    if (isDrag) hand.letGo();
  }

  /** @param {MouseEvent} event a click by keyboard has no `detail`, and is never a drag */
  function dropClickAfterDrag(event) {
    if (dragged && event.detail) event.stopPropagation();
    dragged = false;
  }

  /** @param {TouchEvent} event left alone, a quick drag is a fling, which swallows the next tap */
  function claimTouch(event) {
    if (press && event.cancelable) event.preventDefault();
  }

  window.addEventListener("pointerdown", begin, { signal });
  window.addEventListener("pointermove", (event) => follow(event), { signal });
  window.addEventListener("pointerup", end, { signal });
  window.addEventListener("pointercancel", end, { signal });
  window.addEventListener("click", dropClickAfterDrag, { signal, capture: true });
  for (const id of ["tray", "rooms"]) {
    byId(id).addEventListener("touchmove", claimTouch, { signal, passive: false });
  }
  signal.addEventListener("abort", release);
}

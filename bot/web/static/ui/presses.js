// A press on a chip or a clue, by finger, pen or mouse: is it a tap, a hold or a drag?

/** @import { Hand } from "./hand.js" */
/** @import { House } from "./house.js" */
/** @import { Room } from "./room.js" */
import { byId, fill, hit, make } from "./dom.js";
import { face } from "./pieces.js";

/** A press that moves no further than this is still a tap. */
const SLIP_PX = { finger: 11, mouse: 4 };
/** A held clue is ticked off. A held mark is picked up, and putting it down commits nothing. */
const HOLD_MS = 500;
/** The browser's own click follows a release within this time, if at all. */
const CLICK_MS = 400;
/** A chip dragged this near the top or the bottom of the screen scrolls the page. */
const EDGE_PX = 24;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} latest
 * @property {HTMLElement} source
 * @property {string} [chip]
 * @property {string} [from] the room of a mark
 * @property {"tap" | "drag" | "over"} is
 * @property {ReturnType<typeof setTimeout>} [timer]
 * @property {Room} [target]
 */

/**
 * @param {CaseFile} file
 * @param {House} house
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function watchPresses(file, house, hand, signal) {
  /** @type {Press | null} */
  let press = null;
  let releasedAt = -Infinity;
  const ghost = byId("ghost");

  /** @param {PointerEvent} event */
  function begin(event) {
    release();
    releasedAt = -Infinity;
    const source = hit(event, "#tray .chip:not(.spent), .chip[data-state=staged], #clues .clue");
    if (!source || event.button !== 0 || !event.isPrimary) return;
    const { chip, clue } = source.dataset;
    const from = hit(event, ".room")?.dataset.room;
    press = { start: event, latest: event, source, chip, from, is: "tap" };
    if (from || (clue && event.pointerType !== "mouse")) press.timer = setTimeout(hold, HOLD_MS);
  }

  function hold() {
    if (!press) return;
    if (press.chip) return lift(press, press.chip);
    press.is = "over";
    hand.tick(Number(press.source.dataset.clue));
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (press?.start.pointerId !== event.pointerId) return;
    press.latest = event;
    const { start } = press;
    const path = [event, ...(event.getCoalescedEvents?.() ?? [])]; // a slow frame merges moves
    const slip = Math.max(...path.map(({ x, y }) => Math.hypot(x - start.x, y - start.y)));
    if (press.is === "drag") carry(press);
    if (press.is !== "tap" || slip <= SLIP_PX[event.pointerType === "mouse" ? "mouse" : "finger"]) {
      return;
    }
    clearTimeout(press.timer);
    if (press.chip) lift(press, press.chip);
    else press.is = "over";
  }

  /** @type {(press: Press, chip: string) => void} */
  function lift(press, chip) {
    press.is = "drag";
    const name = make("span.name", chip);
    fill(ghost, make(`div.by-${press.start.pointerType}`, name, face(file, chip)));
    carry(press);
    ghost.hidden = false;
    if (press.from) press.source.classList.add("lifted");
    hand.lift(chip);
    requestAnimationFrame(scrollAtEdges);
  }

  /** @param {Press} press */
  function carry(press) {
    const { x, y } = press.latest;
    const target = house.roomAt(x, y);
    ghost.style.setProperty("translate", `${x}px ${y}px`);
    ghost.classList.toggle("leaving", Boolean(press.from) && !target);
    if (target === press.target) return;
    press.target?.element.classList.remove("target");
    target?.element.classList.add("target");
    press.target = target;
  }

  /** Only towards rooms that are out of sight. */
  function scrollAtEdges() {
    if (press?.is !== "drag") return;
    const { y } = press.latest;
    const { top, bottom } = byId("rooms").getBoundingClientRect();
    const way =
      Number(y > innerHeight - EDGE_PX && bottom > innerHeight) - Number(y < EDGE_PX && top < 0);
    if (way) {
      scrollBy(0, way * 8);
      carry(press);
    }
    requestAnimationFrame(scrollAtEdges);
  }

  /**
   * Browsers differ in how far a finger may slip before they send no click, so this sends its own.
   * @param {PointerEvent} event
   */
  function end(event) {
    if (press?.start.pointerId !== event.pointerId) return;
    follow(event);
    const { is, source, chip, from, target } = press;
    if (is === "drag" && chip) hand.drop(chip, from, target?.name);
    release();
    if (is === "tap") source.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    releasedAt = event.timeStamp;
  }

  function release() {
    if (!press) return;
    const { timer, source, target } = press;
    press = null;
    clearTimeout(timer);
    ghost.hidden = true;
    source.classList.remove("lifted");
    target?.element.classList.remove("target");
    hand.letGo();
  }

  /** @param {MouseEvent} event a click by keyboard has no `detail`, and follows no press */
  function dropBrowsersClick(event) {
    if (event.detail && event.timeStamp - releasedAt < CLICK_MS) event.stopImmediatePropagation();
  }

  /** @param {TouchEvent} event left alone, a quick drag is a fling, which swallows the next tap */
  function claimTouch(event) {
    if (press?.chip && event.cancelable) event.preventDefault();
  }

  window.addEventListener("pointerdown", begin, { signal });
  window.addEventListener("pointermove", follow, { signal });
  window.addEventListener("pointerup", end, { signal });
  window.addEventListener("pointercancel", release, { signal });
  window.addEventListener("click", dropBrowsersClick, { signal, capture: true });
  byId("board").addEventListener("touchmove", claimTouch, { signal, passive: false });
  signal.addEventListener("abort", release);
}

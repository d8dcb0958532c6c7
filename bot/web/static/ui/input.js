// Taps, hovers and keys, turned into what the player means by them.

/** @import { Hand } from "./hand.js" */
import { byId, hit } from "./dom.js";
import { moveFocus } from "./keyboard.js";
import { watchTaps } from "./touch.js";

/**
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function watchInput(hand, signal) {
  const game = byId("game");

  /** @param {Event} event */
  function aim(event) {
    return {
      chip: hit(event, ".chip")?.dataset.chip,
      room: hit(event, ".room")?.dataset.room,
      clue: Number(hit(event, "#clues .clue")?.dataset.clue),
    };
  }

  /** @param {MouseEvent} event */
  function tap(event) {
    const { chip, room, clue } = aim(event);
    const byKey = event.detail === 0;
    if (clue) hand.pin(clue);
    else if (room && hit(event, ".more")) hand.spreadOut(room);
    else if (room && chip) hand.tapInRoom(chip, room, byKey);
    else if (room) hand.tapRoom(room);
    else if (chip) hand.choose(chip, byKey);
    else if (!hit(event, "button, #caption")) hand.putDown();
  }

  /** @param {TouchEvent} event only a mark, which is free: a commit is left to `click` */
  function markByTouch(event) {
    const room = hand.chosen && hit(event, ".floor") && aim(event).room;
    if (room) hand.tapRoom(room);
    return Boolean(room);
  }

  /** @param {Event} event */
  function dismiss(event) {
    const { chip, room, clue } = aim(event);
    if (clue) hand.tick(clue);
    else if (chip && room) hand.rubOut(chip, room);
  }

  /** @param {MouseEvent} event */
  function secondaryClick(event) {
    if (!hit(event, ".room, .chip, .clue")) return;
    event.preventDefault();
    // A finger held on a chip is the start of a drag.
    if (event.button === 2 || hit(event, ".clue")) dismiss(event);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (hit(event, "dialog") || event.altKey) return;
    const name = event.key.toLowerCase();
    // Enter, held down, would go on to press whatever takes the focus next.
    if (event.repeat && name === "enter") event.preventDefault();
    else if (name === "z") hand.undo();
    else if (event.ctrlKey || event.metaKey) return;
    else if (name === "x") hand.toggleCrossing();
    else if (name === "escape") hand.putDown();
    else if (name === "delete" || name === "backspace") dismiss(event);
    else moveFocus(event);
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    if (event.pointerType === "mouse" && !event.buttons) hand.preview(aim(event).clue || null);
  }

  watchTaps(byId("rooms"), markByTouch, signal);
  game.addEventListener("click", tap, { signal });
  game.addEventListener("contextmenu", secondaryClick, { signal });
  document.addEventListener("pointerover", hover, { signal });
  document.addEventListener("keydown", key, { signal });
}

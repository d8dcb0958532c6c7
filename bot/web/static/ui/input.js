// Taps, hovers and keys, turned into what the player means by them.

/** @import { Hand } from "./hand.js" */
import { byId, hit } from "./dom.js";
import { letterOf, moveFocus } from "./keyboard.js";

/**
 * @param {Hand} hand
 * @param {AbortSignal} signal
 */
export function watchInput(hand, signal) {
  const game = byId("game");
  let isFinger = false;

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
    else if (room && chip) hand.tapInRoom(chip, room, byKey);
    else if (room) hand.tapRoom(room);
    else if (chip) hand.choose(chip, byKey);
    else if (!hit(event, "button, #caption")) hand.putDown();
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
    if (!isFinger) dismiss(event); // a held finger is timed in presses.js
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (hit(event, "dialog, textarea") || event.altKey) return;
    const name = letterOf(event);
    const isCommand = event.ctrlKey || event.metaKey;
    // Enter, held down, would go on to press whatever takes the focus next.
    if (event.repeat && name === "enter") event.preventDefault();
    else if (name === "z" || (name === "y" && isCommand)) {
      event.preventDefault();
      if (name === "z" && !event.shiftKey) hand.undo();
      else hand.redo();
    } else if (isCommand) return;
    else if (name === "x") hand.toggleCrossing();
    else if (name === "escape") hand.putDown();
    else if (name === "delete" || name === "backspace") dismiss(event);
    else moveFocus(event);
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    isFinger = event.pointerType !== "mouse";
    if (!isFinger && !event.buttons) hand.preview(aim(event).clue || null);
  }

  game.addEventListener("click", tap, { signal });
  game.addEventListener("contextmenu", secondaryClick, { signal });
  document.addEventListener("pointerover", hover, { signal });
  document.addEventListener("keydown", key, { signal });
}

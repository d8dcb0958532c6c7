// Motion that shows a verdict where it fell.

/** @import { Room } from "./room.js" */
import { decoration, make } from "./dom.js";
import { face } from "./pieces.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(room: Room, verdict: Verdict) => void} */
export function showVerdict(room, { is, chip, by }) {
  if (is === "held" || is === "overtaken" || stillness.matches) return;
  const effect = decoration(make(`span.effect.${is}`, is === "missed" && face(room.file, chip)));
  effect.onanimationend = () => effect.remove();
  if (is === "locked") room.chip(chip)?.firstElementChild?.append(effect);
  else room.element.append(effect);
  if (!by && navigator.userActivation?.isActive)
    navigator.vibrate?.(is === "locked" ? 12 : [40, 50, 40]);
}

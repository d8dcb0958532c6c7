// How to play, with a card and a small house for each kind of clue.

import { card } from "./clues.js";
import { decoration, make } from "./dom.js";
import { face } from "./pieces.js";

const CAST = { rooms: [], suspects: ["Fox"], emoji: { Fox: "🦊", Key: "🔑" } };

/** In each plan, F is the fox, k a room that the key may be in, and B both. */
const KINDS = /** @type {[ClueKind, string, string, string][]} */ ([
  ["left_of", "Left of", "Same row, anywhere to the left. Gaps are fine.", "...Fkk..."],
  ["above", "Above", "Same column, anywhere above. Gaps are fine.", ".F..k..k."],
  ["next_to", "Next to", "A shared wall, on any side. Never diagonal.", ".k.kFk.k."],
  ["together", "With", "In the same room.", "....B...."],
  ["apart", "Not with", "In different rooms.", "kkkkFkkkk"],
]);

const MOVES = [
  ["maybe", "Drag to think", "Into any rooms, for free. Drag it out to rub it out."],
  ["struck", "Cross out", "Turn it on to mark where a chip cannot be."],
  ["sure", "Tap to commit", "Right, and it locks. Wrong, and it is a miss."],
];

const KEYS =
  "Arrows and Tab move, and Enter taps. Delete rubs out a mark or ticks off a clue. X turns crossing out on and off, Z undoes, Shift+Z redoes, and Escape puts a chip down.";

export function rules() {
  const plan = (/** @type {string} */ rooms) =>
    [...rooms].map((room) =>
      make(/[kB]/.test(room) ? "i.may" : "i", { F: "🦊", k: "🔑", B: "🦊🔑" }[room]),
    );
  const kinds = KINDS.map(([kind, name, meaning, rooms]) =>
    make(
      "li",
      decoration(card(CAST, { kind, a: "Fox", b: "Key" }, "span")),
      make("p", make("strong", name), " ", meaning),
      decoration(make("span.plan", ...plan(rooms))),
    ),
  );
  const moves = MOVES.map(([look, name, meaning]) =>
    make("li", make(`div.${look}`, face(CAST, "Fox")), make("strong", name), meaning),
  );
  return [
    make(
      "p",
      "Each room holds one suspect (round) and one piece of evidence (square). You never need to guess.",
    ),
    make("ul.moves", ...moves),
    make("ul.kinds", ...kinds),
    make(
      "p",
      "Tap a clue to read it and light what it names; hold it to tick it off. Instead of dragging, you can tap a chip and then its rooms.",
    ),
    make("p.keys", make("strong", "Keyboard."), " ", KEYS),
  ];
}

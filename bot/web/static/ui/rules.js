// How to play, with a card and a small house for each kind of clue.

import { card } from "./clues.js";
import { decoration, make } from "./dom.js";

const CAST = { rooms: [], suspects: ["Fox"], emoji: { Fox: "🦊", Key: "🔑" } };

/** In each plan, F is the fox, k a room that the key may be in, and B both. */
const KINDS = /** @type {[ClueKind, string, string, string][]} */ ([
  ["left_of", "Left of", "Same row, anywhere to the left. Gaps are fine.", "...Fkk..."],
  ["above", "Above", "Same column, anywhere above. Gaps are fine.", ".F..k..k."],
  ["next_to", "Next door", "A shared wall, on any side. Never diagonal.", ".k.kFk.k."],
  ["together", "Together", "In the same room.", "....B...."],
  ["apart", "Apart", "In different rooms, near or far.", "kkkkFkkkk"],
]);

const MOVES = [
  [
    "Drag to think.",
    "Drag a chip into any rooms where it might be, or tap it and then tap them. It is free. Drag a mark out of the house to rub it out.",
  ],
  [
    "Tap to commit.",
    "Tap a chip in a room when you are sure. Right, and it locks. Wrong, and it is a miss.",
  ],
  [
    "Tap a clue",
    "to read it in full and light what it names. Hold it, or right-click, to tick it off.",
  ],
];

const KEYS =
  "Arrows and Tab move, and Enter taps. Delete rubs out a mark or ticks off a clue. X turns crossing out on and off, Z undoes, and Escape puts a chip down.";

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
  return [
    make(
      "p",
      "Every room holds one suspect (round) and one piece of evidence (square). Place them all, " +
        "and the crime scene gives up its Killer. Every clue is true, and you never need to guess.",
    ),
    ...MOVES.map(([lead, rest]) => make("p", make("strong", lead), " ", rest)),
    make("ul.kinds", ...kinds),
    make("p.keys", make("strong", "Keyboard."), " ", KEYS),
  ];
}

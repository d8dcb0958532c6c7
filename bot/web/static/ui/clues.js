// The clues as cards. Each says its kind in words, as no sign alone is read rightly.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
/** @import { Cast } from "./pieces.js" */
import { byId, decoration, fill, icon, make, setText } from "./dom.js";
import { face, nameTag } from "./pieces.js";

const WORDS = {
  left_of: "left of",
  above: "above",
  next_to: "next to",
  together: "with",
  apart: "not with",
};

/** @type {(cast: Cast, clue: Omit<Clue, "text">, tag: string) => HTMLElement} */
export function card(cast, { kind, a, b }, tag) {
  const party = (/** @type {string} */ name) => make("span.party", face(cast, name), nameTag(name));
  const isIn = /together|apart/.test(kind) && [a, b].some((name) => cast.rooms.includes(name));
  const words = isIn ? WORDS[kind].replace("with", "in") : WORDS[kind];
  const sign = make("span.sign", kind !== "above" && icon(kind), words);
  // A room reads best second: "Crowley in Parlor".
  const [first, second] = isIn && cast.rooms.includes(a) ? [b, a] : [a, b];
  return make(`${tag}.clue.${kind}`, party(first), sign, party(second));
}

export class Clues {
  #file;

  /** @param {CaseFile} file */
  constructor(file) {
    this.#file = file;
    this.cards = file.clues.map((clue, n) => {
      const element = card(file, clue, "button");
      element.dataset.clue = String(n + 1);
      element.append(make("span.number", String(n + 1)));
      for (const part of element.children) decoration(part);
      element.append(make("span.unseen"));
      return element;
    });
    // Tall cards stand first, two to a place, or they would leave holes among the ribbons.
    const tall = this.cards.filter((element) => element.matches(".above"));
    fill(
      byId("clues"),
      ...tall.map((element, n) => n % 2 === 0 && make("li.tall", element, tall[n + 1])),
      ...this.cards.map((element) => !tall.includes(element) && make("li", element)),
    );
  }

  /** @type {(position: Position, light: Light) => void} */
  draw(position, light) {
    for (const [n, element] of this.cards.entries()) {
      const clue = this.#file.clues[n];
      const ticked = position.ticked.has(n + 1);
      const done = ticked ? " Ticked off." : position.settles(clue) ? " Settled." : "";
      setText(/** @type {Element} */ (element.lastChild), `Clue ${n + 1}: ${clue.text}${done}`);
      element.ariaPressed = String(position.pinned === n + 1);
      element.classList.toggle("done", Boolean(done));
      element.classList.toggle("lit", light.clues.has(n + 1));
    }
  }
}

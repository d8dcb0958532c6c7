// The clues as cards, as large as will all fit.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
/** @import { Cast } from "./pieces.js" */
import { byId, decoration, fill, icon, make, setAttribute, setText } from "./dom.js";
import { face } from "./pieces.js";

/** From the roomiest to the tightest. rail.css draws each. */
const DENSITIES = ["grand", "roomy", "named", "snug", "plain", "tight"];
const WORDS = {
  left_of: "left of",
  above: "above",
  next_to: "next to",
  together: "with",
  apart: "not with",
};

/** @type {(cast: Cast, clue: Omit<Clue, "text">, tag: string) => HTMLElement} */
export function card(cast, { kind, a, b }, tag) {
  const party = (/** @type {string} */ name) =>
    make("span.party", face(cast, name), make("span.name", name));
  const sign = make("span.sign", icon(kind));
  sign.dataset.word = WORDS[kind];
  // A room reads best second: "Crowley + Parlor".
  const [first, second] = /together|apart/.test(kind) && cast.rooms.includes(a) ? [b, a] : [a, b];
  return make(`${tag}.clue.${kind}`, party(first), sign, party(second));
}

export class Clues {
  #element = byId("clues");
  #file;

  /** @param {CaseFile} file */
  constructor(file) {
    this.#file = file;
    this.cards = file.clues.map((clue, n) => {
      const element = card(file, clue, "button");
      element.dataset.clue = String(n + 1);
      element.append(make("span.number", String(n + 1)));
      for (const part of element.children) decoration(part);
      element.append(make("span.spoken"));
      return element;
    });
    // Tall cards stand together, or they would leave holes among the ribbons.
    const isTall = (/** @type {HTMLElement} */ element) => element.matches(".above");
    fill(
      this.#element,
      ...this.cards.filter(isTall).map((element) => make("li.tall", element)),
      ...this.cards.filter((element) => !isTall(element)).map((element) => make("li", element)),
    );
  }

  fit() {
    const list = this.#element;
    list.classList.remove("scrolls");
    for (const density of DENSITIES) {
      list.dataset.density = density;
      if (list.scrollHeight <= list.clientHeight) return;
    }
    list.classList.add("scrolls");
  }

  /** @type {(position: Position, light: Light) => void} */
  draw(position, light) {
    for (const [n, element] of this.cards.entries()) {
      const clue = this.#file.clues[n];
      const ticked = position.ticked.has(n + 1);
      const done = ticked ? " Ticked off." : position.settles(clue) ? " Settled." : "";
      setText(/** @type {Element} */ (element.lastChild), `Clue ${n + 1}: ${clue.text}${done}`);
      setAttribute(element, "aria-pressed", position.pinned === n + 1);
      element.classList.toggle("done", Boolean(done));
      element.classList.toggle("lit", light.clues.has(n + 1));
    }
  }

  /** @param {number} number */
  bringIntoView(number) {
    this.cards[number - 1].scrollIntoView({ block: "nearest" });
  }
}

// How a chip or a room looks wherever it appears: on the board, on a clue and in a sentence.

import { decoration, make } from "./dom.js";

/** @typedef {Pick<CaseFile, "rooms" | "suspects" | "emoji">} Cast */

/** @type {(cast: Cast, name: string) => "room" | "suspect" | "evidence"} */
export function kindOf(cast, name) {
  if (cast.rooms.includes(name)) return "room";
  return cast.suspects.includes(name) ? "suspect" : "evidence";
}

/**
 * A suspect is round, evidence is a square tag, and a room has a roof.
 * @type {(cast: Cast, name: string) => HTMLElement}
 */
export function face(cast, name) {
  return decoration(make(`span.face.is-${kindOf(cast, name)}`, cast.emoji[name]));
}

/**
 * The styles set a long name smaller.
 * @param {string} name
 */
export function nameTag(name) {
  const element = decoration(make("span.name", name));
  element.style.setProperty("--letters", String(name.length));
  return element;
}

/** @type {(cast: Cast, chip: string) => HTMLElement} */
export function chipButton(cast, chip) {
  const element = make("button.chip", face(cast, chip));
  element.dataset.chip = chip;
  return element;
}

/**
 * Gives a maker of sentences in which each name has its emoji, as the small cards show no more.
 * @type {(cast: Cast) => (text: string) => HTMLElement}
 */
export function sentences(cast) {
  const names = Object.keys(cast.emoji).map((name) => name.replace(/[^\p{L} -]/gu, "."));
  const anyName = new RegExp(`(?<!\\p{L})(${names.join("|")})(?!\\p{L})`, "u");
  const named = (/** @type {string} */ name) =>
    make("b.named", decoration(make("span", cast.emoji[name])), name);
  return (text) => make("span", ...text.split(anyName).map((it, n) => (n % 2 ? named(it) : it)));
}

/** @type {(number: number, one: string, many?: string) => string} */
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

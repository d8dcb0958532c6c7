// What is lit, and why: a clue, a chip in the hand, a room, or a step of a hint.

/**
 * @typedef {object} Light
 * @property {Set<string>} names chips and rooms
 * @property {Set<number>} clues
 * @property {Spot[]} strikes what a hint's step rules out
 * @property {Spot} [place] what it places
 */

/** @type {(file: CaseFile, clues: number[]) => Light} */
export function ofClues(file, clues) {
  const parties = clues.flatMap((number) => [file.clues[number - 1].a, file.clues[number - 1].b]);
  return { names: new Set(parties), clues: new Set(clues), strikes: [] };
}

/** @type {(file: CaseFile, name: string) => Light} */
export function ofName(file, name) {
  const clues = file.clues.flatMap(({ a, b }, n) => (a === name || b === name ? [n + 1] : []));
  return { names: new Set([name]), clues: new Set(clues), strikes: [] };
}

/** @type {(file: CaseFile, step: Step) => Light} */
export function ofStep(file, { clues, strikes, place }) {
  const light = ofClues(file, clues);
  const names = new Set([...light.names, ...(place ?? [])]);
  return { ...light, names, strikes: place ? [] : strikes, place };
}

// The moves that the server has not confirmed, oldest first.
//
// Each is kept under a key of its own, so that tabs never overwrite each other. A page takes over
// whatever it finds when it loads: if two pages send one move, the server counts it once.

/** @import { Shelf } from "./device.js" */

export class Outbox {
  #shelf;
  #sender;
  #seq = 0;
  /** @type {Unsent[]} */
  #moves;

  /**
   * @param {Shelf} shelf
   * @param {string} sender unlike that of any other page
   */
  constructor(shelf, sender) {
    this.#shelf = shelf;
    this.#sender = sender;
    this.#moves = shelf.all("move:").sort((a, b) => a.at - b.at);
  }

  get size() {
    return this.#moves.length;
  }

  /** The case whose moves have waited longest. */
  get oldestCase() {
    return this.#moves.at(0)?.case;
  }

  /** @param {string} key */
  of(key) {
    return this.#moves.filter((entry) => entry.case === key);
  }

  /** @type {(key: string, move: Move) => void} */
  add(key, move) {
    // Later than every move before it, even if the device's clock is put back.
    const at = Math.max(Date.now(), (this.#moves.at(-1)?.at ?? 0) + 1);
    const entry = { case: key, sender: this.#sender, seq: ++this.#seq, at, move };
    this.#moves.push(entry);
    this.#shelf.put(nameOf(entry), entry);
  }

  /** @param {Unsent[]} done */
  remove(done) {
    this.#moves = this.#moves.filter((entry) => !done.includes(entry));
    for (const entry of done) this.#shelf.remove(nameOf(entry));
  }
}

/** @param {Unsent} entry */
const nameOf = (entry) => `move:${entry.sender}:${entry.seq}`;

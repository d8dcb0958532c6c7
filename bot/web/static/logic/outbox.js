// The moves that the server has not confirmed, oldest first.
//
// Each is kept under a key of its own, so that tabs never overwrite each other. A page takes over
// whatever it finds when it loads: if two pages send one move, the server counts it once.

/** @import { Shelf } from "./device.js" */

const MOVES_A_REQUEST = 50;
/** In characters of JSON. The server takes 128 KB, and a character may be several bytes. */
const LONGEST_REQUEST = 40_000;

export class Outbox {
  #shelf;
  #sender;
  #makeRoom;
  #seq = 0;
  /** @type {WeakSet<Unsent>} those that the device would not keep */
  #unsaved = new WeakSet();
  /** @type {Unsent[]} */
  #moves;

  /**
   * @param {Shelf} shelf
   * @param {string} sender unlike that of any other page
   * @param {() => void} makeRoom on a full device
   */
  constructor(shelf, sender, makeRoom) {
    this.#makeRoom = makeRoom;
    this.#shelf = shelf;
    this.#sender = sender;
    this.#moves = shelf.all("move:").sort((a, b) => a.at - b.at);
  }

  get size() {
    return this.#moves.length;
  }

  /** Whether a reload would lose a move. */
  get holdsUnsaved() {
    return this.#moves.some((entry) => this.#unsaved.has(entry));
  }

  /** As many as one request takes, of the case whose moves have waited longest. */
  nextBatch() {
    let length = 0;
    return this.of(this.#moves[0]?.case)
      .slice(0, MOVES_A_REQUEST)
      .filter((entry, n) => {
        length += JSON.stringify(entry).length;
        return n === 0 || length <= LONGEST_REQUEST;
      });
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
    if (this.#shelf.put(nameOf(entry), entry)) return;
    this.#makeRoom();
    if (!this.#shelf.put(nameOf(entry), entry)) this.#unsaved.add(entry);
  }

  /** @param {Unsent[]} done */
  remove(done) {
    this.#moves = this.#moves.filter((entry) => !done.includes(entry));
    for (const entry of done) this.#shelf.remove(nameOf(entry));
  }
}

/** @param {Unsent} entry */
const nameOf = (entry) => `move:${entry.sender}:${entry.seq}`;

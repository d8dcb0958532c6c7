// What the device keeps, so that a case survives a reload with no network.

const PREFIX = "alibi:";
const CASES_KEPT = 12;

/** JSON values under one prefix of a `Storage`. */
export class Shelf {
  #storage;
  #prefix;

  /**
   * @param {Storage | null} storage null where the browser allows none
   * @param {string} prefix
   */
  constructor(storage, prefix = PREFIX) {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** @param {Player} player */
  of(player) {
    return new Shelf(this.#storage, `${this.#prefix}${player.id}:`);
  }

  /** @param {string} name */
  get(name) {
    return JSON.parse(this.#storage?.getItem(this.#prefix + name) ?? "null");
  }

  /** @param {string} start */
  all(start) {
    return this.#names(start).map((name) => this.get(name));
  }

  /**
   * False if the device is full, or keeps nothing.
   * @type {(name: string, value: unknown) => boolean}
   */
  put(name, value) {
    try {
      this.#storage?.setItem(this.#prefix + name, JSON.stringify(value));
      return Boolean(this.#storage);
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#storage?.removeItem(this.#prefix + name);
  }

  clear() {
    for (const name of this.#names("")) this.remove(name);
  }

  /** @param {string} start */
  #names(start) {
    const storage = this.#storage;
    const keys = Array.from({ length: storage?.length ?? 0 }, (_, n) => storage?.key(n) ?? "");
    const mine = keys.filter((key) => key.startsWith(this.#prefix + start));
    return mine.map((key) => key.slice(this.#prefix.length));
  }
}

/** The cases that one player had open most lately. */
export class KeptCases {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * @param {string | null} key null for the latest
   * @returns {Kept | null}
   */
  get(key) {
    return this.#shelf.get(`case:${key ?? this.#recent[0]}`);
  }

  /** @param {Kept} kept */
  put(kept) {
    const { key } = kept.file;
    this.#shelf.put(`case:${key}`, kept);
    if (this.#recent[0] === key) return;
    const recent = [key, ...this.#recent.filter((other) => other !== key)];
    for (const old of recent.splice(CASES_KEPT)) this.#shelf.remove(`case:${old}`);
    this.#shelf.put("recent", recent);
  }

  /** @type {(key: string, board: Board) => void} */
  update(key, board) {
    const kept = this.get(key);
    if (kept) this.#shelf.put(`case:${key}`, { ...kept, board });
  }

  /** Drops all but the latest. The server has them, as it has not the moves that need the room. */
  makeRoom() {
    for (const key of this.#recent.slice(1)) this.#shelf.remove(`case:${key}`);
  }

  get hasAnyLock() {
    return this.#recent.some((key) => this.get(key)?.board.locked.length);
  }

  /** @returns {string[]} */
  get #recent() {
    return this.#shelf.get("recent") ?? [];
  }
}

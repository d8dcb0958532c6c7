// A board as the player sees it: what the server confirmed, with the unsent moves on top.

/** @typedef {Mark | "waiting" | "missed" | "locked"} SpotState */

/** @type {(chip: string, room: string) => string} */
const spot = (chip, room) => `${chip}\n${room}`;

export class Position {
  /** @type {Map<string, SpotState>} */
  #spots = new Map();

  /**
   * @param {CaseFile} file
   * @param {Board} board
   * @param {Move[]} unsent
   */
  constructor(file, board, unsent = []) {
    this.file = file;
    this.locked = new Map(board.locked);
    this.ticked = new Set(board.ticked);
    this.pinned = board.pinned;
    for (const state of /** @type {const} */ (["staged", "crossed", "missed", "locked"])) {
      for (const [chip, room] of board[state]) this.#spots.set(spot(chip, room), state);
    }
    if (!board.victory) for (const move of unsent) this.#apply(move);
  }

  /** @type {(chip: string, room: string) => SpotState} */
  at(chip, room) {
    return this.#spots.get(spot(chip, room)) ?? "none";
  }

  /**
   * The chips that compete with this one for a slot, itself included.
   * @param {string} chip
   */
  rivals(chip) {
    return this.file.suspects.includes(chip) ? this.file.suspects : this.file.evidence;
  }

  /** @type {(chips: string[], room: string) => string | undefined} */
  holder(chips, room) {
    return chips.find((chip) => this.locked.get(chip) === room);
  }

  /**
   * Whether the chip can still be marked or committed there.
   * @type {(chip: string, room: string) => boolean}
   */
  isOpen(chip, room) {
    const state = this.at(chip, room);
    if (state === "missed" || state === "waiting") return false;
    return !this.locked.has(chip) && !this.holder(this.rivals(chip), room);
  }

  /**
   * Whether a clue has nothing left to tell, as both its parties are in place.
   * @param {Clue} clue
   */
  settles(clue) {
    return [clue.a, clue.b].every((it) => this.locked.has(it) || this.file.rooms.includes(it));
  }

  /** @type {(...states: SpotState[]) => Spot[]} */
  spots(...states) {
    const found = [...this.#spots].filter(([, state]) => states.includes(state));
    return found.map(([key]) => /** @type {Spot} */ (key.split("\n")));
  }

  /**
   * Each move says how things end up, so one that the server already has changes nothing.
   * @param {Move} move
   */
  #apply(move) {
    switch (move.do) {
      case "mark":
        for (const [chip, room, mark] of move.marks) this.#set(chip, room, mark);
        break;
      case "commit":
        this.#set(move.chip, move.room, "waiting");
        break;
      case "pin":
        this.pinned = move.clue;
        break;
      case "tick":
        this.ticked[move.on ? "add" : "delete"](move.clue);
    }
  }

  /** @type {(chip: string, room: string, state: SpotState) => void} */
  #set(chip, room, state) {
    if (this.isOpen(chip, room)) this.#spots.set(spot(chip, room), state);
  }
}

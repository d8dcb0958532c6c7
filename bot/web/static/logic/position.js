// A board as the player sees it: what the server confirmed, with the unsent moves on top.

/** @typedef {Mark | "waiting" | "missed" | "locked"} SpotState */

export class Position {
  /** @type {Map<string, Map<string, SpotState>>} by room, then by chip */
  #rooms;

  /**
   * @param {CaseFile} file
   * @param {Board} board
   * @param {Move[]} unsent
   */
  constructor(file, board, unsent = []) {
    this.file = file;
    this.#rooms = new Map(file.rooms.map((room) => [room, new Map()]));
    this.locked = new Map(board.locked);
    this.ticked = new Set(board.ticked);
    this.pinned = board.pinned;
    this.pointing = board.match?.seats[board.match.you].pointing ?? null;
    for (const state of /** @type {const} */ (["staged", "crossed", "missed", "locked"])) {
      for (const [chip, room] of board[state]) this.#rooms.get(room)?.set(chip, state);
    }
    if (!board.victory) for (const move of unsent) this.#apply(move);
  }

  /** @type {(chip: string, room: string) => SpotState} */
  at(chip, room) {
    return this.#rooms.get(room)?.get(chip) ?? "none";
  }

  /**
   * Each chip that has been marked or tried in a room, with its state there.
   * @param {string} room
   */
  within(room) {
    return [...(this.#rooms.get(room) ?? [])];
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
    return this.file.rooms.flatMap((room) =>
      this.within(room)
        .filter(([, state]) => states.includes(state))
        .map(([chip]) => /** @type {Spot} */ ([chip, room])),
    );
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
      case "point":
        this.pointing = move.at;
        break;
      case "tick":
        this.ticked[move.on ? "add" : "delete"](move.clue);
    }
  }

  /** @type {(chip: string, room: string, state: SpotState) => void} */
  #set(chip, room, state) {
    if (this.isOpen(chip, room)) this.#rooms.get(room)?.set(chip, state);
  }
}

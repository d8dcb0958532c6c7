// One case in play: turns what the player does into moves, and new boards into verdicts.

/** @import { Outbox } from "./outbox.js" */
import { Position } from "./position.js";

const UNDO_DEPTH = 100;
/** A finger that was on its way when a room's chips moved could commit the wrong one. */
const SETTLING_MS = 700;

/**
 * @template {Match} T
 * @param {T} match as it has just arrived
 */
export function startClock(match) {
  if (match.clock !== null) match.zero ??= Date.now() - match.clock * 1000;
  return match;
}

/** @type {(spots: Spot[], chip: string, room: string) => boolean} */
const has = (spots, chip, room) => spots.some(([c, r]) => c === chip && r === room);

/**
 * What a board has made of the commits among some moves.
 * @type {(moves: Move[], board: Board) => Verdict[]}
 */
export function verdictsOn(moves, board) {
  return moves.flatMap((move) => {
    if (move.do !== "commit") return [];
    const { chip, room } = move;
    const is = has(board.locked, chip, room)
      ? "locked"
      : has(board.missed, chip, room)
        ? "missed"
        : "held";
    return { is, chip, room };
  });
}

export class Game {
  #outbox;
  #undo;
  /** @type {MarkChange[][]} */
  #redo = [];
  #onMove;
  /** @type {Map<string, number>} when somebody else last staged or unstaged a chip in each room */
  #disturbed = new Map();

  /**
   * @param {Kept} kept
   * @param {Outbox} outbox
   * @param {(move: Move) => void} onMove
   */
  constructor({ file, board, undo }, outbox, onMove) {
    this.file = file;
    this.board = board;
    this.#undo = undo;
    this.#outbox = outbox;
    this.#onMove = onMove;
    this.position = this.#reckon();
  }

  /** @returns {Kept} */
  get kept() {
    return { file: this.file, board: this.board, undo: this.#undo };
  }

  get isShared() {
    return this.board.match?.mode === "together";
  }

  /** Whether no more moves can be made. A racer can be done before there is a verdict. */
  get isClosed() {
    const { victory, match, locked } = this.board;
    return (
      Boolean(victory) ||
      match?.phase === "over" ||
      (Boolean(match) && locked.length === this.file.rooms.length * 2)
    );
  }

  /**
   * The seat that made a mark, lock or miss on a shared board.
   * @type {(chip: string, room: string) => number | undefined}
   */
  makerOf(chip, room) {
    return this.board.match?.makers.find(([c, r]) => c === chip && r === room)?.[2];
  }

  /** @param {string} room */
  wasJustDisturbed(room) {
    return Date.now() - (this.#disturbed.get(room) ?? 0) < SETTLING_MS;
  }

  get canUndo() {
    return this.#undo.some((marks) => this.#effective(this.#own(marks)).length);
  }

  /**
   * Change some marks, as one step to undo.
   * @param {MarkChange[]} wanted
   */
  mark(wanted) {
    const marks = this.#effective(wanted);
    if (!marks.length) return;
    this.#undo = [...this.#undo, this.#reverse(marks)].slice(-UNDO_DEPTH);
    this.#redo = [];
    this.#make({ do: "mark", marks });
  }

  clearMarks() {
    const marked = this.position.spots("staged", "crossed");
    this.mark(this.#own(marked.map(([chip, room]) => [chip, room, "none"])));
  }

  /** Takes back this device's last marks, passing over those that commits have since settled. */
  undo() {
    return this.#replay(this.#undo, this.#redo);
  }

  redo() {
    return this.#replay(this.#redo, this.#undo);
  }

  /** @type {(chip: string, room: string) => void} */
  commit(chip, room) {
    if (this.position.at(chip, room) !== "staged") return;
    this.#make({ do: "commit", chip, room, misses_seen: this.board.missed.length });
  }

  /** @param {number | null} clue */
  pin(clue) {
    if (clue !== this.position.pinned) this.#make({ do: "pin", clue });
  }

  /** @param {number | string} at a clue or a room */
  togglePointing(at) {
    this.#make({ do: "point", at: at === this.position.pointing ? null : at });
  }

  /** @param {number} clue */
  toggleTick(clue) {
    this.#make({ do: "tick", clue, on: !this.position.ticked.has(clue) });
  }

  /**
   * Take the server's board, and tell what it decided.
   * @param {Board} board
   * @returns {Verdict[]}
   */
  receive(board) {
    const before = this.position;
    this.board = board;
    this.position = this.#reckon();
    if (board.match) startClock(board.match);
    if (this.isShared) this.#noteDisturbed(before);
    /** @type {(is: Verdict["is"], spots: Spot[]) => Verdict[]} */
    const verdicts = (is, spots) =>
      spots.map(([chip, room]) => {
        const by = (is === "locked" || is === "missed") && this.#otherMaker(chip, room);
        return { is, chip, room, ...(by && { by }) };
      });
    const fresh = (/** @type {"locked" | "missed"} */ state) =>
      board[state].filter((spot) => before.at(...spot) !== state);
    const held = before.spots("waiting").filter((spot) => this.position.at(...spot) === "staged");
    return [
      ...verdicts("locked", fresh("locked")),
      ...verdicts("missed", fresh("missed")),
      ...verdicts("held", held),
      ...verdicts("overtaken", this.isShared ? this.#overtaken(before) : []),
    ];
  }

  /** @param {Position} before */
  #noteDisturbed(before) {
    const now = this.position;
    for (const [chip, room] of [...before.spots("staged"), ...now.spots("staged")]) {
      const isMoved = [before, now].some(
        (it) => it.at(chip, room) === "none" || it.at(chip, room) === "crossed",
      );
      if (isMoved && this.#otherMaker(chip, room)) this.#disturbed.set(room, Date.now());
    }
  }

  /** @type {(from: MarkChange[][], to: MarkChange[][]) => boolean} */
  #replay(from, to) {
    while (from.length) {
      const marks = this.#effective(this.#own(from.pop() ?? []));
      if (!marks.length) continue;
      to.push(this.#reverse(marks));
      this.#make({ do: "mark", marks });
      return true;
    }
    return false;
  }

  /** @type {(marks: MarkChange[]) => MarkChange[]} */
  #reverse(marks) {
    return marks.map(([chip, room]) => [
      chip,
      room,
      /** @type {Mark} */ (this.position.at(chip, room)),
    ]);
  }

  /** @param {MarkChange[]} marks */
  #effective(marks) {
    const now = this.position;
    return marks.filter(([chip, room, to]) => now.isOpen(chip, room) && now.at(chip, room) !== to);
  }

  /**
   * Leaves out the spots that somebody else has changed since this player did.
   * @param {MarkChange[]} marks
   */
  #own(marks) {
    if (!this.isShared) return marks;
    const unsent = this.#unsentSpots();
    return marks.filter(([chip, room]) => !this.#otherMaker(chip, room) || has(unsent, chip, room));
  }

  /** @type {(chip: string, room: string) => string | undefined} */
  #otherMaker(chip, room) {
    const { match } = this.board;
    const seat = this.makerOf(chip, room);
    return seat === undefined || seat === match?.you ? undefined : match?.seats[seat].name;
  }

  /** @returns {Spot[]} */
  #unsentSpots() {
    return this.#outbox.of(this.file.key).flatMap(({ move }) => {
      if (move.do === "commit") return [[move.chip, move.room]];
      return move.do === "mark" ? move.marks.map(([chip, room]) => [chip, room]) : [];
    });
  }

  /**
   * This player's moves on spots that somebody else's commit reached first.
   * @param {Position} before
   */
  #overtaken(before) {
    const now = this.position;
    const unsent = this.#unsentSpots();
    const pending = before
      .spots("waiting", "staged", "crossed")
      .filter((spot) => before.at(...spot) === "waiting" || has(unsent, ...spot));
    return pending.filter(([chip, room]) => {
      if (now.isOpen(chip, room) || now.at(chip, room) === "waiting") return false;
      const home = now.locked.get(chip);
      const holder = now.holder(now.rivals(chip), room);
      return this.#otherMaker(home ? chip : (holder ?? chip), home ?? room);
    });
  }

  /** @param {Move} move */
  #make(move) {
    if (this.isClosed) return;
    this.#outbox.add(this.file.key, move);
    this.position = this.#reckon();
    this.#onMove(move);
  }

  #reckon() {
    const unsent = this.#outbox.of(this.file.key).map((entry) => entry.move);
    return new Position(this.file, this.board, unsent);
  }
}

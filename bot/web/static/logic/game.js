// One case in play: turns what the player does into moves, and new boards into verdicts.

/** @import { Outbox } from "./outbox.js" */
import { Position } from "./position.js";

const UNDO_DEPTH = 100;

/**
 * What a board has made of the commits among some moves.
 * @type {(moves: Move[], board: Board) => Verdict[]}
 */
export function verdictsOn(moves, board) {
  return moves.flatMap((move) => {
    if (move.do !== "commit") return [];
    const { chip, room } = move;
    const has = (/** @type {Spot[]} */ spots) => spots.some(([c, r]) => c === chip && r === room);
    return { is: has(board.locked) ? "locked" : has(board.missed) ? "missed" : "held", chip, room };
  });
}

export class Game {
  #outbox;
  #undo;
  /** @type {MarkChange[][]} */
  #redo = [];
  #onMove;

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

  get canUndo() {
    return this.#undo.some((marks) => this.#effective(marks).length);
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
    this.mark(this.position.spots("staged", "crossed").map(([chip, room]) => [chip, room, "none"]));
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
    /** @type {(is: Verdict["is"], spots: Spot[]) => Verdict[]} */
    const verdicts = (is, spots) => spots.map(([chip, room]) => ({ is, chip, room }));
    const fresh = (/** @type {"locked" | "missed"} */ state) =>
      board[state].filter((spot) => before.at(...spot) !== state);
    const held = before.spots("waiting").filter((spot) => this.position.at(...spot) === "staged");
    return [
      ...verdicts("locked", fresh("locked")),
      ...verdicts("missed", fresh("missed")),
      ...verdicts("held", held),
    ];
  }

  /** @type {(from: MarkChange[][], to: MarkChange[][]) => boolean} */
  #replay(from, to) {
    while (from.length) {
      const marks = this.#effective(from.pop() ?? []);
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

  /** @param {Move} move */
  #make(move) {
    if (this.board.victory) return;
    this.#outbox.add(this.file.key, move);
    this.position = this.#reckon();
    this.#onMove(move);
  }

  #reckon() {
    const unsent = this.#outbox.of(this.file.key).map((entry) => entry.move);
    return new Position(this.file, this.board, unsent);
  }
}

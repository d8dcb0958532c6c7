// What the player is holding and looking at, and so what each gesture does to the game.

import { ofName } from "./light.js";
/** @import { Game } from "../logic/game.js" */
/** @import { Words } from "./caption.js" */
import { ofClueCount, ofMark, whyClosed } from "./wording.js";

/**
 * @typedef {object} Feedback
 * @property {() => void} draw
 * @property {() => void} showCaption scrolls to it, if it is out of sight
 * @property {(text: string) => void} announce to a screen reader
 * @property {(chip: string) => void} focusHouse
 * @property {(chip: string) => void} focusTray
 */

export class Hand {
  /** @type {string | null} the chip chosen in the tray */
  chosen = null;
  /** @type {string | null} */
  dragged = null;
  /** @type {string | null} a room or a locked chip, whose clues are lit */
  studied = null;
  /** @type {number | null} */
  previewed = null;
  /** @type {Words | null} what the last gesture has to say */
  note = null;
  crossing = false;

  #game;
  #feedback;

  /**
   * @param {Game} game
   * @param {Feedback} feedback
   */
  constructor(game, feedback) {
    this.#game = game;
    this.#feedback = feedback;
  }

  get held() {
    return this.dragged ?? this.chosen;
  }

  /** @returns {Mark} */
  get mark() {
    return this.crossing ? "crossed" : "staged";
  }

  /** @type {(chip: string, byKey: boolean) => void} */
  choose(chip, byKey) {
    if (this.#game.position.locked.has(chip)) return this.#study(chip);
    if (chip === this.chosen) return this.putDown();
    this.#reset();
    this.chosen = chip;
    this.#feedback.announce(`${this.#cluesOf(chip)} Choose its rooms.`);
    this.#feedback.draw();
    if (byKey) this.#feedback.focusHouse(chip);
  }

  putDown() {
    this.#reset();
    this.#feedback.draw();
  }

  /** @param {string} room */
  tapRoom(room) {
    if (!this.chosen) return this.#study(room);
    this.#toggle(this.chosen, room);
  }

  /** @type {(chip: string, room: string, byKey: boolean) => void} */
  tapInRoom(chip, room, byKey) {
    // With another chip in hand the whole room is the target, so a near miss commits nothing.
    if (this.chosen && this.chosen !== chip && !byKey) return this.tapRoom(room);
    if (this.#game.position.at(chip, room) !== "staged") return this.#study(chip);
    if (this.crossing) return this.#toggle(chip, room);
    if (!byKey && this.#game.wasJustDisturbed(room)) {
      this.note = { text: `Somebody has just changed the ${room}. Tap again to commit.` };
      return this.#feedback.draw();
    }
    this.#reset();
    this.#game.commit(chip, room);
    if (byKey) this.#feedback.focusTray(chip);
  }

  /** @param {string} chip */
  lift(chip) {
    this.dragged = chip;
    this.chosen = this.studied = this.note = null;
    this.#feedback.draw();
  }

  /** @type {(chip: string, from?: string, to?: string) => void} */
  drop(chip, from, to) {
    if (from === to) return this.letGo();
    this.dragged = null;
    if (to && !this.#game.position.isOpen(chip, to)) return this.#refuse(chip, to);
    /** @type {MarkChange[]} */
    const changes = from ? [[chip, from, "none"]] : [];
    if (to) changes.push([chip, to, from ? "staged" : this.mark]);
    this.#mark(changes);
  }

  letGo() {
    if (!this.dragged) return;
    this.dragged = null;
    this.#feedback.draw();
  }

  /** @type {(chip: string, room: string) => void} */
  rubOut(chip, room) {
    if (this.#game.position.at(chip, room) === "staged") this.#mark([[chip, room, "none"]]);
  }

  /** @param {number} clue */
  pin(clue) {
    const { position } = this.#game;
    const isOnShow = position.pinned === clue && !this.chosen && !this.studied && !this.note;
    this.#reset();
    this.#game.pin(isOnShow ? null : clue);
    this.#feedback.draw();
    if (!isOnShow) this.#feedback.showCaption();
  }

  /** @param {number} clue */
  tick(clue) {
    const game = this.#game;
    game.toggleTick(clue);
    const ticked = game.position.ticked.has(clue);
    if (ticked && game.position.pinned === clue) game.pin(null);
    this.#feedback.announce(`Clue ${clue} is ${ticked ? "ticked off" : "back in play"}.`);
  }

  /** @param {number | null} clue */
  preview(clue) {
    if (clue === this.previewed) return;
    this.previewed = clue;
    this.#feedback.draw();
  }

  undo() {
    this.note = null;
    this.#feedback.announce(this.#game.canUndo ? "Undone." : "There is nothing to undo.");
    this.#game.undo();
  }

  redo() {
    this.note = null;
    this.#feedback.announce(this.#game.redo() ? "Redone." : "There is nothing to redo.");
  }

  toggleCrossing() {
    this.crossing = !this.crossing;
    this.note = null;
    this.#feedback.announce(this.crossing ? "Crossing out." : "Staging.");
    this.#feedback.draw();
  }

  #reset() {
    this.chosen = this.studied = this.note = null;
  }

  /** @param {string} name */
  #study(name) {
    const again = name === this.studied;
    this.#reset();
    if (!again) {
      this.studied = name;
      this.#feedback.announce(this.#cluesOf(name));
    }
    this.#feedback.draw();
  }

  /** @param {string} name */
  #cluesOf(name) {
    return ofClueCount(name, ofName(this.#game.file, name).clues);
  }

  /** @type {(chip: string, room: string) => void} */
  #toggle(chip, room) {
    const { position } = this.#game;
    if (!position.isOpen(chip, room)) return this.#refuse(chip, room);
    this.#mark([[chip, room, position.at(chip, room) === this.mark ? "none" : this.mark]]);
  }

  /** @param {MarkChange[]} changes */
  #mark(changes) {
    this.note = null;
    this.#feedback.announce(changes.map(ofMark).join(" "));
    const before = this.#game.position;
    this.#game.mark(changes); // which draws, if anything changes
    if (this.#game.position === before) this.#feedback.draw();
  }

  /** @type {(chip: string, room: string) => void} */
  #refuse(chip, room) {
    this.note = { text: whyClosed(this.#game.position, chip, room) };
    this.#feedback.announce(this.note.text);
    this.#feedback.draw();
    this.#feedback.showCaption();
  }
}

// The house: a roof with the status on it, and the rooms in their true shape.

/** @import { Position } from "../logic/position.js" */
import { byId, decoration, fill, make, setText } from "./dom.js";
import { Room } from "./room.js";
import { ofProgress } from "./wording.js";

const HALF_A_WALL_PX = 4;

export class House {
  #element = byId("rooms");
  #status = make("span");
  #windows;

  /** @param {CaseFile} file */
  constructor(file) {
    this.rooms = new Map(file.rooms.map((name) => [name, new Room(file, name)]));
    this.#windows = file.rooms.map(() => make("i"));
    fill(this.#element, ...[...this.rooms.values()].map((room) => room.element));
    const longest = Math.max(...file.rooms.map((name) => name.length));
    this.#element.style.setProperty("--letters", String(longest));
    fill(byId("progress"), decoration(make("span.windows", ...this.#windows)), this.#status);
    setText(byId("house-name"), file.house);
  }

  /** @param {Position} position */
  drawProgress(position) {
    const locked = position.locked.size;
    setText(this.#status, ofProgress(position));
    for (const [n, window] of this.#windows.entries()) {
      window.classList.toggle("half", locked === n * 2 + 1);
      window.classList.toggle("on", locked > n * 2 + 1);
    }
  }

  /** @param {Victory | undefined} victory */
  reveal(victory) {
    this.#element.classList.toggle("solved", Boolean(victory));
    for (const room of this.rooms.values()) {
      room.element.classList.toggle("scene", room.name === victory?.scene);
    }
  }

  /**
   * A wall counts as a room beside it, so that only a drop outside the house misses.
   * @type {(x: number, y: number) => Room | undefined}
   */
  roomAt(x, y) {
    return [...this.rooms.values()].find(({ element }) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return Math.max(left - x, x - right, top - y, y - bottom) <= HALF_A_WALL_PX;
    });
  }
}

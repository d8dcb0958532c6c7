// The house: a roof with the status on it, and the rooms in their true shape.

/** @import { Position } from "../logic/position.js" */
import { byId, decoration, fill, make, setText } from "./dom.js";
import { Room } from "./room.js";
import { ofProgress } from "./wording.js";

export class House {
  #element = byId("rooms");
  #status = make("span");
  #windows;
  /** The size of each room's slots, which are all alike. */
  #space = { width: 0, height: 0, struck: 0 };

  /** @param {CaseFile} file */
  constructor(file) {
    this.rooms = new Map(file.rooms.map((name) => [name, new Room(file, name)]));
    this.#windows = file.rooms.map(() => make("i"));
    fill(this.#element, ...[...this.rooms.values()].map((room) => room.element));
    fill(byId("progress"), decoration(make("span.windows", ...this.#windows)), this.#status);
    setText(byId("house-name"), file.house);
  }

  measure() {
    const room = [...this.rooms.values()].find(({ element }) => !element.matches(".spread"));
    if (!room) return;
    const { clientWidth: width, clientHeight: height } = room.slots;
    const struck = Number.parseFloat(getComputedStyle(room.slots).getPropertyValue("--struck"));
    this.#space = { width, height, struck };
    this.#element.style.setProperty("--across", `${width}px`);
  }

  /**
   * @param {Position} position
   * @param {string | null} spread the crowded room that is opened out
   */
  drawMarks(position, spread) {
    for (const room of this.rooms.values()) room.draw(position, this.#space, room.name === spread);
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
   * Gives a function from a point to its room, from where the rooms are now. A wall counts as the
   * nearer room, so that only a drop outside the house misses.
   * @returns {(x: number, y: number) => Room | undefined}
   */
  survey() {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const rooms = [...this.rooms.values()];
    const { rows, cols } = rooms[0].file;
    const open = rooms.find((room) => room.element.matches(".spread"));
    const over = open?.slots.getBoundingClientRect();
    return (x, y) => {
      if (over && x > over.left && x < over.right && y > over.top && y < over.bottom) return open;
      const col = Math.floor(((x - left) / width) * cols);
      const row = Math.floor(((y - top) / height) * rows);
      return col >= 0 && col < cols && row >= 0 ? rooms[row * cols + col] : undefined;
    };
  }
}

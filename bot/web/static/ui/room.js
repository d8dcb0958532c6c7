// One room: its name, its two slots, and the marks in them.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
/** @import { Space } from "./arrange.js" */
import { arrange } from "./arrange.js";
import { decoration, fill, icon, make, setAttribute } from "./dom.js";
import { chipButton, face } from "./pieces.js";

const WALLPAPERS = 7;
const STATES = /** @type {Record<string, string>} */ ({
  staged: "staged in the $. Press to commit",
  waiting: "committed to the $, waiting for the verdict",
  locked: "locked in the $",
});

export class Room {
  /** @type {Map<string, HTMLElement>} */
  #chips = new Map();
  #drawn = "";
  #lanes = [make("div.lane.for-suspect"), make("div.lane.for-evidence")];
  #struck = make("p.struck");
  #more = make("button.more");
  #shown = make("div.shown");
  floor = make("button.floor");
  slots = make("div.slots", ...this.#lanes, this.#struck);

  /** @type {(file: CaseFile, name: string) => HTMLElement} */
  static #label = (file, name) =>
    decoration(make("div.label", make("span.emblem", file.emoji[name]), make("span", name)));

  /**
   * @param {CaseFile} file
   * @param {string} name
   */
  constructor(file, name) {
    this.file = file;
    this.name = name;
    const index = file.rooms.indexOf(name);
    const [row, col] = [Math.floor(index / file.cols), index % file.cols];
    const parts = [this.floor, Room.#label(file, name), this.slots, decoration(this.#shown)];
    this.element = make(`div.room.paper-${(row * 3 + col * 2) % WALLPAPERS}`, ...parts);
    this.element.role = "group";
    this.element.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}`;
    this.element.dataset.room = name;
    this.element.style.setProperty("--letters", String(name.length));
    this.element.style.setProperty("--order", String(row + col));
    this.element.classList.toggle("at-left", col === 0);
    this.element.classList.toggle("at-right", col === file.cols - 1);
  }

  /** @param {string} chip */
  chip(chip) {
    return this.#chips.get(chip);
  }

  /**
   * @param {Position} position
   * @param {Space} space
   * @param {boolean} spread whether the player has opened a crowded room
   */
  draw(position, space, spread) {
    const marks = position.within(this.name).map((it) => [it, position.locked.has(it[0])]);
    const drawing = JSON.stringify([marks, space, spread]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;

    const kinds = [this.file.suspects, this.file.evidence];
    const stateOf = (/** @type {string} */ chip) => position.at(chip, this.name);
    const lanes = kinds.map((chips) => chips.filter((chip) => stateOf(chip) in STATES));
    const struck = kinds
      .flatMap((chips) => (position.holder(chips, this.name) ? [] : chips))
      .filter((chip) => !position.locked.has(chip) && /crossed|missed/.test(stateOf(chip)));
    const fit = arrange(lanes, struck.length, space);
    const hidden = spread ? [] : lanes.flat().slice(fit.capacity);

    const focused = document.activeElement;
    for (const [n, lane] of this.#lanes.entries()) {
      const chips = lanes[n].filter((chip) => !hidden.includes(chip));
      setChildren(
        lane,
        chips.map((chip) => this.#chip(chip, stateOf(chip))),
      );
      lane.classList.toggle("single", lanes[n].length === 1 && !(n === 1 && fit.struckOverName));
    }
    for (const chip of this.#chips.keys()) {
      if (!lanes.flat().includes(chip)) this.#chips.delete(chip);
    }
    this.#drawMore(hidden.length, spread);
    fill(this.#struck, ...struck.map((chip) => this.#strike(chip, stateOf(chip))));
    this.#struck.classList.toggle("beside", fit.struckBeside && !spread);
    this.slots.style.setProperty("--mark", `${spread ? 38 : fit.size}px`);
    this.element.classList.toggle("crowded", fit.crowded || spread);
    this.element.classList.toggle("spread", spread);
    this.element.classList.toggle(
      "full",
      kinds.every((chips) => position.holder(chips, this.name)),
    );
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      (focused.isConnected ? focused : this.floor).focus({ preventScroll: true });
    }
  }

  /**
   * @param {Position} position
   * @param {Light} light
   * @param {string | null} held the chip being dragged, or chosen in the tray
   * @param {Mark} mark what the held chip would leave here
   */
  illuminate(position, light, held, mark) {
    const { classList } = this.element;
    const isOpen = held !== null && position.isOpen(held, this.name);
    const state = held && position.at(held, this.name);
    classList.toggle("lit", light.names.has(this.name));
    classList.toggle("shut", held !== null && (!isOpen || state === "crossed"));
    for (const [chip, element] of this.#chips) {
      element.classList.add("finished"); // its name and bounce, which would slow the mark itself
      element.classList.toggle("lit", light.names.has(chip));
      element.classList.toggle("aside", held !== null && chip !== held);
    }
    const deed = state === mark ? "rub out" : mark === "crossed" ? "cross out" : "stage";
    const purpose = isOpen ? `${deed} ${held} here` : held ? `closed to ${held}` : "its clues";
    setAttribute(this.floor, "aria-label", `${this.name}: ${purpose}`);
    this.#drawHint(light);
  }

  /** @param {Light} light */
  #drawHint({ strikes, place }) {
    const chips = strikes.filter(([, room]) => room === this.name).map(([chip]) => chip);
    const placed = place?.[1] === this.name && !this.#chips.has(place[0]) && place[0];
    if (!chips.length && !placed && !this.#shown.firstChild) return;
    const out = chips.slice(0, 3).map((chip) => make("span.out", face(this.file, chip)));
    fill(this.#shown, ...out, placed && make("span.in", face(this.file, placed)));
  }

  /** @type {(chip: string, state: string) => HTMLElement} */
  #chip(chip, state) {
    const element = this.#chips.get(chip) ?? chipButton(this.file, chip);
    this.#chips.set(chip, element);
    if (element.dataset.state !== state) {
      element.dataset.state = state;
      element.ariaLabel = `${chip}, ${STATES[state].replace("$", () => this.name)}`;
      element.querySelector(".badge")?.remove();
      const badge = { locked: "lock", waiting: "clock" }[state];
      if (badge) element.firstElementChild?.append(make("span.badge", icon(badge)));
    }
    return element;
  }

  /** @type {(chip: string, state: string) => HTMLElement} */
  #strike(chip, state) {
    const element = make(`span.${state}`, face(this.file, chip));
    element.role = "img";
    element.ariaLabel = `${chip}, ${state === "missed" ? "a miss" : "crossed out"}`;
    return element;
  }

  /** @type {(hidden: number, spread: boolean) => void} */
  #drawMore(hidden, spread) {
    if (!hidden && !spread) return this.#more.remove();
    fill(this.#more, spread ? icon("apart") : `+${hidden}`);
    this.#more.ariaLabel = spread ? "Close the room" : `+${hidden} more`;
    this.#more.ariaExpanded = String(spread);
    this.#struck.before(this.#more);
  }
}

/**
 * Leaves in place the children that stay, so that they keep their focus and their animations.
 * @type {(parent: Element, children: Element[]) => void}
 */
function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [n, child] of children.entries()) {
    if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
  }
}

// One room: its name, its two slots, and the marks in them.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
import { decoration, icon, make } from "./dom.js";
import { chipButton, face, nameTag } from "./pieces.js";

const WALLPAPERS = 7;
const STATES = /** @type {Record<string, string>} */ ({
  staged: "staged in the $. Press to commit",
  waiting: "committed to the $, waiting for the verdict",
  locked: "locked in the $",
});

export class Room {
  /** @type {Map<string, HTMLElement>} */
  #chips = new Map();
  #lanes = [make("div.lane.for-suspect"), make("div.lane.for-evidence")];
  /** What each lane was last drawn from. */
  #drawn = ["", ""];
  floor = make("button.floor");

  /**
   * @param {CaseFile} file
   * @param {string} name
   */
  constructor(file, name) {
    this.file = file;
    this.name = name;
    const index = file.rooms.indexOf(name);
    const [row, col] = [Math.floor(index / file.cols), index % file.cols];
    const label = decoration(make("p.label", make("span.emblem", file.emoji[name]), ` ${name}`));
    const parts = [this.floor, label, ...this.#lanes];
    this.element = make(`div.room.paper-${(row * 3 + col * 2) % WALLPAPERS}`, ...parts);
    this.element.role = "group";
    this.element.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}`;
    this.element.dataset.room = name;
    this.element.style.setProperty("--order", String(row + col));
  }

  /** @param {string} chip */
  chip(chip) {
    return this.#chips.get(chip);
  }

  /** @returns {[string, HTMLElement][]} each chip shown here, whether placed or struck out */
  marks() {
    const struck = /** @type {NodeListOf<HTMLElement>} */ (
      this.element.querySelectorAll(".struck")
    );
    return [
      ...this.#chips,
      ...[...struck].map((it) => /** @type {[string, HTMLElement]} */ ([it.dataset.struck, it])),
    ];
  }

  /**
   * @param {Position} position
   * @param {Light} light
   * @param {string | null} held the chip being dragged, or chosen in the tray
   * @param {Mark} mark what the held chip would leave here
   */
  draw(position, light, held, mark) {
    const kinds = [this.file.suspects, this.file.evidence];
    const focused = document.activeElement;
    for (const [n, chips] of kinds.entries()) this.#drawLane(n, chips, position, light);
    if (focused && !focused.isConnected) this.floor.focus({ preventScroll: true });

    const { classList } = this.element;
    const isOpen = held !== null && position.isOpen(held, this.name);
    const state = held && position.at(held, this.name);
    const isFull = kinds.every((chips) => position.holder(chips, this.name));
    classList.toggle("full", isFull);
    classList.toggle("lit", light.names.has(this.name));
    classList.toggle("shut", held !== null && (!isOpen || state === "crossed"));
    for (const [chip, element] of this.#chips) {
      element.classList.toggle("lit", light.names.has(chip));
      element.classList.toggle("aside", held !== null && chip !== held);
    }
    const deed = state === mark ? "rub out" : mark === "crossed" ? "cross out" : "stage";
    const purpose = isOpen ? `${deed} ${held} here` : held ? `closed to ${held}` : "its clues";
    this.floor.ariaLabel = `${this.name}: ${purpose}`;
  }

  /** @type {(n: number, chips: string[], position: Position, light: Light) => void} */
  #drawLane(n, chips, position, { strikes, place }) {
    const stateOf = (/** @type {string} */ chip) => position.at(chip, this.name);
    const hinted = (/** @type {Spot[]} */ spots) =>
      chips.filter((chip) => spots.some((spot) => spot[0] === chip && spot[1] === this.name));
    const present = chips.filter((chip) => stateOf(chip) in STATES);
    const suggested = hinted(place ? [place] : []).filter((chip) => !present.includes(chip));
    const ruledOut = hinted(strikes);
    const struck = (position.holder(chips, this.name) ? [] : chips)
      .filter((chip) => !position.locked.has(chip))
      .filter((chip) => /crossed|missed/.test(stateOf(chip)) || ruledOut.includes(chip));

    const drawing = JSON.stringify([chips.map(stateOf), suggested, ruledOut, struck]);
    if (drawing === this.#drawn[n]) return;
    this.#drawn[n] = drawing;
    for (const chip of chips) if (!present.includes(chip)) this.#chips.delete(chip);
    const marks = [
      ...present.map((chip) => this.#chip(chip, stateOf(chip))),
      ...suggested.map((chip) => this.#suggestion(chip)),
      ...struck.map((chip) => this.#strike(chip, stateOf(chip), ruledOut.includes(chip))),
    ];
    // Alone in its slot, a chip has room for its name.
    const [alone] = marks.length === 1 ? [...present, ...suggested] : [];
    setChildren(this.#lanes[n], alone ? [...marks, nameTag(alone)] : marks);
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

  /** @param {string} chip */
  #suggestion(chip) {
    const element = face(this.file, chip);
    element.classList.add("suggested");
    return element;
  }

  /** @type {(chip: string, state: string, isHinted: boolean) => HTMLElement} */
  #strike(chip, state, isHinted) {
    const element = make(`span.struck.${state}`, face(this.file, chip));
    const why = { missed: "a miss", crossed: "crossed out" }[state] ?? "ruled out";
    element.classList.toggle("lit", isHinted);
    element.dataset.struck = chip;
    element.role = "img";
    element.ariaLabel = `${chip}, ${why}`;
    return element;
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

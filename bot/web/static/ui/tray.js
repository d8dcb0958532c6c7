// The tray: every suspect and piece of evidence, each always in the same place.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
import { byId, fill, make } from "./dom.js";
import { chipButton, count, kindOf, nameTag } from "./pieces.js";

export class Tray {
  #file;

  /** @param {CaseFile} file */
  constructor(file) {
    this.#file = file;
    this.chips = new Map(
      [...file.suspects, ...file.evidence].map((chip) => [chip, chipButton(file, chip)]),
    );
    for (const [chip, element] of this.chips) element.append(nameTag(chip));
    const row = (/** @type {string[]} */ chips) =>
      make("div", ...chips.map((chip) => this.chips.get(chip)));
    const { length } = file.suspects;
    byId("tray").style.setProperty(
      "--abreast",
      String(length > 6 ? Math.ceil(length / 2) : length),
    );
    fill(byId("tray"), row(file.suspects), row(file.evidence));
  }

  /** @type {(position: Position, light: Light, held: string | null) => void} */
  draw(position, light, held) {
    const staged = position.spots("staged");
    for (const [chip, element] of this.chips) {
      const home = position.locked.get(chip);
      const marks = staged.filter(([each]) => each === chip).length;
      const where = home ? `, locked in the ${home}` : marks ? `, in ${count(marks, "room")}` : "";
      element.ariaLabel = `${chip}, ${kindOf(this.#file, chip)}${where}`;
      element.ariaPressed = String(chip === held);
      element.classList.toggle("spent", Boolean(home));
      element.classList.toggle("lit", light.names.has(chip));
      element.firstElementChild?.setAttribute("data-marks", String(marks));
    }
  }
}

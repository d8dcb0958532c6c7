// The tray: every suspect and piece of evidence, each always in the same place.

/** @import { Position } from "../logic/position.js" */
/** @import { Light } from "./light.js" */
import { byId, decoration, fill, make, setAttribute } from "./dom.js";
import { chipButton, count, kindOf } from "./pieces.js";

export class Tray {
  #file;

  /** @param {CaseFile} file */
  constructor(file) {
    this.#file = file;
    this.chips = new Map(
      [...file.suspects, ...file.evidence].map((chip) => [chip, chipButton(file, chip)]),
    );
    /** @type {(title: string, chips: string[]) => HTMLElement} */
    const half = (title, chips) =>
      make(
        "div.half",
        decoration(make("p.heading", title)),
        make("div.chips", ...chips.map((chip) => this.chips.get(chip))),
      );
    fill(byId("tray"), half("Suspects", file.suspects), half("Evidence", file.evidence));
  }

  /** @type {(position: Position, light: Light, held: string | null) => void} */
  draw(position, light, held) {
    const staged = position.spots("staged");
    for (const [chip, element] of this.chips) {
      const home = position.locked.get(chip);
      const marks = staged.filter(([each]) => each === chip).length;
      const where = home ? `, locked in the ${home}` : marks ? `, in ${count(marks, "room")}` : "";
      setAttribute(element, "aria-label", `${chip}, ${kindOf(this.#file, chip)}${where}`);
      setAttribute(element, "aria-pressed", chip === held);
      element.classList.toggle("spent", Boolean(home));
      element.classList.toggle("lit", light.names.has(chip));
      setAttribute(/** @type {Element} */ (element.firstElementChild), "data-marks", marks);
    }
  }
}

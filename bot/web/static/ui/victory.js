// The victory card.

import { button, byId, decoration, fill, make } from "./dom.js";
import { count, face } from "./pieces.js";

const RESULTS = { first_try: "first try", missed: "missed", hinted: "hinted" };

/**
 * @param {CaseFile} file
 * @param {Board} board
 * @param {Victory} victory
 * @param {{explain: () => unknown, another: () => unknown}} actions
 */
export function drawVictory(file, board, victory, { explain, another }) {
  /** @type {(title: string, name: string) => HTMLElement} */
  const culprit = (title, name) =>
    make("div", make("dt", title), make("dd", face(file, name), make("span", name)));
  const slips = [
    board.missed.length > 0 && count(board.missed.length, "miss", "misses"),
    board.hints > 0 && count(board.hints, "hint"),
  ];
  const facts = [
    `Solved in ${victory.time}`,
    slips.filter(Boolean).join(" and "),
    victory.streak > 0 && `${victory.streak}-day streak`,
    victory.standing,
  ];
  const share = button(".pill.primary", "Share", () => shareResult(victory.share, share));
  fill(
    byId("victory"),
    make(
      "div.headline",
      make("h2", "Case closed"),
      victory.flawless && make("p.stamp", "Flawless"),
    ),
    make(
      "dl.culprits",
      culprit("Weapon", victory.weapon),
      culprit("Killer", victory.killer),
      culprit("Crime scene", victory.scene),
    ),
    make("div.result", grid(victory), make("ul", ...facts.map((it) => it && make("li", it)))),
    make("p.story", victory.story),
    make(
      "div.actions",
      victory.share && share,
      button(".pill", "How it’s solved", explain),
      button(".pill", "More cases", another),
    ),
  );
}

/** @param {Victory} victory */
function grid(victory) {
  const rows = victory.grid.map((row) => make("div", ...row.map((slot) => make(`i.${slot}`))));
  const element = make("div.result-grid", decoration(make("div", ...rows)));
  const tally = Object.entries(RESULTS).map(
    ([result, words]) => `${victory.grid.flat().filter((it) => it === result).length} ${words}`,
  );
  element.role = "img";
  element.title = element.ariaLabel = `Result grid: ${tally.join(", ")}`;
  return element;
}

/** @type {(text: string, pressed: HTMLElement) => Promise<void>} */
async function shareResult(text, pressed) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      return await navigator.share({ text });
    }
    await navigator.clipboard.writeText(text);
    pressed.textContent = "Copied";
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) offerToCopy(text);
  }
}

/** @param {string} text */
function offerToCopy(text) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.rows = text.split("\n").length + 1;
  document.querySelector(".to-copy")?.remove();
  const why = "This browser would not let the page copy your result. Copy it from here:";
  byId("victory").append(make("label.to-copy", why, box));
  box.focus();
  box.setSelectionRange(0, text.length);
}

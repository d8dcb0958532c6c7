// The victory card.

import { avatar, nameOf, slipsOf } from "./company.js";
import { button, byId, decoration, fill, make } from "./dom.js";
import { face } from "./pieces.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const RESULTS = { first_try: "first try", missed: "missed", hinted: "hinted" };

/**
 * @param {CaseFile} file
 * @param {Board} board
 * @param {Record<"explain" | "more" | "another", () => unknown>} actions
 */
export function drawVictory(file, board, { explain, more, another }) {
  const { victory, match } = board;
  const isFull = board.locked.length === file.rooms.length * 2;
  const isOver = match?.phase === "over";
  const text = victory?.share;
  const share = button(".pill.primary", "Share", () => text && shareResult(text, share));
  const waits = isOver
    ? "It ended before this board was full."
    : "The verdict waits until the race is over.";
  fill(
    byId("victory"),
    make(
      "div.headline",
      make("h2", headline(board)),
      victory?.flawless && make("p.stamp", "Flawless"),
    ),
    victory && culprits(file, victory),
    match ? standings(file, match) : victory && result(board, victory),
    make("p.story", victory?.story ?? waits),
    match?.has_sequel && make("p", "The next one is dealt. Press Another to join it."),
    make(
      "div.actions",
      text && share,
      isOver && button(".pill.primary", "Another", another),
      isFull && button(".pill", "How it’s solved", explain),
      button(".pill", "More cases", more),
    ),
  );
}

/** @param {Board} board */
function headline({ victory, match }) {
  if (!match) return "Case closed";
  if (match.mode === "together")
    return victory ? `Case closed in ${victory.time}` : "Left unsolved";
  if (match.phase !== "over") return "Across the line!";
  const winners = match.order.filter((seat) => match.seats[seat].place === 1);
  if (winners.length !== 1) return winners.length ? "A dead heat!" : "Nobody finished";
  return winners[0] === match.you ? "You win!" : `${nameOf(match, winners[0])} wins`;
}

/** @type {(file: CaseFile, victory: Victory) => HTMLElement} */
function culprits(file, { weapon, killer, scene }) {
  /** @type {(title: string, name: string) => HTMLElement} */
  const culprit = (title, name) =>
    make("div", make("dt", title), make("dd", face(file, name), make("span", name)));
  return make(
    "dl.culprits",
    culprit("Weapon", weapon),
    culprit("Killer", killer),
    culprit("Crime scene", scene),
  );
}

/** @type {(board: Board, victory: Victory) => HTMLElement} */
function result(board, victory) {
  const facts = [
    `Solved in ${victory.time}`,
    slipsOf({ misses: board.missed.length, hints: board.hints }).join(" and "),
    victory.streak > 0 && `${victory.streak}-day streak`,
    victory.standing,
  ];
  return make("div.result", grid(victory), make("ul", ...facts.map((it) => it && make("li", it))));
}

/** @type {(file: CaseFile, match: Match) => HTMLElement} */
function standings(file, match) {
  const rows = match.order.map((number) => {
    const seat = match.seats[number];
    const progress =
      match.mode === "race" ? `${seat.locked}/${file.rooms.length * 2}` : `${seat.locked} placed`;
    const medal = match.phase === "over" && seat.place && MEDALS[seat.place - 1];
    const score = make("span.score", [seat.time ?? progress, ...slipsOf(seat)].join(" · "));
    return make("li", avatar(match, number), make("b", nameOf(match, number)), medal || "", score);
  });
  return make("ul.standings", ...rows);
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

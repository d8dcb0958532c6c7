// The others in a match: the strip above the house, and whose each mark on a shared board is.

/** @import { Game } from "../logic/game.js" */
/** @import { Clues } from "./clues.js" */
/** @import { House } from "./house.js" */
import { byId, decoration, fill, make, setText } from "./dom.js";
import { count } from "./pieces.js";

const COLOURS = 8;
const MOST_SHOWN = 4;

/**
 * Where two share one, the later has a number too, so that colour alone need not tell them apart.
 * @type {(match: Match, seat: number) => string}
 */
function initialOf(match, seat) {
  const initials = match.seats.slice(0, seat + 1).map(({ name }) => [...name][0].toUpperCase());
  const same = initials.filter((it) => it === initials[seat]).length;
  return initials[seat] + (same > 1 ? same : "");
}

/** @type {(match: Match, seat: number) => HTMLElement} */
export function avatar(match, seat) {
  const element = make("span.avatar");
  sign(element, match, seat);
  return decoration(element);
}

/**
 * The styles draw the initial, in the seat's colour.
 * @type {(element: HTMLElement, match: Match, seat: number | undefined) => void}
 */
function sign(element, match, seat) {
  if (seat === undefined) return element.removeAttribute("data-by");
  element.dataset.by = initialOf(match, seat);
  element.style.setProperty("--by", `var(--seat-${seat % COLOURS})`);
}

/** @type {(match: Match, seat: number) => string} */
export const nameOf = (match, seat) => (seat === match.you ? "You" : match.seats[seat].name);

/** @param {Pick<Seat, "misses" | "hints">} seat */
export const slipsOf = ({ misses, hints }) =>
  [misses && count(misses, "miss", "misses"), hints && count(hints, "hint")].filter(Boolean);

/** @param {number} seconds */
const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export class Company {
  #element = byId("company");
  #list = make("ul");
  #news = make("p.news");
  #clock = make("p.clock");
  #drawn = "";
  /** @type {Match | undefined} */
  #last;
  #game;
  #house;
  #clues;

  /**
   * @param {Game} game
   * @param {House} house
   * @param {Clues} clues
   * @param {AbortSignal} closed
   */
  constructor(game, house, clues, closed) {
    this.#game = game;
    this.#house = house;
    this.#clues = clues;
    const mode = game.board.match?.mode;
    this.#list.ariaLabel = "Players";
    this.#news.role = "status";
    this.#element.hidden = !mode;
    this.#element.className = `mode-${mode}`;
    fill(this.#element, mode === "race" && this.#clock, this.#list, game.isShared && this.#news);
    if (mode !== "race") return;
    const timer = setInterval(() => this.#drawClock(), 250);
    closed.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {string} text what somebody else has just done */
  tell(text) {
    setText(this.#news, text);
  }

  draw() {
    const { match } = this.#game.board;
    if (!match) return;
    this.#drawPlayers(match);
    if (!this.#game.isShared) return this.#drawClock();
    this.#signMarks(match);
    const news = this.#last ? this.#change(this.#last, match) : greeting(match);
    if (news) this.tell(news);
    this.#last = match;
  }

  /** @param {Match} match */
  #drawPlayers(match) {
    const others = match.order.filter((seat) => seat !== match.you);
    const shown = [match.you, ...others.slice(0, MOST_SHOWN - 1).sort((a, b) => a - b)];
    const drawing = JSON.stringify([shown, others.length, shown.map((n) => match.seats[n])]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const slots = this.#game.file.rooms.length * 2;
    const items = shown.map((number) => {
      const seat = match.seats[number];
      const score = seat.place ? "🏁" : String(seat.locked);
      const misses = seat.misses > 0 && make("small", `✕${seat.misses}`);
      const words = [`${nameOf(match, number)}: ${seat.locked} locked`, ...slipsOf(seat)];
      const item = make("li", avatar(match, number), decoration(make("b", score, misses)));
      item.title = item.ariaLabel = words.join(", ");
      item.style.setProperty("--by", `var(--seat-${number % COLOURS})`);
      item.style.setProperty("--done", `${(100 * seat.locked) / slots}%`);
      return item;
    });
    const more = others.length + 1 - shown.length;
    fill(this.#list, ...items, more > 0 && make("li.more", `+${more}`));
  }

  #drawClock() {
    const { match } = this.#game.board;
    if (!match?.zero) return;
    const { misses, hints } = match.seats[match.you];
    const seconds = (Date.now() - match.zero) / 1000 + (misses + hints) * match.penalty;
    setText(this.#clock, minutes(Math.max(0, seconds)));
  }

  /**
   * One's own marks go unsigned until the end, as there would be little else to see.
   * @param {Match} match
   */
  #signMarks(match) {
    const game = this.#game;
    const pointer = (/** @type {number | string} */ at) => {
      if (game.position.pointing === at) return match.you;
      const seat = match.seats.findIndex((it, n) => it.pointing === at && n !== match.you);
      return seat < 0 ? undefined : seat;
    };
    for (const room of this.#house.rooms.values()) {
      sign(room.floor, match, pointer(room.name));
      for (const [chip, element] of room.marks()) {
        const seat = game.makerOf(chip, room.name);
        const isSigned = seat !== undefined && (seat !== match.you || game.isClosed);
        sign(element, match, isSigned ? seat : undefined);
        element.title = isSigned ? nameOf(match, seat) : "";
      }
    }
    for (const [n, card] of this.#clues.cards.entries()) sign(card, match, pointer(n + 1));
  }

  /** @type {(before: Match, match: Match) => string | undefined} */
  #change(before, match) {
    for (const [n, { name, here, hints, pointing }] of match.seats.entries()) {
      const was = before.seats[n];
      if (n === match.you) continue;
      if (here !== Boolean(was?.here)) return `${name} has ${here ? "joined" : "left"}.`;
      if (was && hints > was.hints) return `${name} took a hint. Hint shows it to you too.`;
      if (pointing !== null && pointing !== was?.pointing) {
        return `${name} points at ${typeof pointing === "number" ? "clue" : "the"} ${pointing}.`;
      }
    }
  }
}

/** @param {Match} match */
function greeting(match) {
  const others = match.seats.filter(({ here }, n) => here && n !== match.you);
  if (!others.length) return "Friends join from the message in Discord.";
  if (others.length >= MOST_SHOWN) return `One board, shared with ${others.length} others.`;
  return `One board, shared with ${new Intl.ListFormat("en-GB").format(others.map((it) => it.name))}.`;
}

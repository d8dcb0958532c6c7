// The sheet that slides over the board: the case file, other cases, the rules and signing out.

/** @import { Client } from "../logic/client.js" */
/** @import { Session } from "../logic/session.js" */
/** @import { Address } from "./address.js" */
/** @import { Child } from "./dom.js" */
import { accountRows } from "./account.js";
import { cueBelow } from "./below.js";
import { button, byId, fill, icon, make } from "./dom.js";
import { rules } from "./rules.js";
import { whyItFailed } from "./wording.js";

const LEVELS = ["Gentle", "Easy", "Moderate", "Tricky", "Hard", "Very hard", "Fiendish"];
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const STATES = { unsolved: "", solved: "Solved", flawless: "Flawless" };

export class Menu {
  #sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #remark = make("p.status");
  #busy = false;
  #client;
  #session;
  #address;
  #cue = cueBelow(this.#sheet, { ".row": "choice" });

  /**
   * @param {Client} client
   * @param {Session} session
   * @param {Address} address
   */
  constructor(client, session, address) {
    this.#session = session;
    this.#client = client;
    this.#address = address;
    this.#remark.role = "status";
    this.#sheet.onclick = (event) => event.target === this.#sheet && this.close();
  }

  close() {
    this.#sheet.close();
  }

  /** @param {string | null} key */
  play(key) {
    this.close();
    this.#address.goTo(key);
  }

  main() {
    const { game, isAwayFromToday } = this.#client;
    const file = game?.file;
    const hasMarks = Boolean(game?.position.spots("staged", "crossed").length);
    const clear = () => {
      game?.clearMarks();
      this.close();
    };
    this.#show(
      file?.house ?? "Alibi",
      file && make("p.story", file.intro),
      make(
        "div.rows",
        isAwayFromToday && row("Today’s case", "", () => this.play(null)),
        row("Archive", "Every earlier case", () => this.#archive(null)),
        row("Practice", "A fresh case, as hard as you like", () => this.#practice()),
        row("Teaching case", "Four rooms, with a coach", () => this.#lesson()),
        hasMarks && row("Clear my marks", "Undo brings them back", clear),
        ...accountRows(this.#client, this.#session, {
          show: (title, ...body) => this.#show(title, ...body),
          attempt: (work) => this.#attempt(work),
          row,
        }),
      ),
    );
  }

  rules() {
    const lesson = button(".pill.primary", "Try the teaching case", () => this.#lesson());
    this.#show("How to play", ...rules(), make("div.actions", lesson));
  }

  /** @param {string} key a match that is over */
  async another(key) {
    this.play((await this.#client.ask("another", { case: key })).case);
  }

  async teach() {
    this.play((await this.#client.ask("lesson")).case);
  }

  #lesson() {
    return this.#attempt(() => this.teach());
  }

  /** @param {number | null} last the newest case to list */
  #archive(last) {
    return this.#attempt(async () => {
      const { cases, earlier } = await this.#client.ask("archive", { last });
      const rows = cases.map(({ key, name, day, difficulty, state }) => {
        const element = row(day, `${name} · ${difficulty}`, () => this.play(key));
        if (STATES[state]) element.lastChild?.before(make(`span.state.${state}`, STATES[state]));
        return element;
      });
      const onward = earlier && button(".pill", "Earlier cases", () => this.#archive(earlier));
      this.#show("Archive", make("div.rows", ...rows), onward ? make("div.actions", onward) : null);
    });
  }

  #practice() {
    /** @param {object} wanted */
    const deal = (wanted) =>
      this.#attempt(async () => {
        this.play((await this.#client.ask("practice", wanted)).case);
      });
    const rows = LEVELS.map((level, weekday) =>
      row(level, `Like a ${DAYS[weekday]}`, () => deal({ weekday })),
    );
    const note = make("p", "Practice never touches your streak or your ranking.");
    this.#show("Practice", note, make("div.rows", ...rows));
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#say("One moment…");
    try {
      await work();
      this.#remark.textContent = "";
    } catch (error) {
      this.#say(whyItFailed(error));
    } finally {
      this.#busy = false;
    }
  }

  /** @param {string} text */
  #say(text) {
    this.#remark.textContent = text;
    this.#remark.scrollIntoView({ block: "nearest" });
  }

  /** @type {(title: string, ...body: Child[]) => void} */
  #show(title, ...body) {
    const heading = make("h2", title);
    heading.id = "sheet-title";
    const close = button(".round", icon("apart"), () => this.close(), "Close");
    this.#remark.textContent = "";
    const top = make("div.top", heading, close, this.#remark);
    fill(this.#sheet, top, make("div.body", ...body), this.#cue.element);
    if (!this.#sheet.open) {
      this.#sheet.showModal();
      this.#address.enterSheet(this.#sheet);
    }
    this.#sheet.scrollTop = 0;
    this.#cue.update();
    close.focus();
  }
}

/** @type {(title: string, detail: string, action: () => unknown) => HTMLElement} */
function row(title, detail, action) {
  const words = make("span", make("strong", title), " ", detail && make("small", detail));
  const element = button(".row", words, action);
  element.append(icon("on"));
  return element;
}

// The sheet that slides over the board: the case file, other cases, the rules and signing out.

/** @import { Client } from "../logic/client.js" */
/** @import { Session } from "../logic/session.js" */
/** @import { Child } from "./dom.js" */
import { accountRows } from "./account.js";
import { button, byId, fill, icon, make } from "./dom.js";
import { rules } from "./rules.js";
import { whyItFailed } from "./wording.js";

const LEVELS = ["Gentle", "Easy", "Moderate", "Tricky", "Hard", "Very hard", "Fiendish"];
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const STATES = { unsolved: "", solved: "Solved", flawless: "Flawless" };

export class Menu {
  #sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #remark = make("p.remark");
  #busy = false;
  #client;
  #session;
  #goTo;

  /**
   * @param {Client} client
   * @param {Session} session
   * @param {(key: string | null) => void} goTo
   */
  constructor(client, session, goTo) {
    this.#session = session;
    this.#client = client;
    this.#goTo = goTo;
    this.#remark.role = "status";
    this.#sheet.onclick = (event) => event.target === this.#sheet && this.close();
  }

  close() {
    this.#sheet.close();
  }

  /** @param {string | null} key */
  play(key) {
    this.close();
    this.#goTo(key);
  }

  main() {
    const { game, today } = this.#client;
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
        file?.key !== today && row("Today’s case", "", () => this.play(null)),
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

  #lesson() {
    return this.#attempt(async () => this.play((await this.#client.ask("lesson")).case));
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
        this.#remark.textContent = "Setting the scene…";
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
    try {
      await work();
    } catch (error) {
      this.#remark.textContent = whyItFailed(error);
    } finally {
      this.#busy = false;
    }
  }

  /** @type {(title: string, ...body: Child[]) => void} */
  #show(title, ...body) {
    const heading = make("h2", title);
    heading.id = "sheet-title";
    const close = button(".round", icon("apart"), () => this.close(), "Close");
    this.#remark.textContent = "";
    fill(this.#sheet, make("div.top", heading, close, this.#remark), make("div.body", ...body));
    if (!this.#sheet.open) this.#sheet.showModal();
    this.#sheet.scrollTop = 0;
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

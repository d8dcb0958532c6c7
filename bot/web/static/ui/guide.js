// Hints, the teaching case's coach and the walkthrough: steps read one at a time.

/** @import { Client } from "../logic/client.js" */
/** @import { Game } from "../logic/game.js" */
/** @import { Action, Words } from "./caption.js" */
import { ofPenalty } from "./wording.js";

const STAGES = ["Where to look", "The reasoning", "The placement"];
const ASKING = "Asking the bot…";
const DEEPER = ["Show why", "Show where"];

export class Guide {
  /** @type {{title: string, steps: Step[], onward?: Action, closes: boolean} | null} */
  #reading = null;
  #page = 0;
  #isAsking = false;
  #game;
  #client;
  #attempt;
  #changed;

  /**
   * @param {Game} game
   * @param {Client} client
   * @param {(work: () => Promise<void>) => Promise<void>} attempt tells the player if it fails
   * @param {() => void} changed
   */
  constructor(game, client, attempt, changed) {
    this.#game = game;
    this.#client = client;
    this.#attempt = attempt;
    this.#changed = changed;
  }

  get step() {
    return this.#reading?.steps[this.#page];
  }

  /** @returns {Words | null} */
  get words() {
    if (!this.#reading) return this.#isAsking ? { text: ASKING } : null;
    const { title, steps, onward, closes } = this.#reading;
    const page = this.#page;
    const isLast = page === steps.length - 1;
    const turn = (/** @type {number} */ by) => () => {
      this.#page += by;
      this.#changed();
    };
    const actions = [
      closes && { label: "Close", icon: "apart", run: () => this.#read(null) },
      steps.length > 1 && { label: "Back", icon: "back", run: turn(-1), disabled: page === 0 },
      isLast ? onward : { label: "Next", primary: true, run: turn(1) },
    ];
    return {
      lead: steps.length > 1 ? `${title} · ${page + 1}/${steps.length}` : title,
      text: this.#isAsking ? ASKING : steps[page].text,
      tone: "guide",
      actions: /** @type {Action[]} */ (actions.filter(Boolean)),
    };
  }

  close() {
    this.#reading = null;
  }

  /** A first hint is confirmed, as a slip of the thumb would cost a flawless result. */
  offerHint() {
    const { board } = this.#game;
    if (board.lesson) return this.coach();
    if (!board.match && (board.hints || board.missed.length)) return this.#hint(1);
    const text = !board.match
      ? "A hint shows on your result, which can then no longer be flawless."
      : this.#game.isShared
        ? "A new hint counts against everyone’s result, under your name."
        : `A new hint adds ${ofPenalty(board.match)} to your time.`;
    this.#read({
      title: "Stuck?",
      steps: [{ text, clues: [], strikes: [] }],
      onward: { label: "Take a hint", primary: true, run: () => this.#hint(1) },
      closes: true,
    });
  }

  coach() {
    const { lesson, locked } = this.#game.board;
    if (lesson) this.#read({ title: `Lesson ${locked.length + 1}`, steps: lesson, closes: true });
  }

  walkthrough() {
    return this.#ask(async () => {
      const { steps } = await this.#client.ask("walkthrough", { case: this.#game.file.key });
      const onward = { label: "Done", primary: true, run: () => this.#read(null) };
      this.#read({ title: "How it’s solved", steps, onward, closes: true });
    });
  }

  /** What a walkthrough has placed up to this step. */
  get placed() {
    const steps = this.#reading?.steps.slice(0, this.#page + 1) ?? [];
    return steps.flatMap(({ place }) => (place ? [place] : []));
  }

  /**
   * One question at a time, and the player sees that it has been put.
   * @param {() => Promise<void>} work
   */
  async #ask(work) {
    if (this.#isAsking) return;
    this.#isAsking = true;
    this.#changed();
    await this.#attempt(() =>
      work().finally(() => {
        this.#isAsking = false;
        this.#changed();
      }),
    );
  }

  /** @param {number} wanted */
  #hint(wanted) {
    return this.#ask(async () => {
      const game = this.#game;
      const { depth, steps } = await this.#client.ask("hint", {
        case: game.file.key,
        depth: wanted,
        agreed: wanted === 1,
        locked: game.board.locked.length,
      });
      if (!steps.length) return;
      const place = steps.at(-1)?.place;
      const commit = () => {
        if (!place) return;
        game.mark([[...place, "staged"]]);
        game.commit(...place);
      };
      const onward = place
        ? { label: "Commit it", primary: true, run: commit }
        : { label: DEEPER[depth - 1], run: () => this.#hint(depth + 1) };
      this.#read({ title: STAGES[depth - 1], steps, onward, closes: true });
    });
  }

  /** @param {{title: string, steps: Step[], onward?: Action, closes: boolean} | null} reading */
  #read(reading) {
    this.#reading = reading;
    this.#page = 0;
    this.#changed();
  }
}

// Keeps the case on the page in step with the server, through reloads and lost signal.

/** @import { Connection } from "./connection.js" */
/** @import { Shelf } from "./device.js" */
/** @import { Session } from "./session.js" */
import { Refused, Unreachable } from "./connection.js";
import { KeptCases } from "./device.js";
import { Game } from "./game.js";
import { Outbox } from "./outbox.js";

const MOVES_A_REQUEST = 50;
/** A move is in the outbox at once. Unless a verdict waits on it, it is drawn before it is sent. */
const SHOW_FIRST_MS = 50;
const RETRY_MS = [250, 1000, 2000, 4000, 8000];

/**
 * @typedef {object} Listener
 * @property {(game: Game) => void} opened another case is to be shown
 * @property {(verdicts: Verdict[]) => void} changed
 * @property {(reason: string) => void} refused
 * @property {(reason: string) => void} signedOut
 */

export class Client {
  /** @type {Game | null} */
  game = null;
  /** @type {Player | null} */
  player = null;
  /** The key of today's case, by the server's clock. */
  today = "";
  /** False until a first attempt to connect has failed. */
  offline = false;
  /** Why it is offline, if the server has said. */
  trouble = "";

  #session;
  #shelf;
  #listener;
  /** @type {{outbox: Outbox, cases: KeptCases} | null} */
  #kept = null;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {string | null} null for today's case, whichever that is */
  #wanted = null;
  /** Told again once today's case has taken the refused one's place, on a new screen. */
  #whyNotWanted = "";
  #hasOpened = false;
  #connecting = false;
  #sending = false;
  #ended = false;
  #failures = 0;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  #timers = {};

  /**
   * @param {Pick<Session, "mayBe" | "player" | "connect">} session
   * @param {Shelf} shelf
   * @param {Listener} listener
   */
  constructor(session, shelf, listener) {
    this.#session = session;
    this.#shelf = shelf;
    this.#listener = listener;
    const last = shelf.get("player");
    if (last && session.mayBe(last)) this.#become(last);
  }

  get unsent() {
    return this.#kept?.outbox.size ?? 0;
  }

  /**
   * Show a case: at once if the device has it, and as the server has it when that answers.
   * @param {string | null} key null for today's
   */
  open(key) {
    this.#wanted = key;
    this.#hasOpened = false;
    if (key || this.offline) this.#showKept();
    return this.refresh();
  }

  /** Catch up now, as when the signal returns or the page comes back into view. */
  async refresh() {
    if (!this.#connection) return this.#connect();
    const wanted = this.#wanted;
    try {
      const details = { case: wanted, again: this.#hasOpened };
      const answer = await this.#connection.ask("open", details);
      if (wanted === this.#wanted) this.#opened(answer);
    } catch (error) {
      if (error instanceof Unreachable) return;
      if (!(error instanceof Refused)) throw error;
      this.#listener.refused(error.message);
      if (error.retry) this.#later("refresh", 3000, () => this.refresh());
      else if (wanted && wanted === this.#wanted) {
        this.#whyNotWanted = error.message;
        await this.open(null);
      }
    }
    await this.#send();
  }

  /**
   * Ask for something that needs the server, after the moves made so far.
   * @template {keyof Answers} T
   * @param {T} what
   * @param {object} details
   */
  async ask(what, details = {}) {
    if (!this.#connection) throw new Unreachable(this.trouble);
    this.#send();
    const answer = await this.#connection.ask(what, details);
    if ("board" in answer) this.#receive(answer);
    return answer;
  }

  disconnect() {
    this.#connection?.close();
  }

  /**
   * Stop for good, and clear what the device kept.
   * @param {string} reason
   */
  end(reason) {
    if (this.#ended) return;
    this.#ended = true;
    this.disconnect();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#forget();
    this.#listener.signedOut(reason);
  }

  #forget() {
    this.#become(null);
    this.#shelf.clear();
  }

  /** @param {Player | null} player */
  #become(player) {
    if (player?.id !== this.player?.id) {
      const shelf = player && this.#shelf.of(player);
      const sender = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
      this.#kept = shelf && { outbox: new Outbox(shelf, sender), cases: new KeptCases(shelf) };
      this.game = null;
      this.#hasOpened = false;
    }
    this.player = player;
  }

  async #connect() {
    if (this.#connecting || this.#ended) return;
    this.#connecting = true;
    // A weak signal can take long to fail, and the player need not wait for that.
    this.#later("slow", 2500, () => this.#fallBack());
    try {
      const player = await this.#session.player();
      if (player.fresh) this.#forget();
      this.#become(player);
      this.#shelf.put("player", player);
      this.#connection = await this.#session.connect(player);
    } catch (error) {
      if (error instanceof Refused) return this.end(error.message);
      if (!(error instanceof Unreachable)) throw error;
      this.trouble = error.message;
      return this.#lost();
    } finally {
      this.#connecting = false;
      clearTimeout(this.#timers.slow);
    }
    this.#connection.onBoard = (news) => this.#receive(news);
    this.#connection.onClose = () => this.#lost();
    this.offline = false;
    this.trouble = "";
    await this.refresh();
  }

  #lost() {
    this.#connection = null;
    if (this.#ended) return;
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // At random, so that the pages of a restarted bot do not all come back at once.
    this.#later("connect", wait * (0.5 + Math.random()), () => this.#connect());
    this.#fallBack();
  }

  #fallBack() {
    this.offline = true;
    if (!this.game) this.#showKept();
    this.#listener.changed([]);
  }

  #showKept() {
    const kept = this.#kept?.cases.get(this.#wanted);
    if (kept && kept.file.key !== this.game?.file.key) this.#show(kept);
  }

  /** @param {Kept} kept */
  #show(kept) {
    if (!this.#kept) return;
    this.game = new Game(kept, this.#kept.outbox, (move) => {
      // A kept case only stands in for today's until the player moves on it.
      if (!this.#connection) this.#wanted ??= kept.file.key;
      if (move.do === "commit") this.#send();
      this.#listener.changed([]);
      this.#later("moved", SHOW_FIRST_MS, () => {
        this.#send();
        this.#keep();
      });
    });
    this.#listener.opened(this.game);
  }

  /** @param {Answers["open"]} answer */
  #opened(answer) {
    this.#failures = 0;
    this.#hasOpened = true;
    this.#wanted = answer.case;
    this.today = answer.today;
    this.#later("midnight", (answer.next_case_in + Math.random() * 30) * 1000, () =>
      this.refresh(),
    );
    if (JSON.stringify(answer.file) !== JSON.stringify(this.game?.file)) {
      const undo = this.#kept?.cases.get(answer.case)?.undo ?? [];
      this.#show({ file: answer.file, board: answer.board, undo });
    }
    this.#receive(answer);
    if (this.#whyNotWanted) this.#listener.refused(this.#whyNotWanted);
    this.#whyNotWanted = "";
  }

  /** @param {Answers["moves"]} news */
  #receive(news) {
    if (news.case !== this.game?.file.key) return;
    this.#listener.changed(this.game.receive(news.board));
    this.#keep();
  }

  #keep() {
    if (this.game) this.#kept?.cases.put(this.game.kept);
  }

  /** One request at a time, so that moves arrive in the order in which they were made. */
  async #send() {
    const outbox = this.#kept?.outbox;
    const key = outbox?.oldestCase;
    if (this.#sending || !this.#connection || !outbox || !key) return;
    const batch = outbox.of(key).slice(0, MOVES_A_REQUEST);
    const moves = batch.map(({ sender, seq, move }) => ({ sender, seq, move }));
    this.#sending = true;
    try {
      const answer = await this.#connection.ask("moves", { case: key, moves });
      outbox.remove(batch);
      this.#receive(answer);
    } catch (error) {
      if (error instanceof Unreachable) return;
      if (!(error instanceof Refused)) throw error;
      this.#listener.refused(error.message);
      if (error.retry) return this.#later("send", 2000, () => this.#send());
      outbox.remove(batch); // or they would hold up every later move for ever
      if (this.game) this.#receive({ case: key, board: this.game.board });
    } finally {
      this.#sending = false;
    }
    await this.#send();
  }

  /** @type {(name: string, ms: number, action: () => void) => void} */
  #later(name, ms, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, ms);
  }
}

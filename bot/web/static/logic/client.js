// Keeps the case on the page in step with the server, through reloads and lost signal.

/** @import { Connection } from "./connection.js" */
/** @import { Shelf } from "./device.js" */
/** @import { Session } from "./session.js" */
import { Refused, Unreachable } from "./connection.js";
import { KeptCases } from "./device.js";
import { Game, startClock, verdictsOn } from "./game.js";
import { Outbox } from "./outbox.js";

const RETRY_MS = [250, 1000, 2000, 4000, 8000];

/**
 * @typedef {object} Callbacks
 * @property {(game: Game) => void} opened another case is to be shown
 * @property {(key: string, lobby: Lobby) => void} waiting a race has no board before Go
 * @property {(verdicts: Verdict[]) => void} changed
 * @property {(name: string, verdicts: Verdict[]) => void} judged a case that is not on show
 * @property {(reason: string) => void} refused
 * @property {(reason: string) => void} notOpened today's case opens instead
 * @property {(reason: string) => void} signedOut
 */

export class Client {
  /** @type {Game | null} */
  game = null;
  /** @type {Player | null} */
  player = null;
  /** @type {string | null} the case asked for: null for today's, whichever that is */
  wanted = null;
  /** False until a first attempt to connect has failed. */
  offline = false;
  /** Why it is offline, if the server has said. */
  trouble = "";

  #session;
  #shelf;
  #callbacks;
  /** @type {{outbox: Outbox, cases: KeptCases} | null} */
  #kept = null;
  /** @type {Connection | null} */
  #connection = null;
  /** What the server last said of today's case, and until when by this device's clock. */
  #today = { key: "", until: 0 };
  #hasOpened = false;
  #isWaiting = false;
  #connecting = false;
  #sending = false;
  #ended = false;
  #failures = 0;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  #timers = {};

  /**
   * @param {Pick<Session, "mayBe" | "player" | "connect">} session
   * @param {Shelf} shelf
   * @param {Callbacks} callbacks
   */
  constructor(session, shelf, callbacks) {
    this.#session = session;
    this.#shelf = shelf;
    this.#callbacks = callbacks;
    this.#today = shelf.get("today") ?? this.#today;
    const last = shelf.get("player");
    if (last && session.mayBe(last)) this.#become(last);
  }

  get unsent() {
    return this.#kept?.outbox.size ?? 0;
  }

  get holdsUnsaved() {
    return this.#kept?.outbox.holdsUnsaved ?? false;
  }

  get isSlow() {
    return this.#connection?.isSlow ?? false;
  }

  /** Has locked nothing, as far as this device knows. */
  get isNewcomer() {
    return !this.game?.board.locked.length && !this.#kept?.cases.hasAnyLock;
  }

  /** The key of today's case, or "" if a day has begun since the server last said. */
  get today() {
    return Date.now() < this.#today.until ? this.#today.key : "";
  }

  get isAwayFromToday() {
    return this.game?.file.key !== this.today;
  }

  /** Whether another case is on show until the one asked for can be fetched. */
  get standsIn() {
    return this.offline && this.game?.file.key !== (this.wanted ?? this.today);
  }

  /**
   * Show a case: at once if the device has it, and as the server has it when that answers.
   * @param {string | null} key null for today's
   */
  open(key) {
    this.wanted = key;
    this.#hasOpened = this.#isWaiting = false;
    if (key || this.offline) this.#showKept();
    if (this.game) this.#callbacks.changed([]);
    return this.refresh();
  }

  /** Catch up now, as when the signal returns or the page comes back into view. */
  async refresh() {
    if (!this.#connection) return this.#connect();
    const wanted = this.wanted;
    try {
      const details = { case: wanted, again: this.#hasOpened };
      const answer = await this.#connection.ask("open", details);
      if (wanted === this.wanted) "file" in answer ? this.#opened(answer) : this.#hear(answer);
    } catch (error) {
      if (error instanceof Unreachable) return;
      if (!(error instanceof Refused)) throw error;
      if (!error.retry && wanted && wanted === this.wanted) {
        await this.open(null);
        this.#callbacks.notOpened(error.message);
      } else this.#callbacks.refused(error.message);
      if (error.retry) this.#later("refresh", 3000, () => this.refresh());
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
    if ("board" in answer) this.#receive(/** @type {Answers["moves"]} */ (answer));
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
    this.#callbacks.signedOut(reason);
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
      const cases = shelf && new KeptCases(shelf);
      this.#kept = cases && { cases, outbox: new Outbox(shelf, sender, () => cases.makeRoom()) };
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
    this.#connection.onBoard = (news) => this.#hear(news);
    this.#connection.onClose = () => this.#lost();
    this.#connection.onPace = () => this.#callbacks.changed([]);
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
    this.#showKept();
    this.#callbacks.changed([]);
  }

  #showKept() {
    const cases = this.#kept?.cases;
    const standIn = this.offline && !this.game && !this.#isWaiting ? cases?.get(null) : null;
    const kept = cases?.get(this.wanted ?? this.today) ?? standIn;
    if (kept && kept.file.key !== this.game?.file.key) this.#show(kept);
  }

  /** @param {Kept} kept */
  #show(kept) {
    if (!this.#kept) return;
    this.game = new Game(kept, this.#kept.outbox, () => {
      // A case only stands in for another until the player moves on it.
      if (!this.#connection) this.wanted = kept.file.key;
      this.#send();
      this.#callbacks.changed([]);
      this.#keep();
    });
    this.#callbacks.opened(this.game);
  }

  /** @param {News} news */
  #hear({ case: key, board, waiting }) {
    if (board && !this.#isWaiting) return this.#receive({ case: key, board });
    if (key !== this.wanted) return;
    if (!waiting) return this.refresh();
    this.game = null;
    this.#isWaiting = true;
    this.#failures = 0;
    this.#callbacks.waiting(key, startClock(waiting));
  }

  /** @param {Opened} answer */
  #opened(answer) {
    this.#failures = 0;
    this.#hasOpened = true;
    this.#isWaiting = false;
    this.wanted = answer.case;
    this.#today = { key: answer.today, until: Date.now() + answer.next_case_in * 1000 };
    this.#shelf.put("today", this.#today);
    this.#later("midnight", (answer.next_case_in + Math.random() * 30) * 1000, () =>
      this.refresh(),
    );
    if (JSON.stringify(answer.file) !== JSON.stringify(this.game?.file)) {
      const kept = this.#kept?.cases.get(answer.case);
      // From the board as it was, so that a verdict whose answer was lost is still told.
      const awaits = this.#kept?.outbox.of(answer.case).some(({ move }) => move.do === "commit");
      const { board } = (awaits && kept) || answer;
      this.#show({ file: answer.file, board, undo: kept?.undo ?? [] });
    }
    this.#receive(answer);
  }

  /** @param {Answers["moves"]} news */
  #receive(news) {
    if (news.case !== this.game?.file.key) return;
    this.#callbacks.changed(this.game.receive(news.board));
    this.#keep();
  }

  /** @type {(news: Answers["moves"], batch: Unsent[]) => void} */
  #receiveAway({ case: key, board }, batch) {
    const cases = this.#kept?.cases;
    const verdicts = verdictsOn(
      batch.map(({ move }) => move),
      board,
    );
    cases?.update(key, board);
    if (verdicts.length)
      this.#callbacks.judged(cases?.get(key)?.file.name ?? "Another case", verdicts);
  }

  #keep() {
    if (this.game) this.#kept?.cases.put(this.game.kept);
  }

  /** One request at a time, so that moves arrive in the order in which they were made. */
  async #send() {
    const outbox = this.#kept?.outbox;
    const batch = outbox?.nextBatch();
    if (this.#sending || !this.#connection || !outbox || !batch?.length) return;
    const key = batch[0].case;
    const moves = batch.map(({ sender, seq, move }) => ({ sender, seq, move }));
    this.#sending = true;
    try {
      const answer = await this.#connection.ask("moves", { case: key, moves });
      outbox.remove(batch);
      if (key === this.game?.file.key) this.#receive(answer);
      else this.#receiveAway(answer, batch);
    } catch (error) {
      if (error instanceof Unreachable) return;
      if (!(error instanceof Refused)) throw error;
      this.#callbacks.refused(error.message);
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

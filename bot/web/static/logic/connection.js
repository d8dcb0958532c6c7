// One socket to the server: questions with their answers, and boards that arrive unasked.

const PATIENCE_MS = 6000;
/** @type {Record<string, number>} the server may have to think, or make a case, before these */
const MORE_PATIENCE_MS = {
  open: 15_000,
  hint: 15_000,
  walkthrough: 15_000,
  practice: 60_000,
  another: 60_000,
};
const SLOW_MS = 1500;

/**
 * The server could not be reached, so what it did with the request is unknown.
 * One with a message was turned away for now, and that is why.
 */
export class Unreachable extends Error {}

/** The server said no, and changed nothing. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {boolean} retry whether the same request may succeed later
   */
  constructor(message, retry = false) {
    super(message);
    this.retry = retry;
  }
}

export class Connection {
  #socket;
  #asked = 0;
  #closed = false;
  /** @type {Map<number, (answer: Record<string, unknown> | null) => void>} */
  #awaited = new Map();
  /** @type {(news: News) => void} */
  onBoard = () => {};
  onClose = () => {};
  /** Whether an answer is overdue. */
  isSlow = false;
  onPace = () => {};

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.#socket = socket;
    socket.onclose = () => this.close();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("id" in message) this.#awaited.get(message.id)?.(message);
      else this.onBoard(message);
    };
  }

  /**
   * @param {URL} address
   * @returns {Promise<Connection>}
   */
  static open(address) {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(address);
      const timer = setTimeout(() => socket.close(), PATIENCE_MS * 2);
      socket.onclose = () => reject(new Unreachable());
      socket.onopen = () => {
        clearTimeout(timer);
        resolve(new Connection(socket));
      };
    });
  }

  /**
   * @template {keyof Answers} T
   * @param {T} ask
   * @param {object} details
   * @returns {Promise<Answers[T]>}
   */
  ask(ask, details = {}) {
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(new Unreachable());
      const id = ++this.#asked;
      // In a tunnel a socket does not close: it only goes quiet.
      const timer = setTimeout(() => this.close(), MORE_PATIENCE_MS[ask] ?? PATIENCE_MS);
      const slow = setTimeout(() => this.#setPace(true), SLOW_MS);
      this.#awaited.set(id, (answer) => {
        clearTimeout(timer);
        clearTimeout(slow);
        this.#awaited.delete(id);
        if (!this.#awaited.size) this.#setPace(false);
        if (!answer) reject(new Unreachable());
        else if (answer.refused) reject(new Refused(String(answer.refused), Boolean(answer.retry)));
        else resolve(/** @type {Answers[T]} */ (answer));
      });
      this.#socket.send(JSON.stringify({ id, ask, ...details }));
    });
  }

  /** @param {boolean} isSlow */
  #setPace(isSlow) {
    if (isSlow === this.isSlow) return;
    this.isSlow = isSlow;
    this.onPace();
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#socket.onmessage = null;
    this.#socket.close();
    for (const settle of this.#awaited.values()) settle(null);
    this.onClose();
  }
}

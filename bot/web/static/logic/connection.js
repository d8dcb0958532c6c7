// One socket to the server: questions with their answers, and boards that arrive unasked.

const PATIENCE_MS = 6000;
/** The server may have to think, or make a case, before it answers these. */
const SLOW = new Set(["open", "hint", "walkthrough", "practice"]);
const SLOW_PATIENCE_MS = 60_000;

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
  /** @type {(news: Answers["moves"]) => void} */
  onBoard = () => {};
  onClose = () => {};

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
      const timer = setTimeout(() => this.close(), SLOW.has(ask) ? SLOW_PATIENCE_MS : PATIENCE_MS);
      this.#awaited.set(id, (answer) => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        if (!answer) reject(new Unreachable());
        else if (answer.refused) reject(new Refused(String(answer.refused), Boolean(answer.retry)));
        else resolve(/** @type {Answers[T]} */ (answer));
      });
      this.#socket.send(JSON.stringify({ id, ask, ...details }));
    });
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

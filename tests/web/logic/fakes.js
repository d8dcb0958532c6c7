// A device and a server just real enough for the page's logic.

import { Client } from "../../../bot/web/static/logic/client.js";
import { Connection, Refused, Unreachable } from "../../../bot/web/static/logic/connection.js";
import { Shelf } from "../../../bot/web/static/logic/device.js";

export const FILE = {
  key: "d1",
  rows: 1,
  cols: 2,
  rooms: ["Hall", "Den"],
  suspects: ["Ann", "Bob"],
  evidence: ["Key", "Cup"],
  clues: [{ kind: "together", a: "Ann", b: "Hall" }],
};

export const board = (changes = {}) => ({
  ...{ locked: [], missed: [], staged: [], crossed: [], ticked: [], pinned: null, hints: 0 },
  ...changes,
});

export class FakeStorage {
  items = new Map();
  isFull = false;

  get length() {
    return this.items.size;
  }
  key = (n) => [...this.items.keys()].sort()[n];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.isFull) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((done) => setImmediate(done));

/** Opens any case at once. Requests with moves wait in `sent` for the test to answer them. */
export class FakeServer {
  isUp = true;
  player = { id: "1", name: "Ada" };
  today = "d1";
  sent = [];
  /** As every case opens. */
  board = board();

  /** Why each case that may not be opened is refused. */
  refusals = {};

  session = {
    mayBe: () => true,
    player: async () => {
      if (!this.isUp) throw new Unreachable();
      if (!this.player) throw new Refused("Signed out.");
      return this.player;
    },
    connect: async () => {
      this.socket = { send: (text) => this.#hear(JSON.parse(text)), close() {} };
      return new Connection(this.socket);
    },
  };

  async answer(reply) {
    const { id, case: key } = this.sent.at(-1);
    this.tell({ id, case: key, ...reply });
    await settle();
  }

  tell(message) {
    this.socket.onmessage?.({ data: JSON.stringify(message) });
  }

  /** A page, just loaded. */
  async load(storage, key = null) {
    const told = { verdicts: [], away: [], refusals: [], signedOut: [], onScreen: "" };
    const client = new Client(this.session, new Shelf(storage), {
      opened() {
        told.onScreen = "";
      },
      changed: (verdicts) => told.verdicts.push(...verdicts),
      refused(reason) {
        told.refusals.push(reason);
        told.onScreen = reason;
      },
      judged: (name, verdicts) => told.away.push([name, verdicts.map(({ is }) => is)]),
      notOpened(reason) {
        told.onScreen = reason;
      },
      signedOut: (reason) => told.signedOut.push(reason),
    });
    client.open(key);
    await settle();
    return { client, game: client.game, told };
  }

  #hear(request) {
    if (request.ask === "moves") return this.sent.push(request);
    const key = request.case ?? this.today;
    if (this.refusals[key]) return this.tell({ id: request.id, refused: this.refusals[key] });
    const answer = {
      case: key,
      file: { ...FILE, key, name: key },
      board: this.board,
      today: this.today,
    };
    this.tell({ id: request.id, next_case_in: 86_400, ...answer });
  }
}

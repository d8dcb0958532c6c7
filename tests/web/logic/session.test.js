import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection, Unreachable } from "../../../bot/web/static/logic/connection.js";
import { Session } from "../../../bot/web/static/logic/session.js";
import { FakeServer, FakeStorage, settle } from "./fakes.js";

const EXPIRED = [401, { refused: "That link no longer works." }];
globalThis.location = new URL("https://alibi.example.org/");
let server;
let storage;
/** A status and a body, by method and route. */
let answers;

// Ada has played on this device, and is still signed in.
beforeEach(async () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [server, storage] = [new FakeServer(), new FakeStorage()];
  await server.load(storage);
  answers = { "GET session": [200, server.player] };
  const { connect } = server.session;
  mock.method(Connection, "open", () =>
    answers["POST socket"] ? Promise.reject(new Unreachable()) : connect(),
  );
  mock.method(globalThis, "fetch", async (address, { method }) => {
    const [status, body] = answers[`${method} ${address.split("?")[0]}`];
    return { status, ok: status === 200, json: async () => body };
  });
});
afterEach(() => mock.reset());

function visit(fragment) {
  server.session = new Session(fragment);
  return server.load(storage, server.session.linkedCase);
}

for (const [request, status] of [
  ["POST session", 403],
  ["POST session", 429],
  ["POST session", 503],
  ["POST socket", 429],
]) {
  test(`a ${status} to ${request} is told, clears nothing and is tried again`, async () => {
    const welcome = { ...answers, "POST session": answers["GET session"] };
    answers = { ...welcome, [request]: [status, { refused: "Not now." }] };
    const { client, game, told } = await visit("#d1/1_d1_0.signed");
    assert.deepEqual([client.trouble, game.file.key, told.signedOut], ["Not now.", "d1", []]);
    answers = welcome;
    mock.timers.tick(1000);
    await settle();
    assert.deepEqual([client.trouble, client.offline], ["", false]);
  });
}

test("another player's expired link shows its refusal, and nothing of Ada's", async () => {
  answers["POST session"] = EXPIRED;
  const kept = [...storage.items];
  const { client } = await visit("#d1/2_d1_0.signed");
  mock.timers.tick(1000);
  await settle();
  assert.deepEqual([client.game, client.trouble], [null, EXPIRED[1].refused]);
  assert.deepEqual([...storage.items], kept);
});

test("her own expired link does no harm", async () => {
  answers["POST session"] = EXPIRED;
  const { client, game } = await visit("#d1/1_d1_0.signed");
  assert.deepEqual([game.file.key, client.offline], ["d1", false]);
});

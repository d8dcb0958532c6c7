import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { board, FakeServer, FakeStorage, FILE, settle } from "./fakes.js";

const MARK = [["Ann", "Hall", "staged"]];
let server;
let storage;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  server = new FakeServer();
  storage = new FakeStorage();
});
afterEach(() => mock.timers.reset());

async function wait(seconds) {
  mock.timers.tick(seconds * 1000);
  await settle();
}

async function mark(game) {
  game.mark(MARK);
  await settle();
}

test("a hint is asked for after the marks made so far", async () => {
  const { client, game } = await server.load(storage);
  game.mark(MARK);
  await client.ask("hint");
  assert.equal(server.sent.length, 1);
});

test("moves go one request at a time, and stay kept until they are answered", async () => {
  const { client, game } = await server.load(storage);
  await mark(game);
  game.commit("Ann", "Hall");
  game.pin(1);
  assert.equal(server.sent.length, 1);
  await server.answer({ board: board({ staged: [["Ann", "Hall"]] }) });
  assert.deepEqual(
    server.sent[1].moves.map(({ seq }) => seq),
    [2, 3],
  );
  assert.equal(client.unsent, 2);
  await server.answer({ board: board({ locked: [["Ann", "Hall"]] }) });
  assert.equal((await server.load(storage)).client.unsent, 0);
});

test("a socket that goes quiet is dropped, and its move sent again under the same number", async () => {
  const { client, game } = await server.load(storage);
  await mark(game);
  await wait(6);
  assert.ok(client.offline);
  await wait(1);
  assert.equal(client.offline, false);
  assert.deepEqual(server.sent[1].moves, server.sent[0].moves);
});

test("a reload with no signal shows the last case with its unsent moves", async () => {
  await mark((await server.load(storage)).game);
  server.isUp = false;
  const { game } = await server.load(storage);
  assert.equal(game.position.at("Ann", "Hall"), "staged");
  assert.ok(game.canUndo);
});

test("yesterday's unsent moves go to yesterday's case", async () => {
  await mark((await server.load(storage)).game);
  server.today = "d2";
  const { game } = await server.load(storage);
  assert.deepEqual(
    server.sent.map((request) => request.case),
    ["d1", "d1"],
  );
  await server.answer({ board: board({ staged: [["Ann", "Hall"]] }) });
  assert.equal(game.file.key, "d2");
  assert.deepEqual(game.position.spots("staged"), []);
});

test("a passing refusal keeps the moves, and a lasting one takes them back", async () => {
  const { client, game, told } = await server.load(storage);
  await mark(game);
  await server.answer({ refused: "The disk is full.", retry: true });
  assert.equal(game.position.at("Ann", "Hall"), "staged");
  await wait(2);
  assert.equal(server.sent.length, 2);
  await server.answer({ refused: "No such chip.", retry: false });
  assert.equal(game.position.at("Ann", "Hall"), "none");
  assert.equal(client.unsent, 0);
  assert.deepEqual(told.refusals, ["The disk is full.", "No such chip."]);
});

test("a long queue is sent in parts", async () => {
  const { client, game } = await server.load(storage);
  for (let n = 0; n < 81; n++) game.toggleTick(1);
  while (client.unsent) await server.answer({ board: board() });
  assert.deepEqual(
    server.sent.map(({ moves }) => moves.length),
    [1, 50, 30],
  );
});

test("no request is too large for the server, however long its moves", async () => {
  const marks = Array(288).fill(["Ann", "Hall", "staged"]);
  const { client, game } = await server.load(storage);
  for (let n = 0; n < 20; n++) {
    game.mark(marks);
    game.undo();
  }
  while (client.unsent) await server.answer({ board: board() });
  assert.ok(server.sent.every((request) => JSON.stringify(request).length < 42_000));
  assert.equal(server.sent.flatMap(({ moves }) => moves).length, 40);
});

test("what the first release left on a device opens whole", async () => {
  const move = { do: "commit", chip: "Ann", room: "Hall", misses_seen: 0 };
  const items = {
    player: { id: "1", name: "Ada" },
    "1:recent": ["d1"],
    "1:case:d1": {
      file: FILE,
      board: board({ staged: [["Bob", "Den"]] }),
      undo: [[["Bob", "Den", "none"]]],
    },
    "1:move:k3:7": { case: "d1", sender: "k3", seq: 7, at: 5, move },
  };
  for (const [name, value] of Object.entries(items))
    storage.setItem(`alibi:${name}`, JSON.stringify(value));
  server.isUp = false;
  const { game } = await server.load(storage);
  assert.deepEqual(game.position.spots("waiting", "staged"), [
    ["Ann", "Hall"],
    ["Bob", "Den"],
  ]);
  assert.ok(game.canUndo);
  server.isUp = true;
  await wait(1);
  assert.deepEqual(server.sent[0].moves, [{ sender: "k3", seq: 7, move }]);
});

test("a verdict on a case that is not on show is told, and kept with that case", async () => {
  const { game } = await server.load(storage);
  await mark(game);
  game.commit("Ann", "Hall");
  server.today = "d2";
  const { told } = await server.load(storage);
  await server.answer({ board: board({ missed: [["Ann", "Hall"]] }) });
  assert.deepEqual(told.away, [["d1", ["missed"]]]);
  server.isUp = false;
  assert.equal((await server.load(storage, "d1")).game.position.at("Ann", "Hall"), "missed");
});

test("a verdict whose answer was lost is told on the next visit", async () => {
  const { game } = await server.load(storage);
  await mark(game);
  game.commit("Ann", "Hall");
  server.board = board({ missed: [["Ann", "Hall"]] });
  assert.deepEqual((await server.load(storage)).told.verdicts, [
    { is: "missed", chip: "Ann", room: "Hall" },
  ]);
});

test("offline, today's case is today's, or the page says that another stands in", async (t) => {
  await server.load(storage);
  await server.load(storage, "p7");
  server.isUp = false;
  const { client } = await server.load(storage);
  assert.deepEqual([client.game.file.key, client.standsIn], ["d1", false]);
  client.open("d0");
  assert.deepEqual([client.game.file.key, client.standsIn], ["d1", true]);
  const tomorrow = Date.now() + 86_500_000;
  t.mock.method(Date, "now", () => tomorrow);
  assert.ok((await server.load(storage)).client.standsIn);
});

test("a stalled request shows as slow at once, and a hint is given up within 15 s", async () => {
  const { client } = await server.load(storage);
  server.socket.send = () => {};
  const failure = assert.rejects(client.ask("hint"));
  await wait(1.5);
  assert.ok(client.isSlow);
  await wait(13.5);
  await failure;
});

test("a full device gives up old cases to keep a move", async () => {
  await server.load(storage, "p7");
  const { client, game } = await server.load(storage);
  storage.isFull = true;
  storage.removeItem = (key) => {
    storage.isFull = !storage.items.delete(key);
  };
  await mark(game);
  assert.equal(client.holdsUnsaved, false);
  assert.equal((await server.load(storage)).client.unsent, 1);
});

test("a full device, or one that keeps nothing, still plays and knows what it risks", async () => {
  storage.isFull = true;
  for (const each of [storage, null]) {
    const { client, game } = await server.load(each);
    await mark(game);
    assert.ok(client.holdsUnsaved);
    await server.answer({ board: board() });
    assert.equal(client.holdsUnsaved, false);
  }
  assert.equal(server.sent.length, 2);
});

test("an ended session clears the device, and leaves other sites' things", async () => {
  storage.setItem("theirs", "1");
  const { game, told } = await server.load(storage);
  await mark(game);
  server.player = null;
  server.socket.onclose();
  await wait(1);
  assert.deepEqual(told.signedOut, ["Signed out."]);
  assert.deepEqual([...storage.items.keys()], ["theirs"]);
});

test("moves from before an erasure are not sent after signing in again", async () => {
  await mark((await server.load(storage)).game);
  server.player = { ...server.player, fresh: true };
  assert.equal((await server.load(storage)).client.unsent, 0);
  assert.equal(server.sent.length, 1);
});

test("a refused case gives way to today's, on which the refusal can still be read", async () => {
  server.refusals = { d7: "That is 20 past cases." };
  const { game, told } = await server.load(storage, "d7");
  assert.deepEqual([game.file.key, told.onScreen], ["d1", "That is 20 past cases."]);
});

for (const [how, key, moves, ends] of [
  ["a bookmark goes on to today's case", null, false, "d2"],
  ["a bookmark stays with the case that its player has moved on", null, true, "d1"],
  ["a reload stays with its case", "d1", false, "d1"],
]) {
  test(`when the signal comes next day, ${how}`, async () => {
    await server.load(storage);
    Object.assign(server, { today: "d2", isUp: false });
    const { client, game } = await server.load(storage, key);
    assert.equal(game.file.key, "d1");
    if (moves) await mark(game);
    server.isUp = true;
    await wait(1);
    assert.deepEqual([client.game.file.key, client.today], [ends, "d2"]);
  });
}

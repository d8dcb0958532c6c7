import assert from "node:assert/strict";
import { test } from "node:test";
import { KeptCases, Shelf } from "../../../bot/web/static/logic/device.js";
import { Game } from "../../../bot/web/static/logic/game.js";
import { Outbox } from "../../../bot/web/static/logic/outbox.js";
import { board, FakeStorage, FILE } from "./fakes.js";

function start(changes) {
  const outbox = new Outbox(new Shelf(new FakeStorage()), "a");
  return {
    outbox,
    game: new Game({ file: FILE, board: board(changes), undo: [] }, outbox, () => {}),
  };
}

test("a mark where a chip cannot go is no move", () => {
  const { game, outbox } = start({ locked: [["Ann", "Hall"]], missed: [["Key", "Den"]] });
  for (const spot of [
    ["Ann", "Den"],
    ["Bob", "Hall"],
    ["Key", "Den"],
  ])
    game.mark([[...spot, "staged"]]);
  assert.equal(outbox.size, 0);
  assert.equal(game.canUndo, false);
});

test("only a staged chip commits, and only once", () => {
  const { game, outbox } = start({ staged: [["Ann", "Hall"]] });
  for (const chip of ["Bob", "Ann", "Ann"]) game.commit(chip, "Hall");
  game.clearMarks();
  assert.equal(outbox.size, 1);
  assert.equal(game.position.at("Ann", "Hall"), "waiting");
});

test("undo takes back a whole gesture, and passes over what has since locked", () => {
  const { game, outbox } = start({ crossed: [["Key", "Hall"]] });
  game.mark([
    ["Key", "Hall", "staged"],
    ["Key", "Den", "staged"],
  ]);
  game.mark([["Ann", "Hall", "staged"]]);
  outbox.remove(outbox.of("d1"));
  game.receive(
    board({
      locked: [["Ann", "Hall"]],
      staged: [
        ["Key", "Hall"],
        ["Key", "Den"],
      ],
    }),
  );
  game.undo();
  assert.deepEqual(game.position.spots("staged"), []);
  assert.deepEqual(game.position.spots("crossed"), [["Key", "Hall"]]);
  assert.equal(game.canUndo, false);
});

test("a board from elsewhere keeps the unsent moves on top", () => {
  const { game } = start();
  game.mark([["Ann", "Hall", "staged"]]);
  game.toggleTick(1);
  assert.deepEqual(game.receive(board({ staged: [["Key", "Den"]] })), []);
  assert.deepEqual(game.position.spots("staged").sort(), [
    ["Ann", "Hall"],
    ["Key", "Den"],
  ]);
  assert.ok(game.position.ticked.has(1));
});

test("each waiting commit gets its verdict", () => {
  const staged = [
    ["Ann", "Hall"],
    ["Key", "Den"],
    ["Cup", "Den"],
  ];
  const { game, outbox } = start({ staged });
  for (const spot of staged) game.commit(...spot);
  outbox.remove(outbox.of("d1"));
  const judged = board({ locked: [staged[0]], missed: [staged[1]], staged: [staged[2]] });
  const verdicts = game.receive(judged).map(({ is, chip }) => `${chip} ${is}`);
  assert.deepEqual(verdicts, ["Ann locked", "Key missed", "Cup held"]);
  assert.deepEqual(game.receive(judged), []);
});

test("moves keep their order through a reload, even if the clock goes back", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 5000 });
  const shelf = new Shelf(new FakeStorage());
  const outbox = new Outbox(shelf, "a");
  const clues = Array.from({ length: 12 }, (_, n) => n + 1);
  for (const clue of clues) {
    t.mock.timers.setTime(5000 - clue);
    outbox.add("d1", { do: "pin", clue });
  }
  assert.deepEqual(
    new Outbox(shelf, "b").of("d1").map(({ move }) => move.clue),
    clues,
  );
});

test("a device keeps only the latest cases", () => {
  const storage = new FakeStorage();
  const cases = new KeptCases(new Shelf(storage));
  for (let n = 1; n <= 30; n++) cases.put({ file: { key: `d${n}` } });
  assert.equal(cases.get(null).file.key, "d30");
  assert.equal(cases.get("d1"), null);
  assert.equal(storage.length, 13);
});

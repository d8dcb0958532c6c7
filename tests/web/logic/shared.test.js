import assert from "node:assert/strict";
import { test } from "node:test";
import { Shelf } from "../../../bot/web/static/logic/device.js";
import { Game } from "../../../bot/web/static/logic/game.js";
import { Outbox } from "../../../bot/web/static/logic/outbox.js";
import { board, FakeStorage, FILE } from "./fakes.js";

const [ME, BEA] = [0, 1];
const seats = [{ name: "Me" }, { name: "Bea" }];

/** Each entry is a state, a chip, a room and its maker. */
function shared(...entries) {
  const made = board({ match: { mode: "together", you: ME, seats, makers: [], clock: null } });
  for (const [state, chip, room, maker] of entries) {
    made[state].push([chip, room]);
    made.match.makers.push([chip, room, maker]);
  }
  return made;
}

function start() {
  const outbox = new Outbox(new Shelf(new FakeStorage()), "a");
  return { outbox, game: new Game({ file: FILE, board: shared(), undo: [] }, outbox, () => {}) };
}

test("undo and clearing pass over a spot that somebody else has changed since", () => {
  const { game, outbox } = start();
  game.mark([["Key", "Den", "staged"]]);
  game.mark([["Ann", "Hall", "staged"]]);
  outbox.remove(outbox.of("d1"));
  game.receive(shared(["staged", "Key", "Den", ME], ["crossed", "Ann", "Hall", BEA]));
  game.undo();
  game.clearMarks();
  assert.deepEqual(game.position.spots("staged", "crossed"), [["Ann", "Hall"]]);
});

test("an unsent move that another's commit has overtaken is told of, once", () => {
  const { game } = start();
  game.mark([["Bob", "Hall", "staged"]]);
  const news = shared(["locked", "Ann", "Hall", BEA]);
  assert.deepEqual(game.receive(news), [
    { is: "locked", chip: "Ann", room: "Hall", by: "Bea" },
    { is: "overtaken", chip: "Bob", room: "Hall" },
  ]);
  assert.deepEqual(game.receive(news), []);
});

test("only another's change to a room's staged chips holds off a tap there", () => {
  const { game } = start();
  game.receive(shared(["staged", "Key", "Den", ME], ["staged", "Ann", "Hall", BEA]));
  assert.deepEqual([game.wasJustDisturbed("Den"), game.wasJustDisturbed("Hall")], [false, true]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Hand } from "../../../bot/web/static/ui/hand.js";
import { FakeServer } from "./fakes.js";

test("a double tap with a chip in hand stages it, and only a later tap commits", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 1000;
  t.mock.method(performance, "now", () => now);
  const { game } = await new FakeServer().load(null);
  const hand = new Hand(game, { draw() {}, announce() {} });
  hand.choose("Ann", false);
  hand.tapRoom("Hall");
  now += 150;
  hand.tapInRoom("Ann", "Hall", false);
  assert.equal(game.position.at("Ann", "Hall"), "staged");
  now += 200;
  hand.tapInRoom("Ann", "Hall", false);
  assert.equal(game.position.at("Ann", "Hall"), "waiting");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../../../bot/web/static/ui/keyboard.js";

for (const [layout, key, code, letter] of [
  ["English, with Caps Lock", "Z", "KeyZ", "z"],
  ["German", "z", "KeyY", "z"],
  ["French", "w", "KeyZ", "w"],
  ["Dvorak", ";", "KeyZ", ";"],
  ["Russian", "я", "KeyZ", "z"],
  ["Greek", "χ", "KeyX", "x"],
  ["Korean", "Process", "KeyX", "x"],
]) {
  test(`in ${layout}, ${key} is the shortcut ${letter}`, () => {
    assert.equal(letterOf({ key, code }), letter);
  });
}

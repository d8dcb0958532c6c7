// Reads boards and moves, and prints the marks that the page would show after each move.

import { json } from "node:stream/consumers";
import { Position } from "../../bot/web/static/logic/position.js";

const { file, trials } = await json(process.stdin);
const foreseen = trials.map(({ before, move }) => {
  const position = new Position(file, before, [move]);
  return [position.spots("staged").sort(), position.spots("crossed").sort()];
});
console.log(JSON.stringify(foreseen));

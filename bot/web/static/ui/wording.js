// What the board says about a move.

/** @import { Client } from "../logic/client.js" */
/** @import { Position } from "../logic/position.js" */
/** @import { Words } from "./caption.js" */
import { Refused, Unreachable } from "../logic/connection.js";
import { count } from "./pieces.js";

/** @param {unknown} error */
export function whyItFailed(error) {
  if (error instanceof Refused) return error.message;
  if (error instanceof Unreachable) {
    return (
      error.message || "That needs a connection, and the bot is out of reach. You can still mark."
    );
  }
  throw error;
}

/**
 * A miss is told before anything else, as it is the one that must not pass unseen.
 * @type {(verdicts: Verdict[]) => Words}
 */
export function ofVerdicts(verdicts) {
  const [locked, missed, held, overtaken] = ["locked", "missed", "held", "overtaken"].map((is) =>
    verdicts.filter((verdict) => verdict.is === is),
  );
  const rest = [
    held.length > 0 && ` ${count(held.length, "later commit")} went back to being staged.`,
    overtaken.length > 0 &&
      ` Somebody got there first, so ${count(overtaken.length, "move")} of yours did not count.`,
  ]
    .filter(Boolean)
    .join("");
  const miss = missed.at(-1);
  if (miss) {
    const text = `${miss.chip} is not in the ${miss.room}.${rest}`;
    return { lead: "A miss.", text, tone: "bad" };
  }
  if (!locked.length && !held.length) return { text: rest.trim() };
  if (!locked.length) return { text: `There has been a miss on this board.${rest}` };
  const [{ chip, room }] = locked;
  const text =
    locked.length > 1 ? `${locked.length} chips are locked.` : `${chip} is locked in the ${room}.`;
  return { lead: "Right!", text: text + rest, tone: "good" };
}

/** @param {Verdict} verdict somebody else's */
export const ofOthersVerdict = ({ is, by, chip, room }) =>
  `${by} ${is === "locked" ? "locked" : "missed with"} ${chip} in the ${room}.`;

/** @param {Match} match */
export const ofPenalty = ({ penalty }) => count(penalty / 60, "minute");

/** @type {(position: Position, chip: string, room: string) => string} */
export function whyClosed(position, chip, room) {
  const home = position.locked.get(chip);
  const holder = position.holder(position.rivals(chip), room);
  if (home) return `${chip} is already locked in the ${home}.`;
  if (holder) return `The ${room} already has ${holder} locked in.`;
  if (position.at(chip, room) === "missed") return `${chip} was already tried in the ${room}.`;
  return `${chip} is waiting for a verdict in the ${room}.`;
}

/** @param {MarkChange} change */
export function ofMark([chip, room, mark]) {
  if (mark === "none") return `${chip} is rubbed out of the ${room}.`;
  if (mark === "crossed") return `${chip} is crossed out of the ${room}.`;
  return `${chip} is staged in the ${room}.`;
}

/** @type {(name: string, clues: Set<number>) => string} */
export function ofClueCount(name, clues) {
  if (!clues.size) return `No clue names ${name}.`;
  const numbers = new Intl.ListFormat("en-GB").format([...clues].map(String));
  return `${name} is in ${clues.size > 1 ? "clues" : "clue"} ${numbers}.`;
}

/** @param {Client} client */
export function ofSignal({ offline, isSlow, unsent }) {
  if (!offline) return isSlow ? "Waiting for the bot…" : "";
  return unsent ? `Offline · ${unsent} to send` : "Offline";
}

/**
 * What is amiss for as long as it lasts, with what to do about it.
 * @param {Client} client
 */
export function ofTroubles({ trouble, offline, standsIn, holdsUnsaved }) {
  return [
    trouble,
    standsIn &&
      "The case that you asked for needs a connection, and will open once there is one. Until then you can play this one.",
    offline &&
      holdsUnsaved &&
      "This browser’s storage is full or blocked, so it cannot keep your moves. Leave this page open until the signal is back.",
  ].flatMap((text) => text || []);
}

/** @param {Position} position */
export const ofProgress = ({ locked, file }) => `Locked ${locked.size}/${file.rooms.length * 2}`;

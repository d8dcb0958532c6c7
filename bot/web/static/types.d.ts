// What the server and the page say to each other. bot/web/protocol.py and
// bot/render/web.py are the other side.

type Spot = [chip: string, room: string];
type Mark = "staged" | "crossed" | "none";
type MarkChange = [chip: string, room: string, mark: Mark];
type ClueKind = "left_of" | "above" | "next_to" | "together" | "apart";
type SlotResult = "first_try" | "missed" | "hinted";

interface Player {
  id: string;
  name: string;
  /** Just signed in on a device that had no live session. */
  fresh?: boolean;
}

interface Clue {
  kind: ClueKind;
  a: string;
  b: string;
  text: string;
}

interface CaseFile {
  key: string;
  name: string;
  day: string;
  difficulty: string;
  /** Why this player's solve will not count, if it will not. */
  unranked?: string;
  house: string;
  intro: string;
  rows: number;
  cols: number;
  rooms: string[];
  suspects: string[];
  evidence: string[];
  emoji: Record<string, string>;
  clues: Clue[];
}

interface Victory {
  scene: string;
  killer: string;
  weapon: string;
  story: string;
  flawless: boolean;
  time: string;
  streak: number;
  standing: string;
  grid: SlotResult[][];
  share: string;
}

/** One thing that a hint or a walkthrough says, with what it cites. */
interface Step {
  text: string;
  clues: number[];
  strikes: Spot[];
  place?: Spot;
}

interface Seat {
  name: string;
  here: boolean;
  locked: number;
  misses: number;
  hints: number;
  /** A clue's number or a room. */
  pointing: number | string | null;
  place: number | null;
  time: string | null;
}

interface Match {
  mode: "together" | "race";
  phase: "lobby" | "countdown" | "playing" | "over";
  you: number;
  /** In seconds. */
  penalty: number;
  has_sequel: boolean;
  /** Seconds since the start, as this was sent. */
  clock: number | null;
  /** The start by this device's clock, which the page works out. */
  zero?: number;
  seats: Seat[];
  /** Seats, the leader first. */
  order: number[];
  /** Who made each mark, lock and miss on a shared board. */
  makers: [chip: string, room: string, seat: number][];
}

interface Lobby extends Match {
  heading: string;
  rules: string;
}

/** What comes unasked. With neither a board nor a lobby, the page is to open the case again. */
interface News {
  case: string;
  board?: Board;
  waiting?: Lobby;
}

interface Board {
  locked: Spot[];
  missed: Spot[];
  staged: Spot[];
  crossed: Spot[];
  ticked: number[];
  pinned: number | null;
  hints: number;
  victory?: Victory;
  lesson?: Step[];
  match?: Match;
}

type Move =
  | { do: "mark"; marks: MarkChange[] }
  | { do: "commit"; chip: string; room: string; misses_seen: number }
  | { do: "pin"; clue: number | null }
  | { do: "point"; at: number | string | null }
  | { do: "tick"; clue: number; on: boolean };

/** A move that the server has not yet confirmed. `sender` and `seq` make it count once. */
interface Unsent {
  case: string;
  sender: string;
  seq: number;
  at: number;
  move: Move;
}

interface Kept {
  file: CaseFile;
  board: Board;
  undo: MarkChange[][];
}

/**
 * `held` is a commit left unjudged, because a miss came before it.
 * `overtaken` is a move on a shared board that somebody else's commit made pointless.
 */
interface Verdict {
  is: "locked" | "missed" | "held" | "overtaken";
  chip: string;
  room: string;
  /** Whose it is, if not the player's own. */
  by?: string;
}

interface ArchiveEntry {
  key: string;
  name: string;
  day: string;
  difficulty: string;
  state: "unsolved" | "solved" | "flawless";
}

interface Opened {
  case: string;
  file: CaseFile;
  board: Board;
  today: string;
  next_case_in: number;
}

interface Answers {
  open: Opened | { case: string; waiting: Lobby };
  moves: { case: string; board: Board };
  hint: { case: string; board: Board; depth: number; steps: Step[] };
  walkthrough: { steps: Step[] };
  archive: { cases: ArchiveEntry[]; earlier: number | null };
  practice: { case: string };
  lesson: { case: string };
  go: object;
  another: { case: string };
}

// Put at the top of sw.js as it is served.
declare const VERSION: string;
declare const FILES: string[];

// One case on the screen: builds its parts, and draws them all from the game and the hand.

/** @import { Client } from "../logic/client.js" */
/** @import { Game } from "../logic/game.js" */
/** @import { Words } from "./caption.js" */
/** @import { Menu } from "./menu.js" */
import { Position } from "../logic/position.js";
import { Caption } from "./caption.js";
import { Clues } from "./clues.js";
import { Company } from "./company.js";
import { byId, setText } from "./dom.js";
import { Guide } from "./guide.js";
import { Hand } from "./hand.js";
import { House } from "./house.js";
import { watchInput } from "./input.js";
import { ofClues, ofName, ofStep } from "./light.js";
import { showVerdict } from "./motion.js";
import { showTroubles } from "./notices.js";
import { watchPresses } from "./presses.js";
import { Tray } from "./tray.js";
import { drawVictory } from "./victory.js";
import {
  ofClueCount,
  ofOthersVerdict,
  ofPenalty,
  ofProgress,
  ofSignal,
  ofTroubles,
  ofVerdicts,
  whyItFailed,
} from "./wording.js";

/** How long a right answer is celebrated before the caption goes back to the pinned clue. */
const GOOD_NEWS_MS = 2200;

export class Screen {
  #root = byId("game");
  #closing = new AbortController();
  #victoryDrawn = "";

  /**
   * @param {Game} game
   * @param {Client} client
   * @param {Menu} menu
   */
  constructor(game, client, menu) {
    const { file } = game;
    this.game = game;
    this.client = client;
    this.menu = menu;
    this.isForNewcomer = client.isNewcomer;
    this.house = new House(file);
    this.tray = new Tray(file);
    this.clues = new Clues(file);
    this.company = new Company(game, this.house, this.clues, this.#closing.signal);
    this.caption = new Caption(file);
    this.guide = new Guide(game, client, this.#attempt.bind(this), () => this.#guideMoved());
    this.hand = new Hand(game, {
      draw: () => this.draw(),
      showCaption: () => this.caption.bringIntoView(),
      announce,
      focusHouse: (chip) => this.#focusHouse(chip),
      focusTray: (chip) => this.tray.chips.get(chip)?.focus(),
    });

    document.title = `${file.name} · Alibi`;
    setText(byId("case-name"), file.name);
    const facts = [file.unranked && "Unranked", file.day, file.difficulty];
    setText(byId("case-day"), facts.filter(Boolean).join(" · "));
    setText(byId("intro"), file.intro);
    this.#root.style.setProperty("--rows", String(file.rows));
    this.#root.style.setProperty("--cols", String(file.cols));
    this.#root.style.setProperty("--clues", String(file.clues.length));
    this.#root.classList.toggle("for-newcomer", this.isForNewcomer);
    this.#root.classList.toggle("in-match", Boolean(game.board.match));
    scrollTo(0, 0);
    this.#listen();
    this.guide.coach();
    this.draw();
  }

  close() {
    this.#closing.abort();
  }

  /** @param {Verdict[]} verdicts */
  update(verdicts) {
    const { hand, game } = this;
    const wasPlaying = this.#root.dataset.phase === "playing";
    if (hand.chosen && game.position.locked.has(hand.chosen)) hand.chosen = null;
    if (wasPlaying && game.isClosed) this.guide.close();
    const own = verdicts.filter(({ by }) => !by);
    if (own.length) this.#tell(own);
    else this.draw();
    // What others do is told beside their names, and interrupts nothing.
    const theirs = verdicts.filter(({ by }) => by).at(-1);
    if (theirs) this.company.tell(ofOthersVerdict(theirs));
    for (const verdict of verdicts) {
      const room = this.house.rooms.get(verdict.room);
      if (room) showVerdict(room, verdict);
    }
    if (wasPlaying && game.isClosed) {
      byId("victory").focus({ preventScroll: true });
      byId("victory").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Verdict[]} verdicts */
  #tell(verdicts) {
    const { hand, guide, game } = this;
    const note = ofVerdicts(verdicts);
    const { match } = game.board;
    if (match?.mode === "race" && note.tone === "bad")
      note.text += ` That adds ${ofPenalty(match)}.`;
    if (verdicts.some(({ is }) => is === "locked")) {
      const { pinned } = game.position;
      if (pinned && game.position.settles(game.file.clues[pinned - 1])) game.pin(null);
      guide.close();
      guide.coach();
    }
    hand.note = guide.step && note.tone === "good" ? null : note;
    this.draw();
    const status = ofProgress(game.position);
    announce([note.lead, note.text, `${status}.`, guide.step?.text].filter(Boolean).join(" "));
    if (note.tone !== "good") return this.caption.bringIntoView();
    setTimeout(() => {
      if (hand.note !== note) return;
      hand.note = null;
      this.draw();
    }, GOOD_NEWS_MS);
  }

  /** @param {string} text */
  warn(text) {
    this.hand.note = { text, tone: "bad" };
    announce(text);
    this.draw();
    this.caption.bringIntoView();
  }

  draw() {
    if (this.#closing.signal.aborted) return;
    const { game, hand, client } = this;
    const { victory } = game.board;
    const phase = !game.isClosed ? "playing" : this.guide.step ? "explaining" : "solved";
    const position = phase === "explaining" ? this.#explained() : game.position;
    const light = phase === "solved" ? ofClues(game.file, []) : this.#light();
    const badNews = hand.note?.tone === "bad" ? hand.note : null;
    this.caption.show(phase === "solved" ? (badNews ?? this.guide.words) : this.#words());
    this.#root.dataset.phase = phase;
    byId("victory").hidden = phase !== "solved";
    this.house.drawProgress(position);
    this.house.reveal(phase === "solved" ? victory : undefined);
    for (const room of this.house.rooms.values()) {
      room.draw(position, light, hand.held, hand.mark);
    }
    this.tray.draw(position, light, hand.chosen);
    this.clues.draw(position, light);
    if (phase !== "explaining") this.company.draw();
    if (game.isClosed) this.#drawVictory();

    setText(byId("signal"), ofSignal(client));
    showTroubles(ofTroubles(client));
    byId("to-today").hidden = client.standsIn || !client.isAwayFromToday;
    byId("undo").ariaDisabled = String(!game.canUndo);
    byId("cross").ariaPressed = String(hand.crossing);
  }

  #listen() {
    const { signal } = this.#closing;
    const { hand, menu } = this;
    watchInput(hand, signal);
    watchPresses(this.game.file, this.house, hand, signal);
    byId("undo").onclick = () => hand.undo();
    byId("cross").onclick = () => hand.toggleCrossing();
    byId("hint").onclick = () => this.guide.offerHint();
    byId("help").onclick = () => menu.rules();
    byId("open-menu").onclick = () => menu.main();
    byId("to-today").onclick = () => menu.play(null);
  }

  #light() {
    const { file, position } = this.game;
    const { held, studied, previewed } = this.hand;
    const name = held ?? studied;
    if (previewed) return ofClues(file, [previewed]);
    if (this.guide.step) return ofStep(file, this.guide.step);
    const pinned = ofClues(file, position.pinned ? [position.pinned] : []);
    if (!name) return pinned;
    // Whoever picks up a chip that the pinned clue names still needs to see its other party.
    return {
      ...ofName(file, name),
      ...(held && pinned.names.has(held) && { names: pinned.names }),
    };
  }

  /** @returns {Words} */
  #words() {
    const { hand, game } = this;
    const { file, position } = game;
    const guiding = this.guide.words;
    if (guiding) return hand.note ? { ...guiding, ...hand.note, lead: hand.note.lead } : guiding;
    if (hand.previewed) return this.#clueWords(hand.previewed);
    if (hand.note) return hand.note;
    if (hand.chosen) {
      const isStaged = position.spots("staged").some(([chip]) => chip === hand.chosen);
      const text = hand.crossing
        ? `Tap the rooms where ${hand.chosen} cannot be.`
        : `Tap the rooms where ${hand.chosen} might be.${isStaged ? " Sure of one? Tap its chip." : ""}`;
      return { text, actions: [{ label: "Done", run: () => hand.putDown() }] };
    }
    if (hand.studied) {
      const text = ofClueCount(hand.studied, ofName(file, hand.studied).clues);
      return { text, actions: file.rooms.includes(hand.studied) ? this.#point(hand.studied) : [] };
    }
    if (position.pinned) return this.#clueWords(position.pinned);
    if (this.client.offline && position.spots("waiting").length) {
      return { lead: "Waiting.", text: "Commits are judged, in order, when the signal is back." };
    }
    if (hand.crossing) {
      return { lead: "Crossing out.", text: "Drag a chip to a room where it cannot be." };
    }
    if (position.spots("staged", "waiting").length) {
      return { text: "Sure of a chip? Tap it in its room to commit. A wrong one is a miss." };
    }
    if (game.isShared && !this.isForNewcomer) {
      return { text: "Tap a clue or a room, then Point to show it to the others." };
    }
    if (position.locked.size) return { text: "Tap a clue to light what it names." };
    if (!this.isForNewcomer) {
      return {
        story: file.intro,
        text: file.unranked || "Tap a clue, or drag a chip into a room.",
      };
    }
    return {
      lead: "Fill the house to unmask the killer.",
      text: `Drag one suspect (round) and one piece of evidence (square) to each room. ${file.unranked ?? ""}`,
      actions: game.board.match
        ? []
        : [{ label: "Teach me", primary: true, run: () => this.#attempt(() => this.menu.teach()) }],
    };
  }

  /** @type {(number: number) => Words} */
  #clueWords(number) {
    const { file, position } = this.game;
    const { kind, text } = file.clues[number - 1];
    const label = position.ticked.has(number) ? "Untick" : "Tick off";
    const actions =
      position.pinned === number
        ? [{ label, run: () => this.hand.tick(number) }, ...this.#point(number)]
        : [];
    return { lead: `Clue ${number}`, text, tone: kind, actions };
  }

  /** @param {number | string} at a clue or a room */
  #point(at) {
    const { game } = this;
    const label = game.position.pointing === at ? "Unpoint" : "Point";
    return game.isShared ? [{ label, run: () => game.togglePointing(at) }] : [];
  }

  /** The board as far as the walkthrough has come. */
  #explained() {
    const blank = { missed: [], staged: [], crossed: [], ticked: [], pinned: null, hints: 0 };
    return new Position(this.game.file, { ...blank, locked: this.guide.placed });
  }

  #drawVictory() {
    const { file, board } = this.game;
    const drawn = JSON.stringify([
      board.victory,
      board.match?.seats,
      board.match?.phase,
      board.match?.has_sequel,
    ]);
    if (drawn === this.#victoryDrawn) return;
    this.#victoryDrawn = drawn;
    drawVictory(file, board, {
      explain: () => this.guide.walkthrough(),
      more: () => this.menu.main(),
      another: () => this.#attempt(() => this.menu.another(file.key)),
    });
  }

  #guideMoved() {
    const { words } = this.guide;
    this.hand.putDown();
    if (!words) return;
    announce(`${words.lead ?? ""} ${words.text}`);
    this.caption.bringIntoView();
  }

  /** @param {string} chip */
  #focusHouse(chip) {
    const rooms = [...this.house.rooms.values()];
    (rooms.find(({ name }) => this.game.position.isOpen(chip, name)) ?? rooms[0]).floor.focus();
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    try {
      await work();
    } catch (error) {
      this.warn(whyItFailed(error));
    }
  }
}

/** @param {string} text */
function announce(text) {
  byId("announcer").textContent = text;
}

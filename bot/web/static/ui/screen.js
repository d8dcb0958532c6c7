// One case on the screen: builds its parts, and draws them all from the game and the hand.

/** @import { Client } from "../logic/client.js" */
/** @import { Game } from "../logic/game.js" */
/** @import { Words } from "./caption.js" */
/** @import { Menu } from "./menu.js" */
import { Position } from "../logic/position.js";
import { Caption } from "./caption.js";
import { Clues } from "./clues.js";
import { afterNextFrame, byId, setAttribute, setText } from "./dom.js";
import { watchDrags } from "./drag.js";
import { Guide } from "./guide.js";
import { Hand } from "./hand.js";
import { House } from "./house.js";
import { watchInput } from "./input.js";
import { ofClues, ofName, ofStep } from "./light.js";
import { showVerdict } from "./motion.js";
import { Tray } from "./tray.js";
import { drawVictory } from "./victory.js";
import { ofClueCount, ofProgress, ofSignal, ofVerdicts, whyItFailed } from "./wording.js";

/** How long a right answer is celebrated before the caption goes back to the pinned clue. */
const GOOD_NEWS_MS = 2200;

export class Screen {
  #root = byId("game");
  #closing = new AbortController();
  #phase = "";
  #isDue = false;
  #victoryDrawn = "";
  #troubleTold = "";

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
    this.house = new House(file);
    this.tray = new Tray(file);
    this.clues = new Clues(file);
    this.caption = new Caption(file);
    this.guide = new Guide(game, client, this.#attempt.bind(this), () => this.#guideMoved());
    this.hand = new Hand(game, {
      draw: () => this.draw(),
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
    this.#root.style.setProperty("--half-of-slots", String(Math.ceil(file.rooms.length / 2)));
    this.#root.dataset.rooms = String(file.rooms.length);
    this.#listen();
    this.guide.coach();
    this.draw();
  }

  close() {
    this.#closing.abort();
  }

  /** @param {Verdict[]} verdicts */
  update(verdicts) {
    if (this.client.trouble !== this.#troubleTold) this.#tellTrouble();
    if (!verdicts.length) return this.draw();
    const { hand, guide, game } = this;
    const note = ofVerdicts(verdicts);
    if (hand.chosen && game.position.locked.has(hand.chosen)) hand.chosen = null;
    if (verdicts.some(({ is }) => is === "locked")) {
      const { pinned } = game.position;
      if (pinned && game.position.settles(game.file.clues[pinned - 1])) game.pin(null);
      guide.close();
      guide.coach();
    }
    hand.note = guide.step && note.tone === "good" ? null : note;
    this.draw();
    for (const verdict of verdicts) {
      const room = this.house.rooms.get(verdict.room);
      if (room) showVerdict(room, verdict);
    }
    const status = ofProgress(game.position);
    announce([note.lead, note.text, `${status}.`, guide.step?.text].filter(Boolean).join(" "));
    if (game.board.victory) byId("victory").focus({ preventScroll: true });
    if (note.tone !== "good") return;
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
  }

  #tellTrouble() {
    if (this.hand.note?.text === this.#troubleTold) this.hand.note = null;
    this.#troubleTold = this.client.trouble;
    if (this.#troubleTold) this.warn(this.#troubleTold);
  }

  /** In play a move shows first. Lighting the board costs more, so it follows a frame later. */
  draw() {
    if (this.#phase !== "playing" || this.game.board.victory) return this.#drawAll();
    if (this.#closing.signal.aborted) return;
    this.house.drawMarks(this.game.position, this.hand.spread);
    if (this.#isDue) return;
    this.#isDue = true;
    afterNextFrame(() => {
      this.#isDue = false;
      this.#drawAll();
    });
  }

  #drawAll() {
    if (this.#closing.signal.aborted) return;
    const { game, hand, client } = this;
    const { victory } = game.board;
    const phase = !victory ? "playing" : this.guide.step ? "explaining" : "solved";
    const position = phase === "explaining" ? this.#explained() : game.position;
    const light = phase === "solved" ? ofClues(game.file, []) : this.#light();
    this.caption.show(
      phase === "solved" ? (hand.note?.tone === "bad" ? hand.note : null) : this.#words(),
    );
    this.#enter(phase);
    this.house.drawMarks(position, hand.spread);
    this.house.drawProgress(position);
    this.house.reveal(phase === "solved" ? victory : undefined);
    for (const room of this.house.rooms.values()) {
      room.illuminate(position, light, hand.held, hand.mark);
    }
    this.tray.draw(position, light, hand.chosen);
    this.clues.draw(position, light);
    if (victory) this.#drawVictory(victory);

    setText(byId("signal"), ofSignal(client.offline, client.unsent));
    byId("to-today").hidden = client.offline || !client.today || client.today === game.file.key;
    setAttribute(byId("undo"), "aria-disabled", !game.canUndo);
    setAttribute(byId("cross"), "aria-pressed", hand.crossing);
  }

  #listen() {
    const { signal } = this.#closing;
    const { hand, menu } = this;
    watchInput(hand, signal);
    watchDrags(this.game.file, this.house, hand, signal);
    byId("undo").onclick = () => hand.undo();
    byId("cross").onclick = () => hand.toggleCrossing();
    byId("hint").onclick = () => this.guide.offerHint();
    byId("help").onclick = () => menu.rules();
    byId("open-menu").onclick = () => menu.main();
    byId("to-today").onclick = () => menu.play(null);
    const refit = () => {
      this.#phase = "";
      this.draw();
    };
    addEventListener("resize", refit, { signal });
  }

  /** @param {string} phase each has its own layout, so the parts are measured again */
  #enter(phase) {
    if (phase === this.#phase) return;
    this.#phase = this.#root.dataset.phase = phase;
    byId("victory").hidden = phase !== "solved";
    this.clues.fit();
    this.house.measure();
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
    if (hand.studied) return { text: ofClueCount(hand.studied, ofName(file, hand.studied).clues) };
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
    if (position.locked.size) return { text: "Tap a clue to light what it names." };
    return {
      text: file.intro,
      tone: "story",
      lead: file.unranked || "Tap a clue to read it. Drag a chip into a room.",
    };
  }

  /** @type {(number: number) => Words} */
  #clueWords(number) {
    const { file, position } = this.game;
    const { kind, text } = file.clues[number - 1];
    const label = position.ticked.has(number) ? "Untick" : "Tick off";
    const actions =
      position.pinned === number ? [{ label, run: () => this.hand.tick(number) }] : [];
    return { lead: `Clue ${number}`, text, tone: kind, actions };
  }

  /** The board as far as the walkthrough has come. */
  #explained() {
    const blank = { missed: [], staged: [], crossed: [], ticked: [], pinned: null, hints: 0 };
    return new Position(this.game.file, { ...blank, locked: this.guide.placed });
  }

  /** @param {Victory} victory */
  #drawVictory(victory) {
    const drawn = JSON.stringify(victory);
    if (drawn === this.#victoryDrawn) return;
    this.#victoryDrawn = drawn;
    drawVictory(this.game.file, this.game.board, victory, {
      explain: () => this.guide.walkthrough(),
      another: () => this.menu.main(),
    });
  }

  #guideMoved() {
    const { words, step } = this.guide;
    this.hand.putDown();
    if (!words || !step) return;
    announce(`${words.lead} ${words.text}`);
    if (step.clues.length) this.clues.bringIntoView(step.clues[0]);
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
  afterNextFrame(() => {
    byId("announcer").textContent = text;
  });
}

// The line between the board and the clues, which says what is in focus or what just happened.

/** @import { Child } from "./dom.js" */
import { button, byId, fill, icon, make } from "./dom.js";
import { sentences } from "./pieces.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [icon] shown in place of the label
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 *
 * @typedef {object} Words
 * @property {string} text
 * @property {string} [lead] a word or two before it
 * @property {string} [story] the case's opening, above it
 * @property {string} [tone] a kind of clue, or "good", "bad" or "guide"
 * @property {Action[]} [actions]
 */

export class Caption {
  #element = byId("caption");
  #sentence;
  #shown = "";
  /** @type {Action[]} */
  #actions = [];

  /** @param {CaseFile} file */
  constructor(file) {
    this.#sentence = sentences(file);
  }

  /** @param {Words | null} words */
  show(words) {
    this.#actions = words?.actions ?? [];
    const shown = JSON.stringify(words);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#element.hidden = !words;
    if (!words) return;
    const { text, lead, story, tone = "plain" } = words;
    const focused = this.#element.contains(document.activeElement) && document.activeElement;
    const buttons = this.#actions.map((action, n) => this.#button(action, n));
    const opening = story && make("span.story", story);
    const body = make("p", opening, lead && make("strong", lead), " ", this.#sentence(text));
    this.#element.className = `remark ${tone}`;
    fill(this.#element, body, buttons.length > 0 && make("div.actions", ...buttons));
    if (!focused) return;
    const enabled = buttons.filter((each) => !each.disabled);
    (enabled.find((each) => each.ariaLabel === focused.ariaLabel) ?? enabled.at(-1))?.focus();
  }

  bringIntoView() {
    this.#element.scrollIntoView({ block: "nearest" });
  }

  /** @type {(action: Action, n: number) => HTMLButtonElement} */
  #button(action, n) {
    const classes = action.icon ? ".round" : action.primary ? ".pill.primary" : ".pill";
    /** @type {Child} */
    const label = action.icon ? icon(action.icon) : action.label;
    const element = button(classes, label, () => this.#actions[n].run(), action.label);
    element.disabled = Boolean(action.disabled);
    return element;
  }
}

// The address and the Back button. The bare address is always today's case, so a bookmark is too.
// Any other case is named in it, so a reload stays there.

/** @import { Client } from "../logic/client.js" */

/** @param {string | null} key */
const addressOf = (key) => (key ? `?case=${encodeURIComponent(key)}` : location.pathname);
const namedCase = () => new URLSearchParams(location.search).get("case");

export class Address {
  #client;
  /** @type {HTMLDialogElement | null} the sheet that has the newest entry in the history */
  #sheet = null;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    window.addEventListener("popstate", () => this.#moved());
  }

  /** @param {string | null} linked the case of the link that opened the page */
  start(linked) {
    const key = linked ?? namedCase();
    history.replaceState(null, "", addressOf(key)); // which drops the link's token
    this.#client.open(key);
  }

  /** @param {string | null} key */
  goTo(key) {
    history[this.#sheet ? "replaceState" : "pushState"](null, "", addressOf(key));
    this.#sheet = null;
    this.#client.open(key);
  }

  /** Follows the client, as when midnight makes the case on show yesterday's. */
  update() {
    const { wanted, today } = this.#client;
    const key = wanted === today ? null : wanted;
    if (key !== namedCase()) history.replaceState(null, "", addressOf(key));
  }

  /**
   * An open sheet is a step in the history, so that Back closes it and does nothing else.
   * @param {HTMLDialogElement} sheet
   */
  enterSheet(sheet) {
    history.pushState(null, "");
    this.#sheet = sheet;
    sheet.onclose = () => this.#sheet && history.back();
  }

  #moved() {
    if (location.hash) return location.reload(); // a new link, opened in this same tab
    const sheet = this.#sheet;
    if (!sheet) return this.#client.open(namedCase());
    this.#sheet = null;
    sheet.close();
    this.update();
  }
}

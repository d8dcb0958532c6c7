// What the player must not miss, above the house. It outlasts a move, and a change of case.

import { button, byId, icon, make } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const troubles = new Map();

/** @param {HTMLElement} notice */
function post(notice) {
  byId("notices").append(notice);
  notice.scrollIntoView({ block: "nearest" });
  return notice;
}

/**
 * Stays until it is dismissed.
 * @param {{lead?: string, text: string, tone?: string}} words
 */
export function notify({ lead, text, tone = "bad" }) {
  const dismiss = button(".round", icon("apart"), () => notice.remove(), "Dismiss");
  const words = make("p", lead && make("strong", lead), ` ${text}`);
  const notice = post(make(`div.remark.${tone}`, words, dismiss));
}

/**
 * Each stays for as long as it is among these.
 * @param {string[]} texts
 */
export function showTroubles(texts) {
  for (const [text, notice] of troubles) {
    if (texts.includes(text)) continue;
    notice.remove();
    troubles.delete(text);
  }
  for (const text of texts) {
    if (!troubles.has(text)) troubles.set(text, post(make("div.remark.bad", make("p", text))));
  }
}

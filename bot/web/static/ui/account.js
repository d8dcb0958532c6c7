// What the menu offers about the account, and the question before switching to another.

/** @import { Client } from "../logic/client.js" */
/** @import { Session } from "../logic/session.js" */
/** @import { Child } from "./dom.js" */
import { cueBelow } from "./below.js";
import { button, make } from "./dom.js";
import { count } from "./pieces.js";

/**
 * @typedef {object} Sheet
 * @property {(title: string, ...body: Child[]) => void} show
 * @property {(work: () => Promise<unknown>) => unknown} attempt which tells of a failure
 * @property {(title: string, detail: string, action: () => unknown) => HTMLElement} row
 */

/** @type {(client: Client, session: Session, sheet: Sheet) => HTMLElement[]} */
export function accountRows(client, session, sheet) {
  const name = client.player?.name;
  return [
    sheet.row("Use another browser", "Get a link that signs you in there", () =>
      sheet.attempt(async () => showLink(await session.linkForAnotherBrowser(), sheet)),
    ),
    sheet.row("Sign out", name ? `Playing as ${name}` : "", () =>
      confirmSignOut(client, session, sheet),
    ),
  ];
}

/** @type {(link: string, sheet: Sheet) => void} */
function showLink(link, sheet) {
  const field = /** @type {HTMLInputElement} */ (make("input.link"));
  Object.assign(field, { value: link, readOnly: true, ariaLabel: "Your link" });
  field.onfocus = () => field.select();
  const copy = button(".pill.primary", "Copy link", async () => {
    try {
      await navigator.clipboard.writeText(link);
      copy.textContent = "Copied";
    } catch {
      field.focus();
      copy.textContent = "Copy it from the box";
    }
  });
  sheet.show(
    "Use another browser",
    make("p", "Paste this there within the hour. It works once, and whoever uses it plays as you."),
    field,
    make("div.actions", copy),
  );
}

/** @type {(client: Client, session: Session, sheet: Sheet) => void} */
function confirmSignOut(client, session, sheet) {
  /** @param {boolean} everywhere */
  const signOut = (everywhere) => () =>
    sheet.attempt(async () => {
      await session.signOut(everywhere);
      const where = everywhere ? " everywhere" : "";
      client.end(`You have signed out${where}, and this device has forgotten your boards.`);
    });
  const { unsent } = client;
  sheet.show(
    "Sign out?",
    make(
      "p",
      "This device will forget your boards. They stay in Discord, and so does your streak.",
    ),
    unsent > 0 && make("p.warning", `${count(unsent, "move")} not yet sent will be lost.`),
    make(
      "div.actions",
      button(".pill.primary", "Sign out here", signOut(false)),
      button(".pill", "Sign out everywhere", signOut(true)),
    ),
  );
}

/**
 * Closing the dialog in any other way is a no.
 * @type {(held: string, linked: string) => Promise<boolean>}
 */
export function askToSwitch(held, linked) {
  const dialog = /** @type {HTMLDialogElement} */ (make("dialog.sheet"));
  const [here, other] = [held || "one player", linked || "another player"];
  const actions = make(
    "div.actions",
    button(".pill.primary", held ? `Stay as ${held}` : "Stay", () => dialog.close()),
    button(".pill", `Switch to ${other}`, () => dialog.close("switch")),
  );
  const words = `This browser is signed in as ${here}, and the link is for ${other}.`;
  dialog.ariaLabel = "Switch player?";
  dialog.append(
    make("div.top", make("h2", dialog.ariaLabel)),
    make("div.body", make("p", words), actions),
    cueBelow(dialog, {}).element,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "switch");
    };
  });
}

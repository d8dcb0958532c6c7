// Starts the page: joins the client to the screen, and both to the browser's events.

import { Client } from "./logic/client.js";
import { Shelf } from "./logic/device.js";
import { Session } from "./logic/session.js";
import { askToSwitch } from "./ui/account.js";
import { byId } from "./ui/dom.js";
import { Menu } from "./ui/menu.js";
import { Screen } from "./ui/screen.js";

const NOTHING_KEPT = "There is no connection. The case will open as soon as there is one.";

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // the player has forbidden it
  }
}

/** @param {string} words */
function showGate(words) {
  screen?.close();
  screen = null;
  menu.close();
  byId("game").hidden = true;
  byId("gate").hidden = false;
  byId("gate-words").textContent = words;
}

/**
 * The case is kept in the tab's history and not in its address. So a reload stays with it, past
 * midnight too, while a bookmark always opens today's.
 * @param {string | null} key
 */
function goTo(key) {
  history.pushState({ case: key }, "");
  client.open(key);
}

/** @type {Screen | null} */
let screen = null;
const session = new Session(location.hash, askToSwitch);
const client = new Client(session, new Shelf(storage()), {
  opened(game) {
    history.replaceState({ case: game.file.key }, "");
    byId("gate").hidden = true;
    byId("game").hidden = false;
    screen?.close();
    screen = new Screen(game, client, menu);
  },
  changed(verdicts) {
    if (client.game) screen?.update(verdicts);
    else if (client.offline) showGate(client.trouble || NOTHING_KEPT);
  },
  refused: (reason) => (screen ? screen.warn(reason) : showGate(reason)),
  signedOut: showGate,
});
const menu = new Menu(client, session, goTo);

const first = session.linkedCase ?? history.state?.case ?? null;
history.replaceState({ case: first }, "", location.pathname); // which drops the link's token
client.open(first);

window.addEventListener("popstate", ({ state }) => {
  if (location.hash)
    location.reload(); // a new link, opened in this same tab
  else client.open(state?.case ?? null);
});
addEventListener("online", () => client.refresh());
addEventListener("offline", () => client.disconnect());
document.addEventListener("visibilitychange", () => document.hidden || client.refresh());
navigator.serviceWorker?.register("sw.js").catch(() => {}); // without one, a reload needs a network

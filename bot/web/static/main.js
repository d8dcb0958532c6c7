// Joins the client to the screen, and both to the browser's events.

import { Client } from "./logic/client.js";
import { Shelf } from "./logic/device.js";
import { Session } from "./logic/session.js";
import { askToSwitch } from "./ui/account.js";
import { Address } from "./ui/address.js";
import { cueBelow } from "./ui/below.js";
import { byId } from "./ui/dom.js";
import { guardDoubleTaps } from "./ui/double-taps.js";
import { hideLobby, showLobby } from "./ui/lobby.js";
import { Menu } from "./ui/menu.js";
import { notify, showTroubles } from "./ui/notices.js";
import { Screen } from "./ui/screen.js";
import { ofVerdicts } from "./ui/wording.js";

const NOTHING_KEPT = "There is no connection. The case will open as soon as there is one.";

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // the player has forbidden it
  }
}

function hideGame() {
  screen?.close();
  screen = null;
  menu.close();
  byId("game").hidden = true;
  byId("notices").replaceChildren();
  showTroubles([]);
}

/** @param {string} words */
function showGate(words) {
  hideGame();
  hideLobby();
  byId("gate").hidden = false;
  byId("gate-words").textContent = words;
}

/** @type {Screen | null} */
let screen = null;
const session = new Session(location.hash, askToSwitch);
const client = new Client(session, new Shelf(storage()), {
  waiting(key, lobby) {
    hideGame();
    byId("gate").hidden = true;
    // If it is refused, somebody else has pressed Go, and the countdown is on its way.
    const go = () => client.ask("go", { case: key }).catch(() => client.refresh());
    showLobby(lobby, { go, leave: () => menu.play(null) });
  },
  opened(game) {
    hideLobby();
    byId("gate").hidden = true;
    byId("game").hidden = false;
    screen?.close();
    screen = new Screen(game, client, menu);
  },
  changed(verdicts) {
    address.update();
    if (client.game) screen?.update(verdicts);
    else if (client.offline) showGate(client.trouble || NOTHING_KEPT);
  },
  judged(name, verdicts) {
    const words = ofVerdicts(verdicts);
    notify({ ...words, lead: `${name}: ${words.lead ?? ""}` });
  },
  notOpened: (reason) => notify({ text: reason }),
  refused: (reason) => (screen ? screen.warn(reason) : showGate(reason)),
  signedOut: showGate,
});
const address = new Address(client);
const menu = new Menu(client, session, address);
const cue = cueBelow(document.documentElement, { ".room": "room", "#clues .clue": "clue" });
byId("game").after(cue.element);
guardDoubleTaps();
address.start(session.linkedCase);

addEventListener("beforeunload", (event) => client.holdsUnsaved && event.preventDefault());
addEventListener("online", () => client.refresh());
addEventListener("offline", () => client.disconnect());
document.addEventListener("visibilitychange", () => document.hidden || client.refresh());
navigator.serviceWorker?.register("sw.js").catch(() => {}); // without one, a reload needs a network

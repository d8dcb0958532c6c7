// Where a racer waits for Go, and watches the countdown.

import { avatar, nameOf } from "./company.js";
import { button, byId, fill, make, setText } from "./dom.js";

/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

/**
 * @param {Lobby} lobby
 * @param {{go: () => unknown, leave: () => unknown}} actions
 */
export function showLobby(lobby, { go, leave }) {
  const status = make("p.status");
  status.role = "status";
  const racers = lobby.seats.map(({ here }, n) =>
    make("li", avatar(lobby, n), nameOf(lobby, n), !here && make("small", "not here yet")),
  );
  const number = make("p.countdown");
  const parts = {
    lobby: ["All here? Any racer can start the countdown.", button(".pill.primary", "Go", go)],
    countdown: ["Get ready…", number],
  }[String(lobby.phase)] ?? ["That race was called off.", button(".pill", "Today’s case", leave)];
  status.append(parts[0]);
  hideLobby();
  byId("lobby").hidden = false;
  const heading = make("h1", lobby.heading);
  fill(byId("lobby"), heading, make("p", lobby.rules), make("ul", ...racers), status, parts[1]);
  const { zero } = lobby;
  if (!zero) return;
  const tick = () => setText(number, String(Math.max(1, Math.ceil((zero - Date.now()) / 1000))));
  timer = setInterval(tick, 100);
  tick();
}

export function hideLobby() {
  clearInterval(timer);
  byId("lobby").hidden = true;
}

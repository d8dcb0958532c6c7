import { byId } from "./dom.js";

const socket = new WebSocket(`ws://${location.host}/socket`);
const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
const waiting = [];

export const listeners = { screen() {} };

export function notify(text) {
  Object.assign(byId("notice"), { textContent: text ?? "", hidden: !text });
}

/** Requests are answered in order. Resolves to the answer, which may be `{error}`. */
export async function ask(request) {
  document.body.ariaBusy = "true";
  await opened;
  socket.send(JSON.stringify(request));
  const answer = await new Promise((resolve) => waiting.push(resolve));
  document.body.ariaBusy = String(waiting.length > 0);
  if (request.do !== "suggest") notify(answer.error);
  return answer;
}

socket.addEventListener("message", (event) => {
  const { screen, answer } = JSON.parse(event.data);
  listeners.screen(screen);
  if (answer) waiting.shift()(answer);
});

socket.addEventListener("close", () => notify("The demo has stopped. Start it again and reload."));

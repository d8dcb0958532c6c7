import { byId } from "./dom.js";

const TIME = { hour: "numeric", minute: "2-digit" };
const STYLES = {
  t: TIME,
  T: { ...TIME, second: "2-digit" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  clock: { weekday: "short", month: "short", day: "numeric", ...TIME },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en-US");
const absolute = Object.fromEntries(
  Object.entries(STYLES).map(([style, options]) => [
    style,
    new Intl.DateTimeFormat("en-US", { ...options, timeZone: "America/New_York" }),
  ]),
);

let lead = 0;

export function setClock(unix) {
  lead = unix - Date.now() / 1000;
  showTimes();
}

function format(unix, style) {
  if (style !== "R") return absolute[style].format(unix * 1000);
  const seconds = unix - Date.now() / 1000 - lead;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return relative.format(Math.round(seconds / size), unit);
}

function showTimes() {
  byId("clock").textContent = format(Date.now() / 1000 + lead, "clock");
  for (const time of document.querySelectorAll("time:empty, time[data-style=R]")) {
    time.textContent = format(Number(time.dataset.unix), time.dataset.style);
  }
}

setInterval(showTimes, 1000);

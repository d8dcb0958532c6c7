import "./composer.js";
import { setClock } from "./clock.js";
import { avatar, byId, el } from "./dom.js";
import { renderMessage } from "./messages.js";
import { ask, listeners } from "./socket.js";

const SIGNS = { channel: "#", thread: "↳", dm: "@" };
const NEAR_THE_END = 120;
const BUTTON_ROW = 40;
const BURST_MS = 1500;
const scroller = byId("scroller");
const log = byId("messages");
let current = null;
let sidebarShown = "";
let justActed = false;
let burst = { article: log, until: 0 }; // the first of several messages that arrive together

const toEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;

function look(person, place) {
  document.body.classList.remove("menu-open");
  return ask({ do: "look", person, place });
}

function entry(sign, name, unread, isCurrent, onclick) {
  const badge = unread > 0 && el("span.badge", { title: `${unread} unread` }, String(unread));
  const label = el("span.label", {}, name);
  return el("button", { ariaCurrent: String(isCurrent), onclick }, sign, label, badge);
}

function showSidebar({ server, person, place, places, people }) {
  // Rebuilding it for nothing would swallow a click that is under way.
  const shown = JSON.stringify([person, place, places, people]);
  if (shown === sidebarShown) return;
  sidebarShown = shown;
  byId("server").textContent = server;
  byId("places").replaceChildren(
    ...places.map(({ id, name, kind, unread }) => {
      const sign = el(`span.sign.${kind}`, { ariaHidden: "true" }, SIGNS[kind]);
      const label = kind === "dm" ? `DMs with ${name}` : name;
      return entry(sign, label, unread, id === place.id, () => look(person, id));
    }),
  );
  byId("people").replaceChildren(
    ...people.map(({ name, unread }) =>
      entry(avatar(name), name, unread, name === person, () => look(name, place.id)),
    ),
  );
  byId("place").textContent = `${SIGNS[place.kind]} ${place.name}`;
  byId("topic").textContent = place.topic;
  byId("person").replaceChildren(avatar(person), person);
  byId("line").placeholder = `Message as ${person}, or type /`;
  byId("menu").classList.toggle("unread", places.some((each) => each.unread));
  history.replaceState(null, "", `#${person}/${place.id}`);
}

/** Returns the first message that is new. */
function showMessages({ order, messages }) {
  const kept = new Set(order);
  for (const article of [...log.children]) if (!kept.has(article.id)) article.remove();
  let firstNew = null;
  for (const message of messages) {
    const [old, fresh] = [byId(message.id), renderMessage(message)];
    if (old) old.replaceWith(fresh);
    else log.append(fresh);
    if (!old) firstNew ??= fresh;
  }
  return firstNew;
}

/** Go to the end, but never past the beginning of what there is to read. */
function reveal(article) {
  burst = { article, until: Date.now() + BURST_MS };
  scroller.scrollTop = article === log.firstChild ? 0 : article.offsetTop;
}

listeners.screen = (screen) => {
  const moved = screen.person !== current?.person || screen.place.id !== current?.place.id;
  const unread = current?.places.find(({ id }) => id === screen.place.id)?.unread;
  const gap = toEnd();
  const wasAtEnd = gap < NEAR_THE_END;
  if (moved) log.replaceChildren();
  current = screen;
  showSidebar(screen);
  const firstNew = showMessages(screen);
  setClock(screen.now);
  // As in Discord, a view at the end stays there through an edit, and one's own answer goes there.
  if (!firstNew && wasAtEnd) scroller.scrollTop = scroller.scrollHeight - scroller.clientHeight - gap;
  if (!firstNew) return;
  if (moved) reveal([...log.children].at(-(unread || 1)) ?? firstNew);
  else if (justActed && firstNew.matches(".private")) scroller.scrollTop = scroller.scrollHeight;
  else if (justActed) reveal(firstNew);
  else if (burst.article.isConnected && Date.now() < burst.until) reveal(burst.article);
  else if (wasAtEnd) reveal(firstNew);
  justActed = false;
};

for (const type of ["click", "submit"]) addEventListener(type, () => (justActed = true), true);
scroller.addEventListener("wheel", () => (justActed = false), { passive: true });

const offerMore = () => (byId("more").hidden = toEnd() < BUTTON_ROW);
scroller.addEventListener("scroll", offerMore);
for (const box of [log, scroller]) new ResizeObserver(offerMore).observe(box);
byId("more").addEventListener("click", () => (scroller.scrollTop = scroller.scrollHeight));

log.addEventListener("click", ({ target }) => {
  target.closest(".spoiler")?.classList.add("shown");
  const place = target.closest("[data-place]")?.dataset.place;
  if (place) look(current.person, place);
});

byId("skips").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  document.body.classList.remove("menu-open");
  const { seconds } = target.dataset;
  ask(seconds ? { do: "skip", seconds: Number(seconds) } : { do: "midnight" });
});

for (const id of ["menu", "person", "scrim"]) {
  byId(id).addEventListener("click", () => document.body.classList.toggle("menu-open"));
}

const [, person = "", place = ""] = location.hash.match(/^#(\w+)\/(\d+)$/) ?? [];
look(person, place);

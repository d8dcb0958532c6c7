import { interact } from "./dialogs.js";
import { byId, el } from "./dom.js";
import { ask } from "./socket.js";

const input = byId("line");
const list = byId("offers");
let offers = [];
let marked = -1;

function show(next, mark = -1) {
  [offers, marked] = [next, mark];
  list.hidden = !offers.length;
  list.replaceChildren(
    ...offers.map(({ label, detail, line }, index) =>
      el(
        "button.option",
        { type: "button", role: "option", ariaSelected: String(index === marked), onclick: () => type(line) },
        el("span", {}, el("span.label", {}, label), detail && el("small", {}, detail)),
      ),
    ),
  );
  list.children[marked]?.scrollIntoView({ block: "nearest" });
}

function type(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  suggest();
}

async function suggest() {
  const line = input.value;
  const answer = line.startsWith("/") ? await ask({ do: "suggest", line }) : {};
  if (input.value === line) show(answer.offers ?? []);
}

input.addEventListener("input", suggest);
byId("commands").addEventListener("click", () => type("/"));
byId("scroller").addEventListener("click", () => show([]));

input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  // Enter on a half-typed command name completes it; anywhere else it sends what is typed.
  const isPartial = offers[0]?.label.startsWith("/") && !offers.some((o) => o.label === input.value);
  if (!offers.length) return;
  if (step) show(offers, Math.min(Math.max(marked + step, 0), offers.length - 1));
  else if (event.key === "Escape") show([]);
  else if (event.key === "Tab" || (event.key === "Enter" && (marked >= 0 || isPartial))) {
    type(offers[Math.max(marked, 0)].line);
  } else return;
  event.preventDefault();
});

byId("composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  const line = input.value;
  if (!line.trim()) return;
  input.value = "";
  show([]);
  const { error } = await interact({ do: "send", line });
  if (error) input.value ||= line;
});

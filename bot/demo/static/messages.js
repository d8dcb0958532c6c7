import { choose, interact } from "./dialogs.js";
import { avatar, el } from "./dom.js";
import { ask } from "./socket.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

// The only markup on the page comes from bot/demo/markdown.py, which escapes all text.
const prose = (kind, html) => html && el(`div.prose.${kind}`, { innerHTML: html });

export function renderMessage(message) {
  const { id } = message;
  const time = el("time");
  Object.assign(time.dataset, { unix: message.time, style: "t" });
  const dismiss = el("button", { onclick: () => ask({ do: "dismiss", message: id }) }, "Dismiss");
  return el(
    `article.${message.isPrivate ? "private" : ""}.${message.pingsYou ? "pinged" : ""}`,
    { id },
    message.cause && el("small.cause", {}, message.cause),
    message.isBot ? el("img.avatar", { src: "/static/icon.svg", alt: "" }) : avatar(message.author),
    el("header", {}, el("b", {}, message.author), message.isBot && el("span.app", {}, "APP"), time),
    message.isThinking && el("small", {}, "Alibi is thinking…"),
    prose("content", message.html),
    message.embeds.map(renderEmbed),
    message.rows.map((row) => el("div.row", {}, row.map((control) => renderControl(id, control)))),
    el("div.row", {}, message.reactions.map((reaction) => renderReaction(id, reaction))),
    message.isPrivate && el("small.only-you", {}, "Only you can see this · ", dismiss),
  );
}

function renderEmbed(embed) {
  const element = el(
    "section.embed",
    {},
    embed.author && el("b", {}, embed.author),
    prose("title", embed.title),
    prose("description", embed.description),
    embed.fields.map(([name, value]) => el("div", {}, prose("name", name), prose("value", value))),
    embed.picture && el("img", embed.picture),
    embed.footer && el("small", {}, embed.footer),
  );
  element.style.borderLeftColor = embed.colour;
  return element;
}

function renderControl(message, control) {
  const disabled = Boolean(control.disabled);
  if (control.type === BUTTON) {
    const onclick = control.url
      ? () => window.open(control.url, "_blank", "noopener")
      : () => interact({ do: "press", message, control: control.custom_id });
    return el(
      `button.control.${STYLES[control.style] ?? ""}`,
      { disabled, onclick },
      control.emoji && el("span.icon", {}, control.emoji.name),
      control.label && el("span.label", {}, control.label),
      control.url && el("span", { ariaHidden: "true" }, "↗"),
    );
  }
  const chosen = control.options
    .filter((option) => option.default)
    .map((option) => `${option.emoji?.name ?? ""} ${option.label}`);
  return el(
    `button.select.${chosen.length ? "" : "empty"}`,
    { disabled, title: control.placeholder, ariaHasPopup: "listbox", onclick: () => choose(message, control) },
    el("span.label", {}, chosen.join(", ") || control.placeholder),
  );
}

function renderReaction(message, { emoji, count, isYours }) {
  const onclick = () => ask({ do: "react", message, emoji, on: !isYours });
  return el("button.reaction", { ariaPressed: String(isYours), onclick }, `${emoji} ${count}`);
}

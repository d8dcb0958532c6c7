import { byId, el } from "./dom.js";
import { ask } from "./socket.js";

const dialog = byId("dialog");

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

function open(title, body, action, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submit();
  };
  const cancel = el("button.control", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const footer = el("footer", {}, cancel, action);
  dialog.replaceChildren(el("form", { onsubmit }, el("h2", {}, title), body, footer));
  dialog.showModal();
}

/** Asks the bot, and opens the modal if that is its answer. */
export async function interact(request) {
  const answer = await ask(request);
  if (answer.modal) fillIn(answer);
  return answer;
}

export function choose(message, select) {
  const { min_values: least = 1, max_values: most = 1 } = select;
  const chosen = new Set(select.options.filter((o) => o.default).map((o) => o.value));
  const done = el("button.control.primary", { hidden: most === 1, disabled: chosen.size < least }, "Done");
  const toggle = (event, value) => {
    if (most === 1) chosen.clear();
    if (!chosen.delete(value)) chosen.add(value);
    event.currentTarget.ariaSelected = String(chosen.has(value));
    done.disabled = chosen.size < least || chosen.size > most;
    if (most === 1) done.form.requestSubmit();
  };
  const options = select.options.map(({ label, value, emoji, description }) =>
    el(
      "button.option",
      {
        type: "button",
        role: "option",
        ariaSelected: String(chosen.has(value)),
        onclick: (event) => toggle(event, value),
      },
      emoji && el("span.icon", {}, emoji.name),
      el("span", {}, el("span.label", {}, label), description && el("small", {}, description)),
    ),
  );
  const list = el("div", { role: "listbox", ariaMultiSelectable: String(most > 1) }, options);
  open(select.placeholder, list, done, () =>
    interact({ do: "choose", message, control: select.custom_id, values: [...chosen] }),
  );
}

function fillIn({ modal, interaction }) {
  const labels = modal.components.map((row) => {
    const field = row.component;
    const input = el(field.style === 2 ? "textarea" : "input", {
      name: field.custom_id,
      value: field.value ?? "",
      placeholder: field.placeholder ?? "",
      required: field.required !== false,
      maxLength: field.max_length ?? 4000,
    });
    return el("label", {}, row.label, input);
  });
  open(modal.title, el("div", {}, labels), el("button.control.primary", {}, "Submit"), () => {
    const values = Object.fromEntries(new FormData(dialog.firstChild));
    interact({ do: "submit", interaction, values });
  });
}

export const byId = (id) => document.getElementById(id);

/** `el("button.primary", {onclick}, "Play")`. Strings become text; empty children are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function avatar(name) {
  const element = el("span.avatar", { ariaHidden: "true" }, name[0]);
  element.style.background = `hsl(${name.charCodeAt(0) * 47} 42% 42%)`;
  return element;
}

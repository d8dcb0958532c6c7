// Reading keys. Arrows move among rooms, chips and clues as they lie on the screen.

const DIRECTIONS = /** @type {Record<string, [number, number]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});
const STOPS = "#game :is(.floor, #tray .chip, .clue, #tools button:enabled)";

/**
 * A key's name in lower case. In another alphabet, a letter key goes by its place on the keyboard.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  const isForeign = /^(\P{ASCII}+|Process|Dead)$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, isShown: width > 0 };
}

/** @param {KeyboardEvent} event */
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  const focused = document.activeElement;
  const from = focused?.closest(".room")?.querySelector(".floor") ?? focused?.closest(STOPS);
  if (!direction || !from) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const here = centre(from);
  let best = { cost: Infinity, element: from };
  for (const element of document.querySelectorAll(STOPS)) {
    const there = centre(element);
    const [x, y] = [there.x - here.x, there.y - here.y];
    const ahead = x * dx + y * dy;
    const cost = ahead + 3 * Math.abs(x * dy + y * dx);
    if (there.isShown && ahead > 8 && cost < best.cost) best = { cost, element };
  }
  /** @type {HTMLElement} */ (best.element).focus();
}

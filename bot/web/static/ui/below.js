// A button at the foot of whatever scrolls, which says how much more there is.

import { button, fill, icon, make } from "./dom.js";
import { count } from "./pieces.js";

const ROUNDING_PX = 1;

/**
 * @param {HTMLElement} scroller
 * @param {Record<string, string>} nouns for the things to count, by their selectors
 */
export function cueBelow(scroller, nouns) {
  const isPage = scroller === document.documentElement;
  const onward = () => scroller.scrollBy({ top: scroller.clientHeight * 0.7, behavior: "smooth" });
  const cue = button("", "", onward);
  const element = make("div.below", cue);

  function update() {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    const seen = isPage ? innerHeight : clientHeight;
    element.hidden = scrollHeight - scrollTop - seen <= ROUNDING_PX;
    if (element.hidden) return;
    const edge = cue.getBoundingClientRect().top;
    const counted = Object.entries(nouns).flatMap(([selector, noun]) => {
      const boxes = [...scroller.querySelectorAll(selector)].map((it) =>
        it.getBoundingClientRect(),
      );
      const { length } = boxes.filter(({ y, height }) => y + height / 2 > edge);
      return length ? count(length, `more ${noun}`) : [];
    });
    const words = counted[0] ?? "More below";
    if (words !== cue.textContent) fill(cue, icon("on"), words);
  }

  fill(cue, icon("on"), "More below");
  (isPage ? window : scroller).addEventListener("scroll", update);
  window.addEventListener("resize", update);
  new ResizeObserver(update).observe(scroller);
  return { element, update };
}

// Evaluated in the page. Lists whatever a player could not see or reach at this size: anything cut
// off, overprinted, covered, too small to hit, or out of view with nothing to say so.
(async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = new Set();
  const page = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const name = (it) => (it.ariaLabel ?? it.textContent).trim().slice(0, 30);
  const fault = (what, ...things) => faults.add(`${what}: ${things.map(name).join(" / ")}`);
  const boxOf = (element) => element.getBoundingClientRect();
  const slack = Number.parseFloat(getComputedStyle(page).fontSize) / 8;
  const holds = (outer, inner) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) <= slack &&
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= slack;
  const cue = all(".below button").find((it) => it.checkVisibility());
  const counts = (element) =>
    element.checkVisibility() && !element.closest(".unseen, .below, #ghost");

  // Ink is each face and each line of text. A line's box is taller than its letters.
  const ink = all(".face")
    .filter(counts)
    .map((element) => ({ element, node: element, box: boxOf(element) }));
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(".face") || !counts(element)) continue;
    range.selectNode(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      const box = new DOMRect(x, y + height * 0.2, width, height * 0.6);
      if (width > 1) ink.push({ element, node, box });
    }
  }
  const controls = all("button").filter(counts);
  const things = [...ink, ...controls.map((element) => ({ element, box: boxOf(element) }))];

  ink.sort((a, b) => a.box.top - b.box.top);
  for (const [n, a] of ink.entries()) {
    for (let m = n + 1; ink[m]?.box.top < a.box.bottom - 1; m++) {
      const b = ink[m];
      const shared = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const areNames = a.element.matches(".name") && b.element.matches(".name");
      if (a.node !== b.node && shared > (areNames ? -2 : 1)) fault("overprinted", a.node, b.node);
    }
  }

  const view = new DOMRect(0, 0, page.clientWidth, page.clientHeight);
  const scroller = scope === document.body ? page : scope;
  if (scroller.scrollWidth > scroller.clientWidth) faults.add("it scrolls sideways");
  const frames = all("*").filter(
    (it) => it.matches("button, .room, #caption") || getComputedStyle(it).overflow !== "visible",
  );
  const frameBoxes = new Map(frames.map((it) => [it, boxOf(it)]));
  const end = scroller === page ? view.bottom : boxOf(scope).bottom;
  for (const { element, node = element, box } of things) {
    for (let it = element; it; it = it.parentElement) {
      if (frameBoxes.has(it) && !holds(frameBoxes.get(it), box)) fault("cut off or spilt", node);
    }
    if (box.left < -1 || box.right > view.right + 1) fault("off to the side", node);
    if (box.bottom > end + 1 && !(cue && holds(view, boxOf(cue)))) fault("below, unsaid", node);
  }
  for (const it of controls) {
    if (Math.min(boxOf(it).width, boxOf(it).height) < 23.9) fault("too small to hit", it);
  }
  const [, said, noun] = /(\d+) more (clue|room)/.exec(cue?.textContent) ?? [];
  const middle = (it) => boxOf(it).y + boxOf(it).height / 2;
  const under = said && all(`#game .${noun}`).filter((it) => middle(it) > boxOf(cue).top);
  if (said && Number(said) !== under.length) fault(`${under.length} are below`, cue);

  // Every control must take a tap somewhere on the way down. A floor is tapped between its chips.
  const start = scroller.scrollTop;
  if (cue) cue.hidden = true; // as it is at the end, and a scroll moves anything out from under it
  const unreached = new Set(controls.filter((it) => !it.matches(".floor")));
  for (let top = 0; top < scroller.scrollHeight; top += view.height / 2) {
    scroller.scrollTop = top;
    for (const it of unreached) {
      const { x, y, width, height } = boxOf(it);
      if (it.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
        unreached.delete(it);
      }
    }
  }
  scroller.scrollTop = start;
  if (cue) cue.hidden = false;
  for (const it of unreached) fault("covered", it);
  return [...faults];
})();

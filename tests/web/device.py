"""Works the browser board as a person would: by finger, through CDP's touch events, or by mouse."""

import asyncio
import itertools
import re
import time
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.demo.driver import LEAN_BROWSER, UNPAINTED, find_browser

PHONE = {"width": 390, "height": 664}
"""What a browser leaves of a screen 844 px high."""
SMALL_PHONE = {"width": 320, "height": 454}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# What the browser logs of a refused sign-in or a lost connection, which the page handles.
_EXPECTED = re.compile("Failed to load resource|WebSocket connection")
# By the page's own timers, which fire in order however busy the machine is.
_WAIT = "(seconds) => new Promise((done) => setTimeout(done, seconds * 1000))"
_SLIPS = [(4, 0), (-6, 8), (0, 0), (7, -7), (0, -10), (-9, 2)]
_CENTRES = """(all) => all.filter((it) => it.checkVisibility()).map((it) => {
  it.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = it.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=find_browser(), args=LEAN_BROWSER)


class Device:
    """A browser profile: its tabs share cookies and storage."""

    def __init__(self, context, touch):
        self.context, self.touch = context, touch
        self.errors = []

    @classmethod
    @asynccontextmanager
    async def opened(cls, browser, size=PHONE, *, touch=True, painted=False, **options):
        """Painting, motion and the service worker are off unless asked for: each costs CPU."""
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        context = await browser.new_context(
            viewport=size, has_touch=touch, is_mobile=touch, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        if not painted:
            await context.add_init_script(UNPAINTED)
        device = cls(context, touch)
        try:
            yield device
            assert not device.errors
        finally:
            await context.close()

    async def visit(self, address):
        page = await self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note)
        await page.goto(address)
        return Tab(self, page, await self.context.new_cdp_session(page))

    async def open(self, address):
        tab = await self.visit(address)
        await tab.shows("Locked ")
        return tab

    def _note(self, line):
        if line.type == "error" and not _EXPECTED.search(line.text):
            self.errors.append(line.text)


def _begins(name):
    return re.compile(rf"^{re.escape(name)}\b")


class Tab:
    def __init__(self, device, page, cdp):
        self.device, self.page, self.cdp = device, page, cdp
        self.caption = page.locator("#caption")
        self._slips, self._clock = itertools.cycle(_SLIPS), 0

    # By their labels. `get_by_role` works out every name on the page, at each of hundreds of moves.
    def group(self, name):
        return self.page.locator(f'[role=group]:is([aria-label="{name}"], [aria-label^="{name},"])')

    def chip(self, name, where="Tray"):
        return self.group(where).locator(f'button[aria-label^="{name},"]')

    def clue(self, number):
        return self.page.get_by_role("button", name=f"Clue {number}:")

    def button(self, name):
        return self.page.get_by_role("button", name=_begins(name))

    async def shows(self, words):
        """Capitals count, or the standing advice would pass for the verdict `A miss.`"""
        pattern = re.compile(re.escape(words)) if isinstance(words, str) else words
        await expect(self.page.get_by_text(pattern).filter(visible=True).first).to_be_visible()

    async def has(self, chip, room, state):
        await expect(self.chip(chip, room)).to_have_attribute("data-state", state)

    async def lacks(self, chip, room):
        await expect(self.chip(chip, room)).to_have_count(0)

    async def is_in_step(self):
        """Wait until the server has confirmed every move."""
        await self.page.wait_for_function(
            "() => !Object.keys(localStorage).some((key) => key.includes(':move:'))", polling=20
        )

    async def gesture(self, *points, hold=0, after=None):
        """Press at the first point, pass through the others, and let go.

        The events are stamped `after` seconds after the last gesture, or at least half a second,
        which spares the wait. They are sent together, or a busy machine would make a tap long.
        """
        self._clock = self._clock + after if after else max(self._clock + 0.5, time.time())
        sent = [self._send("move" if n else "press", *point) for n, point in enumerate(points)]
        if hold:
            await asyncio.gather(*sent)
            await self.page.evaluate(_WAIT, hold)
            self._clock, sent = self._clock + hold, []
        await asyncio.gather(*sent, self._send("release", *points[-1]))

    def _send(self, step, x, y):
        self._clock += 0.02
        if self.device.touch:
            kind = {"press": "touchStart", "move": "touchMove", "release": "touchEnd"}[step]
            return self.touch(
                kind, *([] if step == "release" else [{"x": x, "y": y}]), at=self._clock
            )
        kind = {"press": "mousePressed", "move": "mouseMoved", "release": "mouseReleased"}[step]
        details = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": self._clock}
        return self.cdp.send("Input.dispatchMouseEvent", {"type": kind, **details})

    def touch(self, kind, *points, at=None):
        details = {"touchPoints": points, "timestamp": at or max(self._clock, time.time())}
        return self.cdp.send("Input.dispatchTouchEvent", {"type": kind, **details})

    async def tap_at(self, x, y, **timing):
        """A finger slips by up to 10 px, a different way each time."""
        dx, dy = next(self._slips) if self.device.touch else (0, 0)
        await self.gesture((x, y), (x + dx, y + dy), **timing)

    async def tap(self, target):
        await self.tap_at(*await centre(target))

    async def tap_room(self, room):
        """On its name, where no chip lies."""
        x, y = await centre(self.group(room).locator(".label"))
        await self.tap_at(x + 20, y)

    async def drag(self, source, target):
        (to_x, to_y), (x, y) = await centre(target), await centre(source)
        await self.gesture((x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y))

    async def resize(self, size, text=16):
        """`text` is the font size in the browser's settings."""
        font = self.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        await asyncio.gather(font, self.page.set_viewport_size(size))

    async def turn_to(self, label):
        """Pages through a hint, and presses the button at its end."""
        await self.button(label).or_(self.button("Next")).wait_for()
        while await self.button("Next").count():
            await self.tap(self.button("Next"))
        await self.tap(self.button(label))

    async def stage(self, chip, room):
        await self.drag(self.chip(chip), self.group(room))

    async def commit(self, chip, room):
        await self.tap(self.chip(chip, room))

    async def place(self, chip, room):
        await self.stage(chip, room)
        await self.commit(chip, room)


async def centre(target):
    """Scrolls to it first, if it is out of view."""
    while not (found := await target.evaluate_all(_CENTRES)):
        await target.wait_for()  # only then, as it costs several times as much
    [(x, y)] = found
    return x, y

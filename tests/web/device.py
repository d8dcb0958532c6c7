"""Works the browser board as a person would: by finger, through CDP's touch events, or by mouse."""

import asyncio
import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.demo.driver import find_browser

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 844, "height": 390}
DESKTOP = {"width": 1440, "height": 900}
PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# What the browser logs of a refused sign-in or a lost connection, which the page handles.
_EXPECTED = re.compile("Failed to load resource|WebSocket connection")
_DOUBLE_TAP_SECONDS = 0.32
_ALL_DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


async def launch(playwright):
    """With no graphics card, Chromium would imitate one, at several times the cost."""
    flags = ["--disable-gpu", "--disable-software-rasterizer"]
    return await playwright.chromium.launch(executable_path=find_browser(), args=flags)


class Device:
    """A browser profile: its tabs share cookies and storage."""

    def __init__(self, context, touch):
        self.context, self.touch = context, touch
        self.errors = []

    @classmethod
    @asynccontextmanager
    async def opened(cls, browser, size=PHONE, *, touch=True, **options):
        """Motion is off and so is the service worker, unless asked for: both cost CPU."""
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        context = await browser.new_context(
            viewport=size, has_touch=touch, is_mobile=touch, **options
        )
        context.set_default_timeout(PATIENCE_MS)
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
        self._last_tapped = None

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

    async def gesture(self, *points, hold=0):
        """Press at the first point, pass through the others, and let go."""
        if self.device.touch:
            for number, (x, y) in enumerate(points):
                await self.touch("touchMove" if number else "touchStart", {"x": x, "y": y})
            await asyncio.sleep(hold)
            await self.touch("touchEnd")
            return
        await self.page.mouse.move(*points[0])
        await self.page.mouse.down()
        for point in points[1:]:
            await self.page.mouse.move(*point)
        await asyncio.sleep(hold)
        await self.page.mouse.up()

    async def touch(self, kind, *points):
        await self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def tap_at(self, x, y):
        """Down and up are sent together, or a busy machine would make a long press of them."""
        await (self.page.touchscreen.tap if self.device.touch else self.page.mouse.click)(x, y)

    async def tap(self, target):
        """The lights and the caption follow a move by a frame, so it waits for them."""
        await self.page.evaluate(_ALL_DRAWN)
        await self.tap_at(*await centre(target))
        await self.page.evaluate(_ALL_DRAWN)

    async def tap_room(self, room):
        """On its name, where no chip lies."""
        box = await self.group(room).bounding_box()
        self._last_tapped = room
        await self.tap_at(box["x"] + box["width"] - 8, box["y"] + 8)

    async def drag(self, source, target):
        (x, y), (to_x, to_y) = await centre(source), await centre(target)
        await self.gesture((x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y))

    async def stage(self, chip, room):
        await self.drag(self.chip(chip), self.group(room))

    async def commit(self, chip, room):
        if room == self._last_tapped:
            await asyncio.sleep(_DOUBLE_TAP_SECONDS)
        self._last_tapped = room
        await self.tap(self.chip(chip, room))

    async def place(self, chip, room):
        await self.stage(chip, room)
        await self.commit(chip, room)


async def centre(target):
    box = await target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

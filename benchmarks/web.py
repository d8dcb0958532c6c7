"""The browser board: its first load, its frames, its moves beside chat's, and its memory."""

import asyncio
import itertools
import random
import statistics
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta

from playwright.async_api import async_playwright

from benchmarks.page_trace import NOTE_VERDICTS, ROUND_TRIP, TRACED, MainThread
from benchmarks.rig import THURSDAY, Report, flat_out, is_short, percentile_ms, running
from tests.standin.people import Person
from tests.web.device import Device, centre, launch
from tests.web.site import free_port, link_in, stored_case
from tests.web.wire import Wire, mark

TWO_FRAMES_MS = 2000 / 60
AT_ONCE = 64


class Network:
    """Stands between browser and bot: counts what the bot sends, and takes a round trip."""

    def __init__(self, bot_port):
        self._bot_port = bot_port
        self.bytes_down = 0
        self._asked_at, self._answers = 0, asyncio.Queue()

    @asynccontextmanager
    async def listening(self, port):
        async with await asyncio.start_server(self._join, "127.0.0.1", port):
            yield

    def time_answers(self):
        self._answers = asyncio.Queue()

    async def answered(self):
        """Wait for the bot's next answer, and give the seconds that it took over it."""
        return await asyncio.wait_for(self._answers.get(), 30)

    async def _join(self, from_page, to_page):
        from_bot, to_bot = await asyncio.open_connection("127.0.0.1", self._bot_port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_page, to_bot, self._ask),
                self._carry(from_bot, to_page, self._answer),
            )

    def _ask(self, _):
        self._asked_at = time.perf_counter() + ROUND_TRIP / 2

    def _answer(self, chunk):
        self.bytes_down += len(chunk)
        if b'"board"' in chunk:
            self._answers.put_nowait(time.perf_counter() - self._asked_at)

    async def _carry(self, reader, writer, note):
        later = asyncio.get_running_loop().call_later
        while chunk := await reader.read(1 << 16):
            note(chunk)
            later(ROUND_TRIP / 2, writer.write, chunk)
        later(ROUND_TRIP, writer.close)


def spread(seconds):
    median, p95 = (percentile_ms(seconds, percent) for percent in (50, 95))
    return f"median {median:.1f} ms, p95 {p95:.1f} ms, of {len(seconds)}"


async def drag_slowly(tab, source, target):
    """In six steps, each with a frame of its own. Most of them cross into another room."""
    (x, y), (to_x, to_y) = source, target
    for step in range(7):
        point = {"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
        await tab.touch("touchMove" if step else "touchStart", point)
        await asyncio.sleep(0.04)
    await tab.touch("touchEnd")


async def tap_costs(browser, tab, chips, rooms):
    """Each chip is chosen and staged in every room by taps. The marks are then undone."""
    costs = []
    for chip in chips:
        await tab.tap(tab.chip(chip))
        boxes = [await tab.group(room).bounding_box() for room in rooms]
        await browser.start_tracing(page=tab.page, categories=TRACED)
        for box in boxes:
            await tab.gesture((box["x"] + box["width"] - 8, box["y"] + 8), hold=0.06)
            await asyncio.sleep(0.4)
        costs += MainThread(await browser.stop_tracing()).releases()
        await tab.has(chip, rooms[-1], "staged")
    await tab.page.keyboard.press("Escape")
    for _ in costs:
        await tab.page.keyboard.press("z")
    await tab.is_in_step()
    return costs


async def in_a_browser(report, rig, network):
    """All but the last chip of a Sunday by touch, with motion on."""
    link = await link_in(Person(rig.standin, "Ann"), rig.standin.guilds[0].channel)
    case = stored_case(rig.bot.db, link)
    *moves, _ = case.solution.items()
    options = {"service_workers": "allow", "reduced_motion": "no-preference", "painted": True}
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        async with Device.opened(browser, **options) as device:
            tab = await device.open(link)
            await tab.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
            size = network.bytes_down / 1000
            report.target("first load (< 120 KB)", f"{size:.0f} KB, headers and all", size < 120)
            chips = case.puzzle.chips[0], case.puzzle.chips[-1]
            taps = await tap_costs(browser, tab, chips, case.puzzle.rooms)
            await tab.page.evaluate(NOTE_VERDICTS)
            ends = [(await centre(tab.chip(c)), await centre(tab.group(r))) for c, r in moves]
            await browser.start_tracing(page=tab.page, categories=TRACED)
            network.time_answers()
            bot_seconds = []
            for (chip, room), (source, target) in zip(moves, ends, strict=True):
                await drag_slowly(tab, source, target)
                await network.answered()
                await asyncio.sleep(0.25)
                await tab.gesture(await centre(tab.chip(chip, room)))
                bot_seconds.append(await network.answered())
                await asyncio.sleep(0.4)  # Waiting by Playwright would itself keep the page busy.
            await tab.shows(f"Locked {len(moves)}/")
            costs = MainThread(await browser.stop_tracing()).costs(bot_seconds)
    assert len(costs["mark"]) == len(costs["verdict"]) == len(moves)
    for name, seconds in {
        "a lift": costs["lift"],
        "a drag": costs["drag"],
        "a mark by drop": costs["mark"],
        "a mark by tap": taps,
    }.items():
        holds = percentile_ms(seconds, 50) < TWO_FRAMES_MS
        report.target(f"{name} (< two frames)", spread(seconds), holds)
    over = costs["verdict"]
    report.target("verdict less round trip (< 50 ms)", spread(over), percentile_ms(over, 50) < 50)


class Marker:
    """An open page that stages chips and takes them out, one move to a request."""

    def __init__(self, wire, file, rng):
        self._wire, self._file, self._rng = wire, file, rng
        self._seq, self._staged = itertools.count(1), set()

    async def click(self):
        file, began = self._file, time.perf_counter()
        spot = self._rng.choice(file["suspects"][:6]), self._rng.choice(file["rooms"])
        self._staged ^= {spot}
        move = mark(*spot, "staged" if spot in self._staged else "none")
        answer = await self._wire.play(file["key"], move, first=next(self._seq))
        assert len(answer["board"]["staged"]) == len(self._staged), answer
        self._wire.heard.clear()
        return time.perf_counter() - began


async def open_page(stack, address, link, number, origin):
    wire = await stack.enter_async_context(Wire.opened(address))
    wire.origin = {"Origin": origin}  # straight to the bot, as from a proxy
    await wire.sign_in(link)
    await wire.connect()
    return Marker(wire, (await wire.ask("open"))["file"], random.Random(number))


async def on_the_server(report, rig, address, origin, *, pages, moves, repeats):
    channel = rig.standin.guilds[0].channel
    links = [await link_in(Person(rig.standin, f"Player {n}"), channel) for n in range(pages)]
    await rig.settle()
    before = rig.megabytes
    async with AsyncExitStack() as stack:
        markers = []
        for number, link in enumerate(links):
            markers.append(await open_page(stack, address, link, number, origin))
        await asyncio.gather(*(marker.click() for marker in markers))
        cost = (rig.megabytes - before) * 1000 / pages
        words = f"{cost:.1f} MB, from {pages:,} over a base of {before:.0f} MB"
        report.target("1,000 open pages (< 60 MB)", words, cost < 60)

        clickers, runs = await rig.clickers(AT_ONCE), []
        for turn in range(repeats + 1):  # Each turn has new players, who have their full allowance.
            crowd = markers[turn * AT_ONCE :][:AT_ONCE]
            runs.append(
                (await flat_out(rig, clickers, moves // 10), await flat_out(rig, crowd, moves))
            )
    ranked = sorted(runs[1:], key=lambda run: run[1].per_second / run[0].per_second)
    chat, web = ranked[repeats // 2]
    report.figure("chat clicks, flat out", chat)
    report.figure("web moves, flat out", str(web).replace("click", "move"))
    ratios = [web.per_second / chat.per_second for chat, web in ranked]
    ratio = statistics.median(ratios)
    words = f"{ratio:.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})"
    report.target("web moves to a click (>= 2)", words, ratio >= 2)


async def main():
    short, report = is_short(__doc__), Report()
    public, port = free_port(), free_port()
    origin, network = f"http://127.0.0.1:{public}", Network(port)
    settings = {"ALIBI_WEB_URL": origin, "ALIBI_WEB_PORT": str(port)}
    sizes = {"pages": 200, "moves": 1000, "repeats": 1} if short else {}
    async with running(at=THURSDAY + timedelta(days=3), **settings) as rig:
        async with network.listening(public):
            await in_a_browser(report, rig, network)
        sizes = {"pages": 1000, "moves": 3000, "repeats": 3} | sizes
        await on_the_server(report, rig, f"http://127.0.0.1:{port}/", origin, **sizes)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()

"""The browser board: its first load, its frames, its moves beside chat's, and its memory."""

import asyncio
import itertools
import random
import statistics
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta

from playwright.async_api import async_playwright

from benchmarks.rig import THURSDAY, Report, flat_out, is_short, percentile_ms, running
from tests.demo.driver import find_browser
from tests.standin.people import Person
from tests.web.device import Device, centre
from tests.web.site import free_port, link_in, stored_case
from tests.web.wire import Wire, mark

ROUND_TRIP = 0.05
FRAME_MS = 1000 / 60
SLOWDOWN = 4
AT_ONCE = 64

# For each input, the main thread's work until it is on screen: the handlers, then the style,
# layout and paint of the next frame. For a commit, the time from the finger's lift to that frame.
PROBE = """
window.costs = {};
const afterFrame = (report) => requestAnimationFrame(() => {
  const began = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => report(began, performance.now());
  port2.postMessage(0);
});
const note = (name, ms) => (costs[name] ??= []).push(ms / 1000);
const has = (selector) => document.querySelectorAll(selector).length;
let lifted;
for (const type of ["pointermove", "pointerup"]) {
  let began, ghosts, marks;
  addEventListener(type, () => {
    [ghosts, marks] = [has(".ghost"), has("[data-state=staged]")];
    began = lifted = performance.now();
  }, { capture: true });
  addEventListener("load", () => setTimeout(() => addEventListener(type, () => {
    const handlers = performance.now() - began;
    const dragged = has(".ghost") && (ghosts ? "drag" : "lift");
    const name = has("[data-state=staged]") > marks ? "mark" : dragged;
    if (name) afterFrame((from, to) => note(name, handlers + to - from));
  }), 2000));
}
let locked = 0;
new MutationObserver(() => {
  if (has("[data-state=locked]") === locked) return;
  locked = has("[data-state=locked]");
  const since = lifted;
  afterFrame((_, to) => note("verdict", to - since));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


class Network:
    """Stands between browser and bot: counts what the bot sends, and takes a round trip."""

    def __init__(self, bot_port):
        self._bot_port = bot_port
        self.bytes_down = 0

    @asynccontextmanager
    async def listening(self, port):
        async with await asyncio.start_server(self._join, "127.0.0.1", port):
            yield

    async def _join(self, from_page, to_page):
        from_bot, to_bot = await asyncio.open_connection("127.0.0.1", self._bot_port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_page, to_bot, 0), self._carry(from_bot, to_page, 1)
            )

    async def _carry(self, reader, writer, counts):
        later = asyncio.get_running_loop().call_later
        while chunk := await reader.read(1 << 16):
            self.bytes_down += counts * len(chunk)
            later(ROUND_TRIP / 2, writer.write, chunk)
        later(ROUND_TRIP, writer.close)


def spread(seconds):
    median, p95 = (percentile_ms(seconds, percent) for percent in (50, 95))
    return f"median {median:.1f} ms, p95 {p95:.1f} ms, of {len(seconds)}"


async def in_a_browser(report, rig, network):
    """A whole Sunday by touch, with motion on."""
    link = await link_in(Person(rig.standin, "Ann"), rig.standin.guilds[0].channel)
    solution = stored_case(rig.bot.db, link).solution
    options = {"service_workers": "allow", "reduced_motion": "no-preference"}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser())
        async with Device.opened(browser, **options) as device:
            await device.context.add_init_script(PROBE)
            tab = await device.open(link)
            await tab.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
            size = network.bytes_down / 1000
            report.target("first load (< 120 KB)", f"{size:.0f} KB, headers and all", size < 120)
            await asyncio.sleep(2.5)
            plan = [
                (chip, room, await centre(tab.chip(chip)), await centre(tab.group(room)))
                for chip, room in solution.items()
            ]
            await tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            for chip, room, (x, y), (to_x, to_y) in plan[:-1]:
                path = [(x + (to_x - x) * n / 6, y + (to_y - y) * n / 6) for n in range(7)]
                await tab.gesture(*path, hold=0.1)
                await asyncio.sleep(0.3)
                await tab.commit(chip, room)
                await asyncio.sleep(0.7)  # Waiting by Playwright would itself keep the page busy.
            costs = await tab.page.evaluate("costs")
    assert len(costs["mark"]) == len(costs["verdict"]) == len(plan) - 1
    for name in ("lift", "drag", "mark"):
        holds = percentile_ms(costs[name], 50) < FRAME_MS
        report.target(f"a {name} (median < one frame)", spread(costs[name]), holds)
    over = [seconds - ROUND_TRIP for seconds in costs["verdict"]]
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

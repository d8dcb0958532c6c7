"""How the page fits each screen, and what axe-core makes of it."""

import os
from pathlib import Path

import pytest

from tests.play.moves import SUNDAY
from tests.web.device import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, centre

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

SCROLLING = """() => [...document.querySelectorAll("html, body, #game, #game *")]
  .filter((it) => it.matches("html") || /auto|scroll/.test(getComputedStyle(it).overflowY))
  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.id || it.tagName)"""
BAD_TARGETS = """() => [...document.querySelectorAll("button")].flatMap((it) => {
  const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
  const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const isBad = Math.min(width, height) < 24 || (isOff && !it.closest("#clues"));
  return width && isBad ? [`${it.ariaLabel ?? it.textContent} ${width}×${height}`] : [];
})"""


async def crowd(site, tab, room):
    """Stage every chip in one room, from chat."""
    for chip in site.case.puzzle.chips:
        await site.ann.slash("stage", chip=chip, room=room)
    await tab.group("Tray").get_by_role("button", name=f"{chip}, evidence, in 1 room").wait_for()


async def resize(tab, size):
    await tab.page.set_viewport_size(size)
    await tab.page.evaluate("() => new Promise((done) => requestAnimationFrame(done))")


@pytest.mark.world(at=SUNDAY)
async def test_a_sunday_fits_every_screen_with_no_small_target(site, browser):
    tab = await site.tab(browser)
    first, *_ = site.case.puzzle.rooms
    await crowd(site, tab, first)
    await tab.tap(tab.clue(1))
    for size in (PHONE, SMALL_PHONE, LANDSCAPE, DESKTOP):
        await resize(tab, size)
        may_scroll = set() if size in (PHONE, DESKTOP) else {"clues"}
        assert set(await tab.page.evaluate(SCROLLING)) <= may_scroll, size
        assert await tab.page.evaluate(BAD_TARGETS) == [], size
        house, rail = [await tab.page.locator(it).bounding_box() for it in ("#house", "#rail")]
        if size in (LANDSCAPE, DESKTOP):
            assert rail["x"] > house["x"] + house["width"], "they stand side by side"
            assert rail["x"] + rail["width"] - house["x"] > 0.9 * size["width"]
            assert house["height"] > 0.6 * size["height"]

    await resize(tab, SMALL_PHONE)
    await tab.tap(tab.group(first).get_by_role("button", name="more"))
    last = site.case.puzzle.chips[-1]
    await tab.commit(last, first)
    await tab.shows("Right!" if site.case.solution[last] == first else "A miss.")


@pytest.mark.world(at=SUNDAY)
async def test_scrolling_the_rail_pins_nothing(site, browser):
    tab = await site.tab(browser, {"width": 360, "height": 590})
    assert await tab.page.evaluate(SCROLLING) == ["clues"]
    x, y = await centre(tab.page.locator("#clues"))
    await tab.gesture(*((x, y + 15 - step) for step in range(0, 70, 10)))
    await tab.page.wait_for_function("() => clues.scrollTop > 0")
    assert await tab.page.locator(".clue[aria-pressed=true]").count() == 0


async def test_axe_finds_nothing_serious_in_light_or_dark(site, browser):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("axe-core comes from npm, and `./run test` installs it where there is Node")
    tab = await site.tab(browser)
    await tab.page.evaluate(AXE.read_text() + "; 0")

    async def check(when):
        for scheme in ("light", "dark"):
            await tab.page.emulate_media(color_scheme=scheme)
            found = await tab.page.evaluate("axe.run({resultTypes: ['violations']})")
            serious = [
                (fault["id"], [node["html"] for node in fault["nodes"]])
                for fault in found["violations"]
                if fault["impact"] in ("serious", "critical")
            ]
            assert found["passes"]
            assert not serious, f"{when}, {scheme}: {serious}"

    (locked, home), (missed, its_room), *rest = site.case.solution.items()
    await site.ann.slash("place", chip=locked, room=home)
    await site.ann.slash("place", chip=missed, room=rest[0][1])
    await tab.stage(missed, its_room)
    await tab.tap(tab.clue(1))
    await check("in play")
    await tab.tap(tab.button("Rules"))
    await check("the rules")
    await tab.tap(tab.button("Close"))
    for chip, room in site.case.solution.items():
        await site.ann.slash("place", chip=chip, room=room)
    await tab.shows("Case closed")
    await check("solved")

"""All of the page can be seen and reached on any screen, and axe-core finds no fault in it."""

import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.content.houses import LONGEST_INTRO, LONGEST_NAME, LONGEST_TITLE
from tests.daily.moves import SUNDAY, wrong_room
from tests.web.device import DESKTOP, PHONE, SMALL_PHONE, centre
from tests.web.wire import commit

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
UNREADABLE = Path(__file__).with_name("unreadable.js").read_text()
SIZES = [(320, 454), (360, 640), (375, 553), (390, 664), (640, 360), (1280, 800)]
LONG_NAMES = ["Carmichael", "Wheelhouse", "Boiler Room", "Hummingbirds"]
FONT_SIZES = """() => ["h1", ".label", "#caption p", ".clue .sign", "#hint"].map((it) =>
  Number.parseFloat(getComputedStyle(document.querySelector(it)).fontSize))"""


def with_longest_names(case):
    """Each name is among the longest that ship, or as long as a name may be."""
    assert max(map(len, LONG_NAMES)) == LONGEST_NAME
    names = {
        name: chr(ord("A") + n // len(LONG_NAMES)) + LONG_NAMES[n % len(LONG_NAMES)][1:]
        for n, name in enumerate(case.emoji)
    }
    body = re.sub(
        r'"([^"]+)"', lambda found: f'"{names.get(found[1], found[1])}"', case.model_dump_json()
    )
    story = {"house": (case.house + " ") * 9, "intro": (case.intro + " ") * 9}
    longest = {"house": story["house"][:LONGEST_TITLE], "intro": story["intro"][:LONGEST_INTRO]}
    return case.model_validate_json(body).model_copy(update=longest)


async def faults_at_every_size(tab, state, sizes=SIZES):
    faults = {}
    for text in (16, 32):
        for width, height in sizes:
            await tab.resize({"width": width, "height": height}, text)
            if found := await tab.page.evaluate(UNREADABLE):
                faults[f"{state}, {width}×{height}, text of {text} px"] = found[:3]
    await tab.resize(PHONE)
    return faults


def heavy_marks(case):
    """One room has every chip staged, one every chip crossed out, and the rest a few of each."""
    rooms, chips = case.puzzle.rooms, case.puzzle.chips
    marks = {(chip, rooms[0]): "staged" for chip in chips[1:]}
    marks |= {(chip, rooms[-1]): "crossed" for chip in chips[1:]}
    for n, room in enumerate(rooms[1:-1], 1):
        marks[chips[n], room] = marks[chips[-n], room] = "staged"
        marks |= dict.fromkeys(((chip, room) for chip in chips[n + 1 : 2 * n]), "crossed")
    return [[*spot, mark] for spot, mark in marks.items()]


@pytest.mark.parametrize(
    "day",
    [
        pytest.param(day, marks=pytest.mark.world(at=at))
        for day, at in {
            "Monday": "2026-01-05 09:00",
            "Thursday": "2026-01-08 09:00",
            "Sunday": SUNDAY,
        }.items()
    ],
)
async def test_nothing_is_hidden_covered_or_overprinted_at_any_size(site, browser, day):
    wire = await site.wire(await site.link())
    case = with_longest_names(site.case)
    async with site.world.bot.core.db.transaction() as tx:
        await tx.run("INSERT INTO daily_cases VALUES (1, ?)", case.model_dump_json())
    tab = await (await site.device(browser)).open(re.sub(r"#d\d+", "#d1", await site.link()))
    faults = await faults_at_every_size(tab, "empty")

    clues, chip, marks = case.puzzle.clues, case.puzzle.chips[0], heavy_marks(case)
    longest = next(n for n, clue in enumerate(clues, 1) if clue.kind == "next_to")
    miss, pin = commit(chip, wrong_room(case, chip), 0), {"do": "pin", "clue": longest}
    await wire.ask("open", case="d1")
    await wire.play("d1", {"do": "mark", "marks": marks}, pin, miss)
    await tab.shows("A miss.")
    await tab.page.keyboard.press("Escape")
    await tab.shows("no diagonals")
    faults |= await faults_at_every_size(tab, "heavily marked")
    shown = await tab.page.locator(".room :is(.chip, [role=img])").filter(visible=True).count()
    assert (shown, faults) == (len(marks) + 1, {})

    await tab.tap(tab.button("Hint"))
    await tab.shows("Where to look")
    await tab.turn_to("Show why")
    await tab.shows("The reasoning")
    faults |= await faults_at_every_size(tab, "a hint")

    await wire.play("d1", *(commit(*spot, 1) for spot in case.solution.items()), first=4)
    await tab.shows("Case closed")
    assert faults | await faults_at_every_size(tab, "solved") == {}


@pytest.mark.world(at=SUNDAY)
async def test_a_sunday_fits_a_phone_and_a_desk_and_its_text_and_sheets_grow(site, browser):
    tab = await site.tab(browser)
    await tab.place(*next(iter(site.case.solution.items())))
    await tab.shows("Locked 1/24")
    await tab.page.reload()  # as one who no longer needs the key to the clues
    await tab.shows("Locked 1/24")
    for size in (PHONE, DESKTOP):
        await tab.resize(size)
        assert await tab.page.evaluate("document.documentElement.scrollHeight") == size["height"]
        usual = await tab.page.evaluate(FONT_SIZES)
        await tab.resize(size, text=32)
        doubled = await tab.page.evaluate(FONT_SIZES)
        assert all(after > 1.25 * before for before, after in zip(usual, doubled, strict=True))
    await tab.resize(PHONE)
    for sheet in ("Rules", "Menu"):
        await tab.tap(tab.button(sheet))
        assert await faults_at_every_size(tab, sheet, SIZES[:1]) == {}
        await tab.page.keyboard.press("Escape")


@pytest.mark.world(at=SUNDAY)
async def test_a_small_screen_scrolls_to_what_is_needed_and_a_scroll_does_nothing(site, browser):
    tab = await site.tab(browser, SMALL_PHONE, painted=True)
    puzzle = site.case.puzzle
    await tab.shows(f"{len(puzzle.clues)} more clues")
    x, y = await centre(tab.clue(1))
    scrolled = await tab.page.evaluate("scrollY")
    for _ in range(20):  # A busy browser can drop a swipe that comes before its first frame.
        await tab.gesture(*((x, y - step) for step in range(0, 70, 10)), hold=0.15)
        if await tab.page.evaluate("scrollY") > scrolled:
            break
    await tab.page.wait_for_function("(before) => scrollY > before", arg=scrolled)
    assert await tab.page.locator(".clue[aria-pressed=true]").count() == 0

    await tab.resize(SMALL_PHONE, text=32)
    await tab.tap(tab.clue(len(puzzle.clues)))
    await expect(tab.caption).to_be_in_viewport(ratio=0.99)
    await tab.touch(
        "touchStart", dict(zip("xy", await centre(tab.chip(puzzle.chips[0])), strict=True))
    )
    await tab.touch("touchMove", {"x": 40, "y": 200})
    await tab.touch("touchMove", {"x": 40, "y": 15})
    await expect(tab.group(puzzle.rooms[0])).to_have_class(re.compile("target"))
    await tab.touch("touchCancel")


async def test_axe_finds_nothing_serious_in_light_or_dark(site, browser):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("axe-core comes from npm, and `./run test` installs it where there is Node")
    tab = await site.tab(browser, painted=True)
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

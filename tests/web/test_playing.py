"""Moves on the page: by dragging, by taps alone and by keyboard alone."""

import re

import pytest
from playwright.async_api import expect

from tests.daily.moves import wrong_room
from tests.web.device import DESKTOP, PHONE, centre

pytestmark = pytest.mark.asyncio(loop_scope="session")
LIT = re.compile(r"\blit\b")
REFUSE_TO_SHARE = """() => {
  navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error());
}"""


@pytest.fixture(params=["finger", "mouse"])
def hand(request):
    return {"size": PHONE} if request.param == "finger" else {"size": DESKTOP, "touch": False}


async def ends_flawless(site, tab):
    case = site.case
    await tab.shows("Flawless")
    await tab.shows("1-day streak")
    await expect(tab.page.locator(".culprits")).to_have_text(
        re.compile(f"Weapon.*{case.weapon}Killer.*{case.killer}Crime scene.*{case.scene}")
    )
    await expect(tab.page.locator(".room.scene")).to_have_attribute("data-room", case.scene)
    assert "Flawless" in await site.ann.slash("board")


async def test_a_case_is_solved_by_dragging(site, browser):
    tab = await site.tab(browser)
    for chip, room in site.case.solution.items():
        await tab.place(chip, room)
    await ends_flawless(site, tab)


async def test_a_case_is_solved_by_clicks_alone(site, browser):
    tab = await site.tab(browser, DESKTOP, touch=False)
    for chip, room in site.case.solution.items():
        await tab.tap(tab.chip(chip))
        await tab.tap_room(room)
    for chip, room in reversed(site.case.solution.items()):  # the first is still in hand
        await tab.commit(chip, room)
    await ends_flawless(site, tab)


async def test_a_case_is_solved_by_keyboard_alone(site, browser):
    tab = await site.tab(browser, DESKTOP, touch=False)
    keyboard, puzzle = tab.page.keyboard, site.case.puzzle

    async def focused():
        return await tab.page.evaluate("document.activeElement.ariaLabel ?? ''")

    async def press_until(key, beginning):
        for _ in range(60):
            if (await focused()).startswith(beginning):
                return
            await keyboard.press(key)
        raise AssertionError(f"{key} never reaches {beginning}")

    for count, chip in enumerate(puzzle.chips, 1):
        room = site.case.solution[chip]
        await press_until("Tab", f"{chip},")
        await keyboard.press("Enter")
        here = puzzle.rooms.index((await focused()).partition(":")[0])
        (row, col), (to_row, to_col) = (
            divmod(n, puzzle.cols) for n in (here, puzzle.rooms.index(room))
        )
        arrows = ["ArrowDown"] * (to_row - row) + ["ArrowRight"] * (to_col - col)
        for key in [*arrows, *["ArrowLeft"] * (col - to_col), "Space"]:
            await keyboard.press(key)
        await expect(tab.page.locator("#announcer")).to_have_text(
            f"{chip} is staged in the {room}."
        )
        await press_until("Tab", f"{chip}, staged")
        await keyboard.press("Enter")
        await expect(tab.page.locator("#announcer")).to_contain_text(
            f"Right! {chip} is locked in the {room}. Locked {count}/12."
        )
    await ends_flawless(site, tab)


async def test_marks_move_and_only_a_tap_commits(site, browser, hand):
    tab = await site.tab(browser, **hand)
    case, (chip, other, *_) = site.case, site.case.puzzle.suspects
    wrong, right = wrong_room(case, chip), case.solution[chip]
    await tab.stage(chip, wrong)
    await expect(tab.group(wrong).get_by_text(chip)).to_be_visible()

    x, y = await centre(tab.chip(chip, wrong))
    await tab.gesture((x, y), (x + 14, y))
    await tab.gesture((x, y), (x, y - 13))
    await tab.gesture((x, y), (x + 20, y), (x, y))
    await tab.gesture((x, y), hold=0.7)
    await tab.tap(tab.chip(other))
    await tab.commit(chip, wrong)  # which only stages the chip in hand
    await tab.tap(tab.button("Done"))
    await tab.is_in_step()
    await tab.has(chip, wrong, "staged")
    await tab.has(other, wrong, "staged")

    await tab.drag(tab.chip(other, wrong), tab.group("Tray"))
    await tab.lacks(other, wrong)
    await tab.drag(tab.chip(chip, wrong), tab.group(right))
    await tab.lacks(chip, wrong)
    await tab.tap(tab.button("Undo"))
    await tab.lacks(chip, right)
    for keys, room in {"Control+Shift+Z": right, "Control+z": wrong}.items():
        await tab.page.keyboard.press(keys)
        await tab.has(chip, room, "staged")
    await tab.commit(chip, wrong)
    await tab.shows("A miss.")
    await expect(tab.group(wrong).get_by_role("img", name=f"{chip}, a miss")).to_be_visible()
    await tab.stage(chip, wrong)
    await tab.shows("was already tried")

    await tab.tap(tab.button("Cross out"))
    await tab.stage(other, right)
    crossed = tab.group(right).get_by_role("img", name=f"{other}, crossed out")
    await expect(crossed).to_be_visible()
    await tab.tap(tab.button("Cross out"))
    await tab.place(chip, right)
    await expect(crossed).to_have_count(0)
    assert "Locked 1/12 · 1 miss" in await site.ann.slash("board")


async def test_only_a_deliberate_touch_counts(site, browser):
    tab = await site.tab(browser)
    chip, (touched, beside, tapped, *_) = site.case.puzzle.chips[0], site.case.puzzle.rooms
    await tab.tap(tab.chip(chip))
    (x, y), (beside_x, _) = await centre(tab.group(touched)), await centre(tab.group(beside))
    await tab.touch("touchStart", {"x": x, "y": y}, {"x": beside_x, "y": y})
    await tab.touch("touchEnd")
    await tab.gesture((x, y), (x, y + 30), hold=0.15)
    await tab.tap_room(tapped)
    await tab.has(chip, tapped, "staged")
    await tab.lacks(chip, touched)
    await tab.lacks(chip, beside)

    # A double tap stages the chip in hand, and its second half lands on the new mark.
    x, y = await centre(tab.group(touched).locator(".for-suspect"))
    x -= (await tab.group(touched).bounding_box())["width"] / 2 - 18
    for after in (None, 0.32, 0.2):
        await tab.tap_at(x, y, after=after)
    await tab.tap(tab.button("Done"))
    await tab.has(chip, touched, "staged")

    # The first half closes the sheet, and leaves the mark under the second.
    await tab.tap(tab.button("Menu"))
    await tab.tap_at(x, y)
    await expect(tab.page.get_by_role("dialog")).to_be_hidden()
    await tab.tap_at(x, y, after=0.25)
    await tab.has(chip, touched, "staged")
    await tab.tap_at(x, y)
    await tab.shows(re.compile(r"Right!|A miss\."))

    await tab.gesture(await centre(tab.clue(1)), hold=0.6)
    await expect(tab.clue(1)).to_have_accessible_name(re.compile("Ticked off"))
    await expect(tab.clue(1)).to_have_attribute("aria-pressed", "false")


async def test_a_clue_lights_what_it_names_and_a_chip_its_clues(site, browser):
    tab = await site.tab(browser, DESKTOP, touch=False)
    puzzle = site.case.puzzle
    number, clue = next((n, c) for n, c in enumerate(puzzle.clues, 1) if c.b in puzzle.rooms)
    await tab.clue(number).hover()
    await expect(tab.chip(clue.a)).to_have_class(LIT)
    await expect(tab.group(clue.b)).to_have_class(LIT)
    await tab.page.mouse.move(0, 0)
    await expect(tab.page.locator(".lit")).to_have_count(0)

    await tab.tap(tab.clue(number))
    await tab.page.mouse.move(0, 0)
    await expect(tab.caption).to_contain_text(re.compile(f"Clue {number} .*{clue.a}.*{clue.b}"))
    await tab.tap(tab.button("Tick off"))
    await expect(tab.clue(number)).to_have_accessible_name(re.compile("Ticked off"))

    await tab.tap(tab.chip(clue.a))
    naming = {str(n) for n, c in enumerate(puzzle.clues, 1) if clue.a in (c.a, c.b)}
    assert set(await tab.page.locator(".clue.lit .number").all_text_contents()) == naming


async def test_hints_deepen_to_a_commit_and_the_solution_is_explained(site, browser):
    tab = await site.tab(browser)
    await tab.tap(tab.button("Hint"))
    await tab.turn_to("Take a hint")
    await tab.shows("Look at Clue")
    assert await tab.page.locator(".clue.lit").count()
    for label in ("Show why", "Show where", "Commit it"):
        await tab.turn_to(label)
        await expect(tab.button(label)).to_have_count(0)
    await tab.shows("Locked 1/12")

    for chip, room in site.case.solution.items():
        await site.ann.slash("place", chip=chip, room=room)
    await tab.shows("1 hint")
    await expect(tab.page.get_by_text("Flawless")).to_have_count(0)
    await tab.page.evaluate(REFUSE_TO_SHARE)
    for _ in range(2):
        await tab.tap(tab.button("Share"))
        await expect(tab.page.get_by_label("Copy it from here")).to_have_value(re.compile("#370"))
    await tab.tap(tab.button("How it’s solved"))
    await tab.button("Next").wait_for()
    assert await tab.page.locator("[data-state=locked]").count() <= 1
    await tab.tap(tab.button("Close"))
    await tab.shows("Locked 12/12")


async def test_the_teaching_case_the_archive_and_practice_are_in_the_menu(site, browser):
    tab = await site.tab(browser)

    async def choose(*labels):
        await expect(tab.page.get_by_role("dialog")).to_be_hidden()
        for label in ("Menu", *labels):
            await tab.tap(tab.button(label))

    await tab.shows("to unmask the killer")
    await tab.tap(tab.button("Teach me"))
    await tab.shows("Lesson 1")
    await tab.place("Crowley", "Parlor")
    await tab.shows("Lesson 2")
    await choose("Teaching case")
    await choose("Archive", "Monday 29 Dec")
    await tab.shows("Case #363")
    await tab.shows("Unranked · Monday")
    await tab.shows("Past its day")
    await choose("Practice", "Gentle")
    await tab.shows(re.compile(r"Practice \w{6}"))
    await expect(tab.button("Teach me")).to_have_count(0)
    await choose()
    await tab.page.go_back()
    await expect(tab.page.get_by_role("dialog")).to_be_hidden()
    await tab.shows(re.compile(r"Practice \w{6}"))
    await choose("Close")  # which leaves no step behind
    await expect(tab.page.get_by_role("dialog")).to_be_hidden()
    await tab.page.wait_for_function("() => navigation.canGoForward")
    await tab.page.go_back()
    await tab.shows("Case #363")
    await tab.page.reload()
    await tab.shows("Case #363")
    await tab.tap(tab.button("Today’s case"))
    await tab.shows("Case #370")


async def test_names_and_case_text_stay_text(site, browser):
    markup = "<img src=x onerror=alert(1)>"
    eve = site.server.add_member(markup)
    await eve.slash("board")
    story = site.case.model_copy(update={"house": markup, "intro": markup})
    async with site.world.bot.core.db.transaction() as tx:
        await tx.run("INSERT INTO daily_cases VALUES (1, ?)", story.model_dump_json())
    tab = await (await site.device(browser)).open((await site.link(eve)).replace("#d370", "#d1"))
    await tab.tap(tab.button("Menu"))
    await tab.shows(f"Playing as {markup}")
    await expect(tab.page.locator("#house-name")).to_have_text(markup)
    await expect(tab.page.locator(".story")).to_have_text(markup)
    await expect(tab.page.locator("img[src=x]")).to_have_count(0)

"""Retakes the pictures in docs/images/: `python -m tests.demo.screenshots`.

The dailies come from the tests' seed, and a game night shows nothing past round 1.
"""

import io
import os
import re
import tempfile
from datetime import date
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.demo import night
from tests.demo.driver import (
    PHONE,
    Tab,
    case_on,
    find_browser,
    solution_on,
    stage_by_buttons,
)
from tests.demo.process import running_demo
from tests.matches import screenshots as matches
from tests.web import screenshots as browser_board

IMAGES = Path(__file__).parents[2] / "docs" / "images"
MONDAY, SUNDAY = date(2027, 1, 4), date(2027, 1, 10)
TABLE = ("Ada", "Ben", "Cleo", "Dev", "Esme")
_ALL_BUT_THE_FIRST_STATEMENT = (
    ".embed > div:has(.name) ~ div, .row:has-text('💬') ~ .row:has-text('💬') .label"
)
_TALL = 3000
_SHARP = {"device_scale_factor": 2, "painted": True}


def save(name, target):
    picture = Image.open(io.BytesIO(target.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)
    print(f"docs/images/{name}.png")


def shoot(tab, name, message, width=PHONE["width"]):
    """One whole message, however tall."""
    before = tab.page.viewport_size
    tab.page.set_viewport_size({"width": width, "height": _TALL})
    tab.page.mouse.move(0, 0)
    tab.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    save(name, message)
    tab.page.set_viewport_size(before)


def blur(target):
    target.evaluate_all("(all) => all.forEach((each) => (each.style.filter = 'blur(7px)'))")


def monday(browser):
    solution = solution_on(MONDAY)
    with running_demo(f"--date={MONDAY}") as address:
        tab = Tab(browser, address, {"width": 1000, "height": 1130}, **_SHARP)
        tab.page.wait_for_function("() => document.fonts.status === 'loaded'")
        save("demo", tab.page)
        tab.type(f"/place chip: {solution[0][0]} room: {solution[1][1]}")
        tab.sidebar("+10 min")
        for chip, room in solution:
            tab.type(f"/place chip: {chip} room: {room}")
        shoot(tab, "victory", tab.message("The Killer"))


def sunday(browser):
    case = case_on(SUNDAY)
    puzzle, moves = case.puzzle, list(case.solution.items())
    with running_demo(f"--date={SUNDAY}") as address:
        tab = Tab(browser, address, **_SHARP)
        tab.press("Play")
        for chip, room in moves[::5]:
            stage_by_buttons(tab, puzzle, chip, room)
        tab.press("Commit all 5")
        for (chip, room), (_, other) in zip(moves[1:4], moves[7:], strict=False):
            stage_by_buttons(tab, puzzle, chip, room, other)
        stage_by_buttons(tab, puzzle, *moves[13])
        shoot(tab, "board-picture-phone", tab.message("Locked"))


def game_night(browser):
    with running_demo(f"--date={MONDAY}") as address:
        tab = Tab(browser, address, **_SHARP)
        night.open_lobby(tab, TABLE[1:], "nile-steamer")
        shoot(tab, "night-lobby", tab.message("With 5 players"))
        night.begin(tab)
        for player in TABLE:
            tab.sidebar(player)
            tab.sidebar("DMs")
            card = tab.message("Round 1 of 5")
            tab.press("Ready")
            if "You open" in card.inner_text():
                opener = player
                tab.buttons("Said 1").wait_for()
                blur(card.locator(_ALL_BUT_THE_FIRST_STATEMENT))
                shoot(tab, "night-card", card)
        tab.sidebar(opener)
        tab.press(re.compile(r"^1\. "))
        tab.sidebar("Ada")
        tab.sidebar(night.THREAD)
        night.await_status(tab, "The floor is open")
        tab.page.evaluate("scroller.scrollTop = scroller.scrollHeight")
        save("night-thread", tab.page)
        night.hurry(tab, until="The vote")
        night.await_status(tab, "React to the ballot")
        tab.sidebar("DMs")
        shoot(tab, "night-ballot", tab.message("Your ballot"))


def inquest(browser):
    with running_demo(f"--date={MONDAY}") as address:
        tab = Tab(browser, address, **_SHARP)
        night.open_lobby(tab, case="corner-laundry")
        night.begin(tab)
        night.move(tab, "Open round 1")
        night.move(tab, "Hear everyone")
        tab.press("Confront")
        tab.choose("Bibi", "I was in the ironing room, suffering")
        tab.choose("Clues", "The office")
        shoot(tab, "inquest-crack", tab.message("Bibi cracks!"))
        tab.press("Notebook")
        tab.choose("By round or by suspect", "Timeline")
        shoot(tab, "night-timeline", tab.message("Who was where"))


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # away from any .env
        browser_board.save_into(IMAGES)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_browser())
            for scene in (monday, sunday, game_night, inquest):
                scene(browser)
            matches.save_into(IMAGES, browser)


if __name__ == "__main__":
    main()

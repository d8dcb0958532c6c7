"""Plays both kinds of match in the demo, as four people on phones, for the README's picture.

`python -m tests.matches.screenshots FOLDER` plays on to the end, and
keeps what each of them and a bystander sees.
"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from bot.engine.daily.hints import walkthrough
from bot.engine.daily.puzzle import Puzzle
from tests.demo.driver import LEAN_BROWSER, Tab, find_browser
from tests.demo.process import running_demo
from tests.web.device import PHONE
from tests.web.screenshots import side_by_side

_FILE = """() => JSON.parse(localStorage[Object.keys(localStorage).find((key) =>
  key.endsWith(":case:" + new URLSearchParams(location.search).get("case")))]).file"""
_BETWEEN_TAPS_MS = 800
_AN_EDIT_MS = 5500


class Board:
    def __init__(self, chat):
        with chat.page.context.expect_page() as opening:
            chat.buttons("Open in browser").last.click()
        self.page = opening.value

    def shows(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def steps(self):
        """Each chip and its room, in the order in which they can be deduced."""
        self.shows("Locked")
        puzzle = Puzzle.model_validate(self.page.evaluate(_FILE))
        return [(hint.chip, hint.room) for hint in walkthrough(puzzle)]

    def stage(self, chip, room):
        self.page.locator(f'#tray [data-chip="{chip}"]').drag_to(self._room(room))

    def place(self, chip, room):
        self.stage(chip, room)
        self.page.wait_for_timeout(_BETWEEN_TAPS_MS)
        self._room(room).locator(f'[data-chip="{chip}"]').click()

    def press(self, label):
        self.page.get_by_role("button", name=label).click()

    def _room(self, room):
        return self.page.locator(f'[data-room="{room}"]')


class Friends:
    """Ada and Ben are in the browser, Cleo and Dev in chat, and Esme looks on."""

    def __init__(self, browser, address, play_on):
        self.play_on = play_on
        self.context = browser.new_context(
            viewport=PHONE, device_scale_factor=2, color_scheme="dark", reduced_motion="reduce"
        )
        self.chat = Tab(self, address, painted=True)
        self.chat.sidebar("game-night")
        self.pictures = {}

    def new_page(self, **_):
        return self.context.new_page()

    def gather(self, command):
        boards = []
        for name in ("Ada", "Ben", "Cleo", "Dev"):
            self.chat.sidebar(name)
            if name == "Ada":
                self.chat.type(command)
                self.chat.buttons("Leave or end…").last.wait_for()
            else:
                self.chat.click(self.chat.page.get_by_role("button", name="Join").last)
            if len(boards) < 2:
                boards.append(Board(self.chat))
        return boards

    def type(self, name, command, *spots):
        self.chat.sidebar(name)
        for chip, room in spots:
            self.chat.type(f"/{command} chip: {chip} room: {room}")

    def look(self, scene, ada, ben):
        self.chat.page.wait_for_timeout(_AN_EDIT_MS)
        for name, page in (("Ada", ada.page), ("Ben", ben.page)):
            self._keep(scene, name, page)
        for name in ("Cleo", "Esme"):
            self.chat.sidebar(name)
            self._keep(scene, name, self.chat.page)

    def _keep(self, scene, name, page):
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        self.pictures.setdefault(scene, {})[name] = picture


def together(friends):
    ada, ben = friends.gather("/together difficulty: Thursday")
    steps = ada.steps()
    ada.place(*steps[0])
    friends.type("Cleo", "place", *steps[1:3])
    friends.type("Dev", "place", steps[3], (steps[6][0], steps[-1][1]))
    friends.type("Dev", "stage", steps[7], steps[11])
    friends.type("Cleo", "stage", steps[8])
    ben.place(*steps[4])
    ben.stage(*steps[9])
    ada.stage(*steps[10])
    ben.page.locator("#clues .clue:not(.done)").nth(3).click()
    ben.press("Point")
    friends.look("together", ada, ben)
    if friends.play_on:
        friends.type("Cleo", "place", *steps[5:])
        friends.look("together-over", ada, ben)
    ada.page.close()
    ben.page.close()


def race(friends):
    ada, ben = friends.gather("/race difficulty: Monday")
    friends.look("race-lobby", ada, ben)
    ben.press("Go")
    friends.look("race-countdown", ada, ben)
    steps = ada.steps()
    ada.place(steps[0][0], next(room for _, room in steps if room != steps[0][1]))
    for step in steps[:5]:
        ada.place(*step)
    ada.stage(*steps[6])
    friends.type("Ben", "place", *steps)
    friends.type("Dev", "place", *steps[:3])
    friends.type("Cleo", "place", *steps[:8])
    friends.look("race", ada, ben)
    if friends.play_on:
        for name, done in (("Ada", 5), ("Dev", 3), ("Cleo", 8)):
            friends.type(name, "place", *steps[done:])
        friends.look("race-over", ada, ben)


def play(browser, play_on):
    with running_demo("--date=2027-01-07") as address:
        friends = Friends(browser, address, play_on)
        together(friends)
        race(friends)
        friends.context.close()
    return friends.pictures


def save_into(folder, browser, *, play_on=False):
    seen = play(browser, play_on)
    phones = [seen["together"]["Ada"], seen["together"]["Esme"], seen["race"]["Ada"]]
    side_by_side(phones).save(folder / "together.webp", quality=88)
    print("docs/images/together.webp")
    return seen


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=LEAN_BROWSER)
        seen = save_into(folder, browser, play_on=True)
    for scene, pictures in seen.items():
        side_by_side(list(pictures.values())).reduce(2).save(folder / f"{scene}.png")

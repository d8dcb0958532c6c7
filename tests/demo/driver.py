"""Starts `alibi-bot demo` and works its page as a person would."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from bot.content.houses import load_houses
from bot.engine.daily.generation.generator import daily_case
from tests.harness import SEED

COMMAND = Path(sys.executable).with_name("alibi-bot")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1100, "height": 900}

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_USUAL_REMARKS = ["Preparing the case…", "Press Ctrl-C to stop."]
_PATIENCE_MS = 20_000
expect.set_options(timeout=_PATIENCE_MS)
LEAN_BROWSER = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # The flag replaces Playwright's own, so these are the ones of its list that matter here.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync"
)
"""Chromium would start three idle processes with each context, for its address bar and a spare."""


def find_browser():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def _start_demo(*options, **environment):
    return subprocess.Popen(
        [COMMAND, "demo", *options],
        env=os.environ | {"ALIBI_SEED": SEED} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


@contextmanager
def running_demo(*options, **environment):
    """Gives the demo's address. It must then stop cleanly on Ctrl-C, having logged nothing."""
    with _start_demo("--port=0", *options, **environment) as process:
        try:
            announcement = process.stdout.readline()
            assert announcement, "the demo did not start"
            yield announcement.split()[-1]
        finally:
            process.send_signal(signal.SIGINT)
            try:
                said = process.communicate(timeout=60)[1]
            finally:
                process.kill()
            if said.splitlines() != _USUAL_REMARKS:
                print(said, file=sys.stderr)
    assert said.splitlines() == _USUAL_REMARKS
    assert process.returncode == 0


def case_on(day):
    return daily_case(SEED, day, load_houses())


def solution_on(day):
    """Each chip with its room."""
    return list(case_on(day).solution.items())


class Tab:
    def __init__(self, browser, address, size=DESKTOP, **options):
        self.page = browser.new_page(viewport=size, **options)
        self.page.set_default_timeout(_PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line))
        self.messages = self.page.locator("article")
        self.page.goto(address)
        self._await_answer()

    def message(self, words):
        """The latest message that shows these words, once there is one."""
        found = self.messages.filter(has_text=words).last
        expect(found).to_be_visible()
        return found

    def buttons(self, label):
        """Buttons that can be pressed, by their label or a pattern."""
        named = self.page.locator(".label").filter(has_text=_whole(label))
        return self.messages.locator("button.control:enabled").filter(has=named)

    def press(self, label):
        self.click(self.buttons(label).last)

    def choose(self, placeholder, *labels):
        self.messages.get_by_title(placeholder).last.click()
        dialog = self.page.get_by_role("dialog")
        for label in labels:
            dialog.locator(".label").filter(has_text=_whole(label)).click()
        if dialog.is_visible():
            dialog.get_by_role("button", name="Done").click()
        self._await_answer()

    def type(self, line):
        self.page.get_by_label("Message").fill(line)
        self.click(self.page.get_by_role("button", name="Send", exact=True))

    def sidebar(self, words):
        """Press a place, a person or a skip. At phone width the sidebar is behind the menu."""
        if (menu := self.page.get_by_label("Menu")).is_visible():
            menu.click()
        self.click(self.page.locator("#sidebar button").filter(has_text=words).last)

    def click(self, target):
        target.click()
        self._await_answer()

    def _await_answer(self):
        self.page.wait_for_function("() => document.body.ariaBusy === 'false'")
        assert not self.errors


def _whole(label):
    return re.compile(f"^{re.escape(label)}$") if isinstance(label, str) else label


def tap_room(tab, puzzle, room):
    """By its place in the house, as a wide house labels its rooms with their initials."""
    row, column = divmod(puzzle.rooms.index(room), puzzle.cols)
    rows = tab.message("Locked").locator(".row:has(.control)")
    tab.click(rows.nth(row).locator(".control").nth(column))


def stage_by_buttons(tab, puzzle, chip, *rooms):
    tab.choose("Choose a suspect or evidence", re.compile(rf"^{chip}( \(pinned\))?$"))
    for room in rooms:
        tap_room(tab, puzzle, room)


def commit_by_buttons(tab, puzzle, chip, room):
    stage_by_buttons(tab, puzzle, chip, room)
    tab.press(re.compile(f"^Commit {chip}"))

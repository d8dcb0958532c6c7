"""Works the demo's page as a person would."""

import re
import shutil

from playwright.sync_api import expect

from bot.content.houses import load_houses
from bot.engine.daily.generation.generator import daily_case
from tests.harness import SEED

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1100, "height": 900}

_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_PATIENCE_MS = 20_000
expect.set_options(timeout=_PATIENCE_MS)
LEAN_BROWSER = [
    # With no graphics card, Chromium would imitate one, at several times the cost.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # It would start three idle processes with each context, for its address bar and a spare.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # The flag replaces Playwright's own, so these are the ones of its list that matter here.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync",
]
UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }")"""
"""The page is still laid out and takes taps."""
_ANSWERED = """(patience) => new Promise((done, fail) => {
  const notice = document.getElementById("notice");
  const look = () => document.body.ariaBusy === "false" && done(notice.textContent);
  new MutationObserver(look).observe(document.body, { attributes: true });
  setTimeout(fail, patience, new Error("The demo did not answer."));
  look();
})"""
# In one go, as a new message can move or replace a button between two looks.
_CLICK_IF_IN_REACH = """([target, another]) => {
  if (another || !target?.checkVisibility() || target.closest(":disabled")) return false;
  target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!target.contains(hit)) return false;
  hit.click();
  return true;
}"""


def find_browser():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def case_on(day):
    return daily_case(SEED, day, load_houses())


def solution_on(day):
    """Each chip with its room."""
    return list(case_on(day).solution.items())


class Tab:
    def __init__(self, browser, address, size=DESKTOP, *, painted=False, **options):
        self.page = browser.new_page(viewport=size, **options)
        if not painted:
            self.page.add_init_script(UNPAINTED)
        self.page.set_default_timeout(_PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line))
        self.messages = self.page.locator("article")
        self.page.goto(address)
        self.await_answer()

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
        while "Unknown Message" in self.click(self.buttons(label).last):
            pass  # The bot replaced the message just then.

    def choose(self, placeholder, *labels):
        self.click(self.messages.get_by_title(placeholder).last)
        dialog = self.page.locator("dialog[open]")
        for label in labels:
            self.click(dialog.locator(".label").filter(has_text=_whole(label)))
        if dialog.is_visible():
            self.click(dialog.get_by_role("button", name="Done"))

    def type(self, line):
        self.page.get_by_label("Message").fill(line)
        return self.click(self.page.locator("#send"))

    def sidebar(self, words):
        """Press a place, a person or a skip. At phone width the sidebar is behind the menu."""
        if (menu := self.page.get_by_label("Menu")).is_visible():
            self.click(menu)
        self.click(self.page.locator("#sidebar button").filter(has_text=words).last)

    def click(self, target):
        """Playwright's own click is slow, so it is kept for what must be waited for."""
        if not target.evaluate_all(_CLICK_IF_IN_REACH):
            target.click()
        return self.await_answer()

    def await_answer(self):
        """Gives the demo's complaint, if it has one."""
        complaint = self.page.evaluate(_ANSWERED, _PATIENCE_MS)
        assert not self.errors
        return complaint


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

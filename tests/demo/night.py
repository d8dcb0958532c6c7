"""Steps of a game night in the demo's page. The status is the last message of the thread."""

import re

from playwright.sync_api import expect

THREAD = "↳"
MOVE_ON = re.compile("^Move on")


def open_lobby(tab, guests=(), case=""):
    tab.sidebar("game-night")
    tab.type(f"/night start {case} pace: untimed")
    for guest in guests:
        tab.sidebar(guest)
        tab.press("Join")
    if guests:
        tab.sidebar("Ada")


def begin(tab):
    tab.press("Begin")
    tab.message("in #")
    tab.sidebar(THREAD)
    await_status(tab, "Round 1 of 5")


def await_status(tab, words):
    expect(tab.messages.filter(has_text="Notebook").last).to_contain_text(words)


def move(tab, label):
    """Press a button of the status, and wait for the status that replaces it."""
    pressed = tab.buttons(label).last.locator(".label").inner_text()
    tab.press(label)
    expect(tab.buttons(pressed)).to_have_count(0)
    await_status(tab, "Notebook")


def hurry(tab, until):
    """As the host, move the game on until this heading shows."""
    now = ""
    while until not in now:
        tab.press("Table")
        tab.press(MOVE_ON)
        receipt = tab.message("Moved on. Now:")
        now = receipt.inner_text()
        tab.click(receipt.get_by_role("button", name="Dismiss"))
    await_status(tab, until)

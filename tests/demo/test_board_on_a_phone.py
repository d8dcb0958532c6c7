"""What the board in chat asks of a phone 360 px wide: its height, and the taps to solve it."""

import re
from datetime import date

from playwright.sync_api import expect

from tests.demo.driver import PHONE, Tab, case_on, running_demo, stage_by_buttons

MONDAY, SUNDAY = date(2027, 1, 4), date(2027, 1, 10)
IN_VIEW = 640
_WHOLE_AND_NEEDED = """(message) => {
    const { height, bottom } = message.getBoundingClientRect();
    const clues = [...message.querySelectorAll(".description")].at(-1);
    return [height, bottom - clues.getBoundingClientRect().top];
}"""
# In one go, as the view may scroll between two looks.
_TOPS_BY_ROW = """(message) => [...message.querySelectorAll(".row:has(.control)")].map((row) =>
    [...row.querySelectorAll(".control")].map((each) => each.getBoundingClientRect().top))"""


def open_board(browser, address):
    tab = Tab(browser, address, PHONE)
    # A font otherwise loads at its first use, and until then the words have another width.
    tab.page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    tab.press("Play")
    return tab


def height(tab):
    return tab.message("Locked").bounding_box()["height"]


def keeps_the_shape_of_the_house(tab, puzzle):
    tops = tab.message("Locked").evaluate(_TOPS_BY_ROW)[: puzzle.rows]
    return [row.count(row[0]) for row in tops] == [puzzle.cols] * puzzle.rows


def test_a_monday_fits_800_px_and_takes_40_taps_and_27_round_trips(browser):
    case = case_on(MONDAY)
    with running_demo(f"--date={MONDAY}") as address:
        tab = open_board(browser, address)
        print(f"new {height(tab)} px")
        assert height(tab) <= 800
        assert keeps_the_shape_of_the_house(tab, case.puzzle)
        tab.page.evaluate(
            """() => {
                Object.assign(window, { taps: 1, trips: 1 }); // for Play
                addEventListener("pointerdown", () => taps++, true);
                const send = WebSocket.prototype.send;
                WebSocket.prototype.send = function (data) { trips++; send.call(this, data); };
            }"""
        )
        for chip in (*case.puzzle.suspects[:-1], *case.puzzle.evidence[:-1]):
            stage_by_buttons(tab, case.puzzle, chip, case.solution[chip])
        tab.press("Commit all 10")
        tab.page.wait_for_timeout(600)  # or the next would be taken for a double tap
        tab.press(re.compile("^Commit all 2"))
        expect(tab.message("The Killer")).to_contain_text("Flawless")
        taps, trips = tab.page.evaluate("[taps, trips]")
        print(f"{taps} taps, {trips} round trips")
        assert 12 < trips <= 27 and trips < taps <= 40


def test_a_sunday_fits_1200_px_and_a_move_needs_no_scrolling(browser):
    puzzle = case_on(SUNDAY).puzzle
    with running_demo(f"--date={SUNDAY}") as address:
        tab = open_board(browser, address)
        new = height(tab)
        assert new <= 1200
        assert keeps_the_shape_of_the_house(tab, puzzle)
        tallest = 0
        for index, chip in enumerate(puzzle.chips[::2]):
            rooms = (puzzle.rooms[(index + 5 * step) % 12] for step in range(1 + index % 4))
            stage_by_buttons(tab, puzzle, chip, *rooms)
            whole, needed = tab.messages.last.evaluate(_WHOLE_AND_NEEDED)
            assert needed <= IN_VIEW
            tallest = max(tallest, whole)
        print(f"new {new} px, staged {tallest} px")
        assert tallest <= 1.1 * new
        tab.type(f"/place chip: {puzzle.chips[0]} room: {puzzle.rooms[1]}")
        answer = tab.message("Locked").get_by_text(re.compile(r"^(A miss\.|Right!)$"))
        expect(answer).to_be_in_viewport()

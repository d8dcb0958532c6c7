"""The demo in a browser: both games, and what the board in chat asks of a phone 360 px wide."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from bot.engine.daily.calendar import case_number, number_at
from bot.engine.daily.case import DailyCase
from tests.demo import night
from tests.demo.driver import PHONE, Tab, case_on, commit_by_buttons, stage_by_buttons
from tests.demo.process import running_demo
from tests.web.site import stored

pytestmark = pytest.mark.xdist_group("demo")  # One worker starts the browser for all.
MONDAY, SUNDAY = date(2027, 1, 4), date(2027, 1, 10)
IN_VIEW = 640
_LET_A_SECOND_PASS = 'import("/static/socket.js").then((it) => it.ask({ do: "skip", seconds: 1 }))'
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


def case_kept_in(folder, number):
    """The demo's own copy, as a large case takes seconds to make again."""
    return stored(next(folder.glob("*/demo.db")), f"daily_cases WHERE number = {number}", DailyCase)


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
                addEventListener("click", () => taps++, true);
                const send = WebSocket.prototype.send;
                WebSocket.prototype.send = function (data) {
                    if (JSON.parse(data).do !== "skip") trips++;
                    send.call(this, data);
                };
            }"""
        )
        for chip in (*case.puzzle.suspects[:-1], *case.puzzle.evidence[:-1]):
            stage_by_buttons(tab, case.puzzle, chip, case.solution[chip])
        tab.press("Commit all 10")
        tab.page.evaluate(_LET_A_SECOND_PASS)  # or the next would be taken for a double tap
        tab.press(re.compile("^Commit all 2"))
        expect(tab.message("The Killer")).to_contain_text("Flawless")
        taps, trips = tab.page.evaluate("[taps, trips]")
        print(f"{taps} taps, {trips} round trips")
        assert 12 < trips <= 27 and trips < taps <= 40


def test_a_sunday_fits_1200_px_and_a_move_needs_no_scrolling(browser, tmp_path):
    with running_demo(f"--date={SUNDAY}", TMPDIR=str(tmp_path)) as address:
        puzzle = case_kept_in(tmp_path, case_number(SUNDAY)).puzzle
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


def test_todays_case_is_solved_on_a_phone(browser, tmp_path):
    earliest = number_at(datetime.now(UTC))
    with running_demo(TMPDIR=str(tmp_path)) as address:
        ada = Tab(browser, address, PHONE)
        number = int(re.search(r"Case #(\d+)", ada.message("Floor plan").inner_text())[1])
        assert earliest <= number <= number_at(datetime.now(UTC))
        case = case_kept_in(tmp_path, number)
        first, second, *rest = case.solution.items()

        assert "no such command" in ada.type("/nonsense")
        ada.press("Play")  # which the complaint must not cover
        commit_by_buttons(ada, case.puzzle, *first)
        ada.message("Locked 1/")

        ada.page.get_by_label("Message").fill("/pla")
        for suggestion in ("/place", *second):
            # With a true pointer, which takes the focus from the line.
            ada.page.get_by_role("option").filter(has_text=suggestion).first.click()
            ada.await_answer()
        ada.page.keyboard.press("Enter")
        ada.message("Locked 2/")

        for chip, room in rest:
            ada.type(f"/place chip: {chip} room: {room}")
        expect(ada.message("The Killer")).to_contain_text("Flawless")
        assert ada.page.evaluate("scroller.scrollWidth <= scroller.clientWidth")

        ben = Tab(browser, address)
        ben.sidebar("Ben")
        ada.press("Share")
        ben.message(f"Ada solved Case #{number}")
        expect(ben.messages).to_have_count(2)

        ada.sidebar("Next midnight")
        expect(ben.message(f"Case #{number + 1}")).to_contain_text("Yesterday")


def test_an_inquest_is_played_to_its_solution(browser):
    with running_demo("--date=2026-01-05") as address:
        tab = Tab(browser, address)
        night.open_lobby(tab, case="corner-laundry")
        night.begin(tab)

        night.move(tab, "Open round 1")
        night.move(tab, "Hear everyone")
        tab.press("Confront")
        tab.choose("Bibi", "I was in the ironing room, suffering")
        tab.choose("Clues", "The office")
        tab.message("Bibi cracks!")
        tab.press("Ask")
        tab.click(tab.message("Whom do you ask?").locator("button.control").first)
        tab.press("In my own words")
        tab.page.get_by_role("dialog").get_by_role("textbox").fill("Do you own a trampoline?")
        tab.click(tab.page.get_by_role("button", name="Submit"))
        tab.message("Do you own a trampoline?")
        night.move(tab, "End round 1")

        night.hurry(tab, until="The Revelation")
        night.move(tab, "Ready")

        night.await_status(tab, "accuse someone")
        tab.sidebar("DMs")
        tab.click(tab.message("Your ballot").locator(".reaction").first)
        expect(tab.message("Your ballot")).not_to_contain_text("You accuse nobody")
        tab.press("Prove it")
        tab.choose("Clues", "The office")
        tab.press("Rest my case")
        tab.sidebar(night.THREAD)
        expect(tab.message("The accusations")).to_contain_text("accuses")
        tab.message("The Solution")
        expect(tab.message("turned down")).to_contain_text("trampoline")

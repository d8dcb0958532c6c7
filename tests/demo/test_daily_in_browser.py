import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from bot.engine.daily.calendar import day_of, number_at
from tests.demo.driver import PHONE, Tab, case_on, commit_by_buttons, running_demo, solution_on


def test_todays_case_is_solved_on_a_phone(browser):
    earliest = number_at(datetime.now(UTC))
    with running_demo() as address:
        ada = Tab(browser, address, PHONE)
        number = int(re.search(r"Case #(\d+)", ada.message("Floor plan").inner_text())[1])
        assert earliest <= number <= number_at(datetime.now(UTC))
        first, second, *rest = solution_on(day_of(number))

        ada.press("Play")
        commit_by_buttons(ada, case_on(day_of(number)).puzzle, *first)
        ada.message("Locked 1/")

        ada.page.get_by_label("Message").fill("/pla")
        for suggestion in ("/place", *second):
            ada.click(ada.page.get_by_role("option").filter(has_text=suggestion).first)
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

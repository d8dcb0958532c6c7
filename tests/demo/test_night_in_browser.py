from playwright.sync_api import expect

from tests.demo import night
from tests.demo.driver import Tab, running_demo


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

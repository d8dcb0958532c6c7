"""All that is public is easy to find again."""

import re

import pytest

from bot.content.casebook import case_folders, load_case
from bot.engine.night.state import Phase
from bot.engine.night.views.notebook import notebook
from bot.engine.night.views.search import searcher
from bot.render.night import actions
from bot.render.night.play.notebook import CLUES, notebook_page
from bot.render.night.scene import Scene
from bot.services.night.views import view_of
from bot.store.nights import Night
from tests.harness.limits import page_faults
from tests.night.engine_table import EngineTable
from tests.night.party import Party, at_the_floor

FOLDERS = {folder.name: folder for folder in case_folders(None)}


async def test_search_finds_what_is_out_and_nothing_else(server):
    party = await at_the_floor(server)
    bob = party["bob"]
    await bob.press(party.dm(bob, "Round 1"), "Said 2")
    book = await party["eve"].press(party.status, "Notebook")
    found = await party["eve"].submit(await party["eve"].press(book, "Search"), " STÁTEM  bob ")
    assert "1 entry" in found and "Statement bob 1b." in found and found.private
    for hidden in ("secret", "kite", "private", "1a bob", "*"):
        assert "0 entries" in await bob.slash("clues", search=hidden)
    assert "Opening 2." in await bob.slash("clues", search="opening")


async def test_each_round_begins_with_every_gist_of_the_last(server):
    party = await at_the_floor(server)
    assert "So far" not in party.thread.text
    await party.ask(party["bob"], "ann", "What about kite 1?")
    await party.move_on_to("Round 2")
    assert party.thread.find("So far").embeds[0].description.split("\n\n") == [
        "**🌷 Ann:** Gist ann 1a · 🔓 The Kite · Gist ann 1b",
        "**🎩 Bob:** Gist bob 1a · Gist bob 1b",
        "**🐈 Cat:** Gist cat 1a · Gist cat 1b",
        "**🎻 Dev:** Gist dev 1a · Gist dev 1b",
        "**🍎 Eve:** Gist eve 1a · Gist eve 1b",
        "🔎 **Clues out:** Exhibit 11",
    ]


async def test_search_pages_through_all_that_it_finds(server):
    party = await (await Party(server, 1).begin()).skip_to("The Revelation")
    page = await party.host.slash("clues", search="Statement: " + "🔍" * 69)
    total, found = int(re.search(r"(\d+) entries", page.content)[1]), [*page.embeds[0].fields]
    while "Next" in page.labels:
        page = await party.host.press(page, "Next")
        found += page.embeds[0].fields
    assert len({field.name for field in found}) == total > 20
    assert page.in_place and "Previous" in page.labels


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("sock", "Two blue socks."),
        ("SOCKS", "One blue sock."),
        ("the knives", "A knife."),
        ("stole", "Why steal it?"),
        ("laund", "The laundry."),
        ("cafe", "In the café."),
        ("washer", "In the machines."),
        ("nine", "At 9:00."),
        ("nine", "Nine socks."),
        ("2120", "At 9:20."),
        ("Bibi at 9.20", "Bibi: I left at 9:20."),
    ],
)
def test_search_finds_a_word_in_any_of_its_forms(typed, text):
    has_it = searcher(typed, (("machine", "washer"),))
    assert has_it(text) and not has_it("The key was on the hook at 8:20.")


def test_search_finds_a_time_however_either_side_writes_it():
    forms = ("9:20", "9.20", "21:20", "twenty past nine", "nine twenty", "9:20 PM", "20 past 9")
    for typed in forms:
        has_it = searcher(typed, ())
        assert [form for form in forms if not has_it(f"It was {form}, I think.")] == []
        assert not any(map(has_it, ("At 9:02.", "Twenty to nine.", "Nine socks, past twenty.")))
    assert not searcher("21:20", ())("At 9:20 am.")
    assert not searcher("9:00 9:20", ())("At 9:20.")


@pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)
def test_every_page_of_a_full_notebook_is_within_discords_limits(folder):
    game = EngineTable(1, case=load_case(folder)).begin().move_on_to(Phase.REVELATION).game
    scene, book = Scene.of(view_of(Night(1, 2, "The Manor", 3, 4, game))), notebook(game)
    place, read = (CLUES, 0), ""
    while True:
        page = notebook_page(scene, book, *place, may_attach=True)
        assert list(page_faults(page)) == [], place
        read += "".join(field.value for embed in page.embeds for field in embed.fields)
        (onward,) = (button for button in page.rows[-1] if button.label == "Next")
        if onward.disabled:
            break
        _, *place = actions.PAGE.read(onward.id)
    assert all(entry.meaning in read for entry in game.case.glossary)


async def test_every_page_of_a_full_notebook_can_be_turned_to(server):
    case = load_case(FOLDERS["highland-castle"])
    party = await (await Party(server, 1, case).begin()).skip_to("The Revelation")
    page, read = await party.host.slash("clues"), ""
    while "Next" in page.labels:
        page = await party.host.press(page, "Next")
        read += page.text
    assert all(entry.meaning in read for entry in case.glossary)


async def test_the_notebook_holds_all_that_is_public_and_nothing_else(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2 of 5 · The floor")
    ann = party["ann"]
    await party.ask(ann, "bob", "the piano")
    book = await ann.slash("clues", where=party.thread)
    assert book.private and "Find 2." in book
    everything = book.prose
    while "Next" in book.labels:
        everything += (await ann.press(book, "Next")).prose
    for public in ("Statement eve 1b.", "Secret bob 2.", "Portrait of dev.", "Opening 3."):
        assert public in everything
    for hidden in ("Private", "Statement ann 2a.", "Secret bob 1.", "Kite", "Find 1."):
        assert hidden not in everything

    await ann.choose(book, "Bob")
    assert "Statement bob 1a." in book and "Statement ann" not in book
    await ann.choose(book, "Round 1")
    assert "Statement ann 1a." in book and "Statement bob 2a." not in book

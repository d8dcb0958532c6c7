"""Little to read before play begins, and everything easy to find afterwards."""

import re

import pytest

from bot.content.casebook import case_folders, load_case
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from tests.harness import SEED
from tests.night.party import Party, at_the_floor

FOLDERS = {folder.name: folder for folder in case_folders(None)}


def words(*messages):
    return sum(bool(re.search(r"\w", word)) for m in messages for word in m.text.split())


@pytest.mark.parametrize("name", [*FOLDERS, "fresh"])
async def test_play_begins_within_600_words_and_the_rest_is_a_tap_away(server, name):
    case = load_case(FOLDERS[name]) if name in FOLDERS else deal(SEED, 3, load_troupe())
    party = await Party(server, 6, case).begin()
    read = [words(*party.thread.messages, *player.dm.messages) for player in party.players]
    assert max(read) <= 600

    player, rules = party.host, party.thread.find("How to play")
    story, cast = [await player.press(rules, label) for label in ("whole story", "Portraits")]
    assert all(card.text in story for card in case.introduction)
    assert all(suspect.portrait in cast for suspect in case.suspects)
    deck = await player.press(party.dm(player, "Round 1"), "All my cards")
    assert party.cast[player].character in deck
    if case.plan:
        assert f"```\n{case.plan}\n```" in await player.choose(story, "Plan")
    if name in FOLDERS:
        assert case.glossary[0].meaning in await player.choose(story, "Glossary")

    await party.move_on_to("Round 2")
    assert all(party.times_said(card.text) == 1 for card in case.introduction if card.facts)
    assert all(party.times_said(suspect.portrait) == 1 for suspect in case.suspects)
    assert name in FOLDERS or party.times_said(case.introduction[-1].text) == 1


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


async def test_the_timeline_has_only_the_claims_that_are_out(server):
    party = await at_the_floor(server)
    timeline = await party.host.choose(await party.host.slash("clues"), "Timeline")
    assert [(field.name, field.value) for field in timeline.embeds[0].fields] == [
        ("Ann", "`22:30` The hall *(Ann, round 1)*")
    ]


@pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)
async def test_every_page_of_a_full_notebook_can_be_turned_to(server, folder):
    party = await (await Party(server, 1, load_case(folder)).begin()).skip_to("The Revelation")
    assert "These are the first" in await party.host.slash("clues", search="the")
    page, read = await party.host.slash("clues"), ""
    while "Next" in page.labels:
        page = await party.host.press(page, "Next")
        read += page.text
    assert all(entry.meaning in read for entry in party.case.glossary)

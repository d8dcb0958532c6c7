"""There is little to read before play begins, and the rest is a tap away."""

import re

import pytest

from bot.content.casebook import case_folders, load_case
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.night.views.first_reading import opening_of
from tests.harness import SEED
from tests.night.party import Party

FOLDERS = {folder.name: folder for folder in case_folders(None)}


def case_named(name):
    return load_case(FOLDERS[name]) if name in FOLDERS else deal(SEED, 3, load_troupe())


def words(*messages):
    return sum(bool(re.search(r"\w", word)) for m in messages for word in m.text.split())


@pytest.mark.parametrize("name", [*FOLDERS, "fresh"])
async def test_play_begins_within_600_words_and_the_rest_is_a_tap_away(server, name):
    case = case_named(name)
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


def test_every_card_with_evidence_is_either_shown_or_still_to_come():
    for case in map(case_named, [*FOLDERS, "fresh"]):
        opening = opening_of(case)
        texts = [card.text for card in (*opening.introduction, *opening.evidence_to_come)]
        assert all(texts.count(card.text) == 1 for card in case.introduction if card.facts)


@pytest.mark.parametrize("is_fresh", [False, True])
async def test_what_was_held_back_is_posted_by_the_second_round(server, is_fresh):
    overfull = (case for case in map(case_named, FOLDERS) if opening_of(case).evidence_to_come)
    case = case_named("fresh") if is_fresh else next(overfull)
    party = await (await Party(server, 6, case).begin()).move_on_to("Round 2")
    assert all(party.times_said(card.text) == 1 for card in case.introduction if card.facts)
    assert all(party.times_said(suspect.portrait) == 1 for suspect in case.suspects)
    assert not is_fresh or party.times_said(case.introduction[-1].text) == 1

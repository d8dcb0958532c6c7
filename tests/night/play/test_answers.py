"""What the bot says for a suspect, and leads put with a tap."""

import re

import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.state import Phase
from tests.casebook.interview import INTERVIEW, interview_files
from tests.casebook.sample import write_case
from tests.night.engine_table import EngineTable, of_kind
from tests.night.party import Party

IN_THE_HALL = "mending a net"
THE_TELEGRAM = "up to the attic"


@pytest.fixture(scope="session")
def extra_cases(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("cases") / "interview", interview_files()).parent


async def at_the_floor(server, players=1, round=1):
    party = await Party(server, players, INTERVIEW).begin()
    return await (await party.move_on_to(f"Round {round}")).open_floor()


async def answer(party, question, suspect="bob", asker=None):
    await party.ask(asker or party.host, suspect, question)
    return party.thread.messages[-2]


def test_nothing_comes_from_a_later_round_or_a_secret_that_stayed_hidden():
    table = EngineTable(1, case=INTERVIEW).begin()
    for round, question in enumerate(("Who sent the telegram?", "Why ribbons?"), 1):
        _, reply = table.move_on_to(Phase.TALK, round).do(c.Ask(1, "bob", question))
        assert "Private deflection" in reply.deflection


def test_a_follow_up_draws_the_secret_once_the_table_has_heard_the_lead():
    table = EngineTable(1, case=INTERVIEW).begin().move_on_to(Phase.TALK)
    follow_up = c.Ask(1, "bob", "How did you graze your knuckles?")
    assert of_kind(e.TurnedDown, table.do(follow_up))
    table.do(c.CallOn(1, 1, "ann"), follow_up)
    assert table.said[-1] == "Secret bob 1."


async def test_a_statement_that_is_drawn_out_counts_as_shared_with_its_clue(server):
    party = await at_the_floor(server, round=2)
    assert "Bob (2)" in party.status.labels
    said = await answer(party, "Who sent the telegram?")
    assert THE_TELEGRAM in said and "Find 2." in said
    assert "Find 2." in await party.host.slash("clues", where=party.thread)
    await party.host.press(party.status, "Bob (1)")
    await party.move_on_to("Round 3")
    assert party.times_said(THE_TELEGRAM) == 1


async def test_a_suspect_says_where_they_were_and_stands_by_it_in_later_rounds(server):
    party = await at_the_floor(server, round=2)
    said = await answer(party, "where were you at 10.30")
    assert IN_THE_HALL in said and "said in round 1" in said
    assert THE_TELEGRAM in await answer(party, "And where were you at midnight?")
    assert "nothing about that time" in await answer(party, "where were you at 9.50?")
    assert IN_THE_HALL not in await answer(party, "where were you at nine?")


async def test_a_suspect_whose_secret_is_out_still_answers(server):
    party = await at_the_floor(server)
    assert "That did it" in await party.ask(party.host, "bob", "The kite?")
    form = await party.host.press(await party.host.press(party.status, "Ask"), "Bob")
    assert "4 more questions" in await party.host.submit(form, "Who was with you?")
    assert party.times_said(IN_THE_HALL) == 1
    assert "That did it" not in await party.ask(party.host, "bob", "The kite again?")
    assert "Secret bob 1." in party.thread.messages[-2]
    assert party.times_said("🔓") == 1


async def test_a_player_whose_secret_is_out_is_asked_and_owes_no_press(server):
    party = await at_the_floor(server, 5)
    await party.ask(party["ann"], "bob", "The kite?")
    question = await answer(party, "Who was with you?", asker=party["ann"])
    assert question.pings == {party["bob"].id} and not question.buttons
    assert "owed" not in party.status and IN_THE_HALL not in party.thread.text


async def test_a_question_left_waiting_is_answered_from_the_players_card(world, server):
    party = await at_the_floor(server, 5)
    await party.ask(party["ann"], "bob", "Where were you at eleven?")
    assert IN_THE_HALL not in party.thread.text
    await world.advance(minutes=2)
    assert party.times_said(IN_THE_HALL) == 1
    assert "✅ 1. I never left" in party.dm(party["bob"], "Round 1")


async def test_a_player_with_no_secret_looks_like_any_other(server):
    party = await at_the_floor(server, 5, round=3)
    seen, choices = [], []
    for suspect in ("bob", "dev"):
        player, start = party[suspect], party.status.id
        reply = await party.ask(party["ann"], suspect, "Your lunch?")
        waiting = party.status.text
        prompt = party.dm(player, "A question for you")
        choices.append(prompt.labels)
        await player.press(prompt, "Not my secret")
        posts = [message.text for message in party.thread.messages if message.id > start]
        text = "\n".join((reply.text, waiting, *posts)).replace(str(player.id), "…")
        seen.append(re.sub(r"🎩|🎻|Bob|Dev", "…", text))
    assert seen[0] == seen[1]
    assert choices == [["Not my secret"], ["Reveal", "Not my secret"]]


async def test_a_lead_is_put_with_one_tap_and_only_once(server):
    party = await at_the_floor(server, 2)
    first, second = party.team
    stale = party.dm(second, "Round 1").snapshot()
    card = await first.press(party.dm(first, "Round 1"), "Lead 2")
    assert "cut into ribbons" in party.thread.find("puts a lead to")
    assert party.times_said("Secret bob 1.") == 1
    assert [button.label for button in card.buttons if not button.enabled] == ["Lead 2"]
    assert "already been put" in await second.press(stale, "Lead 2")
    assert "Lead 6" in card and "Lead 6" not in card.labels  # It names nobody.

    menu = await second.press(await second.press(party.status, "Ask"), "Lead 4")
    assert party.times_said("Secret dev 1.") == 1
    assert "lead on ann" in menu and "lead on dev" not in menu


async def test_a_lead_with_no_secret_behind_it_looks_the_same_until_it_is_put(server):
    party = await at_the_floor(server, round=3)
    card = party.dm(party.host, "Round 3")
    leads = [button for button in card.buttons if button.label.startswith("Lead")]
    assert [button.emoji for button in leads] == [suspect.emoji for suspect in INTERVIEW.suspects]
    await party.host.press(card, "Lead 2")
    assert party.times_said("Private deflection") == 1


async def test_a_lead_to_a_players_suspect_is_theirs_to_answer(server):
    party = await at_the_floor(server, 6)
    await party.team[0].press(party.dm(party.team[0], "Round 1"), "Lead 2")
    assert "Secret bob" not in party.thread.text
    assert "sounds close" in party.dm(party["bob"], "A question for you")

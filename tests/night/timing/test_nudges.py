"""Whom a quiet table asks “Still here?”, and what follows."""

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.state import TEAM, Phase
from bot.engine.night.views.table import final_report
from tests.night.engine_table import EngineTable, of_kind
from tests.night.party import Party, at_the_vote


def nudged(events):
    return [nudge.players for nudge in of_kind(e.Nudged, events)]


async def take_a_seat(party, person, name):
    return await person.press(await person.press(party.lobby, "Take a seat"), name)


def test_nobody_is_replaced_for_a_nudge_that_ran_out_while_the_bot_was_down():
    table = EngineTable(2).begin().move_on_to(Phase.TALK)
    assert nudged(table.wait(minutes=6)) == [(1,)]
    assert nudged(table.restart(minutes=30)) == [(1,)]
    assert table.game.players == (1, 2)


def test_an_idle_lead_hands_on_and_the_last_player_is_never_hurried():
    table = EngineTable(2).begin()
    assert e.LeadPassed(2) in table.wait(minutes=10)
    assert table.wait(minutes=10) == []
    table.do(c.OpenRound(2, 1))
    assert table.game.phase is Phase.TALK


def test_a_break_costs_nobody_a_seat_though_the_detective_was_never_nudged():
    table = EngineTable(6).begin().move_on_to(Phase.TALK)
    assert nudged(table.wait(minutes=30)) == [(1, 2, 3, 4, 5)]
    assert table.view.table_away and table.game.phase is Phase.TALK
    assert len(table.game.players) == 6 and not table.said


def test_the_few_who_stay_can_play_on_without_the_rest():
    table = EngineTable(5).begin().get_ready(1)
    table.wait(minutes=13)
    table.do(c.Resume(*table.host))
    table.wait(minutes=13)
    assert not table.view.paused and table.game.players == (1,)


def test_the_next_lead_is_nudged_too_when_a_nudged_one_leaves():
    table = EngineTable(3).begin()
    assert nudged(table.wait(minutes=8, seconds=30)) == [(1,)]
    table.do(c.Leave(1))
    events = table.wait(minutes=11)
    assert nudged(events) == [(2,)] and e.LeadPassed(3) in events


def test_a_lead_who_answers_the_nudge_may_abstain():
    table = EngineTable(7).begin().move_on_to(Phase.VOTING)
    lead = table.game.lead
    assert nudged(table.wait(seconds=61)) == [(lead,)]
    table.do(c.StillHere(lead))
    table.wait(minutes=3)
    team = final_report(table.game).verdict.accusations[-1]
    assert (team.seat, team.accused, table.game.lead) == (TEAM, None, lead)


def test_a_table_that_chats_is_not_away():
    table = EngineTable(5).begin().move_on_to(Phase.TALK)
    for turn in range(10):
        table.do(c.WasActive(1 + turn % 4, spoke=True))
        assert table.wait(minutes=2) == []


def test_asking_where_someone_is_does_not_put_off_their_nudge():
    table = EngineTable(5).begin().get_ready(2, 3, 4, 5)
    for _ in range(2):
        table.do(c.WasActive(2, spoke=True))
        table.wait(minutes=5)
    assert nudged(table.events) == [(1,)]


async def test_only_a_player_who_ignores_the_nudge_gets_a_stand_in(world, server):
    party = await Party(server, 5).begin()
    slow, away = party["dev"], party["eve"]
    for player in party.players[:3]:
        await player.press(party.status, "Ready")
    await world.advance(minutes=10)
    nudge = party.thread.find("Still here?")
    assert nudge.pings == {slow.id, away.id}
    await slow.press(nudge, "Still here")
    await world.advance(minutes=2)
    assert "standing in for 🍎 Eve" in party.status and "Waiting for **Player4**" in party.status
    assert party.times_said("stands in for") == party.times_said("stepped away") == 1
    assert "You now play" in await take_a_seat(party, away, "Eve")
    assert "standing in" not in party.status


async def test_a_lead_who_sleeps_through_the_vote_hands_the_ballot_on(world, server):
    party = await at_the_vote(server, 7)
    await world.advance(seconds=61)
    assert party.thread.find("Still here?").pings == {party.team[0].id}
    await world.advance(minutes=1)
    assert party.thread.find("now leads").pings == {party.team[1].id}
    await party.accuse(party.team[1], "cat")
    await party.close_vote()
    assert "the Detective accuses **🐈 Cat** (counts double)" in party.thread.text

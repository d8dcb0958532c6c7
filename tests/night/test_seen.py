"""Who has seen a case, and what follows from it."""

from dataclasses import replace

import pytest

from bot.engine.night import commands as c
from bot.engine.night.events import Closed, Departed, SeenAlready, Solved
from bot.engine.night.play.seen import witnesses
from bot.engine.night.refusals import Reason
from bot.engine.night.state import TEAM, Phase, Sibling
from bot.engine.night.views.results import results_of
from tests.night.engine_table import SAMPLE, EngineTable, of_kind, person
from tests.night.party import Party


def attended(players, *absent):
    table = EngineTable(players).begin()
    table.do(*(c.WasActive(each, spoke=True) for each in table.game.players if each not in absent))
    return table


def scored(table):
    table.do(c.Accuse(table.game.lead, "cat"))
    table.wait(minutes=20)
    assert table.game.phase is Phase.SOLVED
    return [result.player for result in results_of(table.game)]


def test_whoever_is_there_once_round_five_is_dealt_has_seen_it():
    table = attended(3)
    table.do(c.Watch(person(8)), c.Watch(person(9)))
    table.move_on_to(Phase.LAST_CALL, round=4).do(c.Leave(2), c.Leave(2), c.Leave(3), c.Leave(9))
    assert not witnesses(table.game)
    table.move_on_to(Phase.OPENING, round=5)
    assert witnesses(table.game) == {1, 3, 8}
    table.do(c.Watch(person(9)))
    assert 9 in witnesses(table.game)


def test_someone_who_never_came_has_not_seen_it_and_has_no_result():
    table = attended(3, 2, 3).move_on_to(Phase.VOTING)
    assert witnesses(table.game) == {1}
    table.do(c.WasActive(3, spoke=False))
    assert witnesses(table.game) == {1, 3} and scored(table) == [1, 3]


@pytest.mark.parametrize("ending", [c.End(1, False), c.Tick()])
def test_a_teammate_who_never_came_leaves_the_thread_before_the_solution(ending):
    table = attended(7, 7).vote({6: "cat"})
    table.do(ending)
    table.wait(minutes=10)
    kinds = [type(event) for event in of_kind((Departed, Solved, Closed), table.events)]
    assert kinds in ([Departed, Solved], [Departed, Closed])
    assert {each.id for each in table.game.people if each.present} == witnesses(table.game)
    assert witnesses(table.game) == {1, 2, 3, 4, 5, 6}


def test_a_vote_that_is_only_read_back_shows_that_its_voter_came():
    table = attended(5, 2).move_on_to(Phase.VOTING)
    table.do(c.BallotRead(2, ("cat",), table.game.phase_id))
    assert 2 in witnesses(table.game)


def test_of_two_idle_players_only_the_one_who_never_came_leaves_the_thread():
    table = attended(5, 1, 2)
    table.do(c.WasActive(2, spoke=True), *(c.Ready(player, 1) for player in (3, 4, 5)))
    while 1 in table.game.players:
        table.wait(minutes=1)
    assert table.game.players == (3, 4, 5) and of_kind(Departed, table.events) == [Departed(1)]
    assert witnesses(table.move_on_to(Phase.REVELATION).game) == {2, 3, 4, 5}
    assert table.refusal(c.TakeSeat(person(1), "ann")) is None


@pytest.mark.parametrize("phase", [Phase.TALK, Phase.REVELATION, Phase.VOTING])
def test_seeing_it_elsewhere_at_any_time_before_the_verdict_costs_the_result(phase):
    table = attended(3).move_on_to(phase)
    assert table.do(c.SawElsewhere(2, SAMPLE.id)) == [SeenAlready((2,))]
    table.do(c.Leave(3), c.Leave(3), c.SawElsewhere(3, SAMPLE.id), c.TakeSeat(person(3), TEAM))
    assert scored(table.move_on_to(Phase.VOTING)) == [1]


def test_a_table_that_shares_its_lobby_takes_no_newcomer_who_has_seen_the_case():
    table, spoiled = attended(2), person(9, seen=(SAMPLE.id,))
    assert table.refusal(c.Watch(spoiled)) is None
    table.game = replace(table.game, sibling=Sibling(1, 2, 2))
    for command in (c.Watch(spoiled), c.TakeSeat(spoiled, TEAM)):
        assert table.refusal(command) is Reason.OTHER_TABLE
    assert table.refusal(c.TakeSeat(person(8), TEAM)) is None
    table.do(c.Forget(8, "eight"), c.Forget(9, "nine", spoiled.seen))
    assert table.game.shut_out == ("nine",)


async def test_ending_a_night_in_round_five_uses_the_case_up(server):
    party = await Party(server, 2).begin()
    host, absent = party.players
    await party.move_on_to("Round 5")
    assert "still on that case" in await host.slash("night solution")
    asked = await host.slash("night end")
    assert "used up" in asked
    await host.press(asked, "Yes")
    assert "Private ending 1." in await host.slash("night solution")
    assert absent.id not in party.thread.member_ids and absent.dm.find("before the Solution")
    assert "played or watched" in await absent.slash("night solution")
    again = await Party(server, party.players).gather()
    assert f"**{host.name}** has seen this case" in again.lobby
    await host.say(party.thread, f"Shall we ask {server.admin.mention}?")
    assert party.times_said("The Solution") == 1

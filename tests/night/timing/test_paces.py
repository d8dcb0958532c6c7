"""How long each pace waits, and when a game is given up."""

from datetime import timedelta

import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.play.verdict import Outcome
from bot.engine.night.state import TEAM, Ending, Pace, Phase
from bot.engine.night.views.table import final_report, solution
from tests.night.engine_table import EngineTable, of_kind, person
from tests.night.party import Party


def test_an_untimed_table_is_never_hurried_until_it_is_abandoned():
    table = EngineTable(5, pace=Pace.UNTIMED).begin().move_on_to(Phase.TALK).talk()
    assert not of_kind(e.Nudged, table.wait(days=2))
    assert (table.game.round, table.game.phase) == (2, Phase.READING)
    table.wait(days=1, minutes=1)
    assert table.game.ending is Ending.ABANDONED and not solution(table.game)


def test_an_untimed_vote_counts_down_once_everyone_has_chosen():
    table = EngineTable(5, pace=Pace.UNTIMED).begin().vote({1: "bob", 2: "cat", 3: "ann", 4: "cat"})
    table.wait(hours=1)
    assert table.view.deadline is None
    table.vote({5: "cat"})
    assert table.view.deadline == table.now + timedelta(seconds=20)
    table.vote({1: "cat"}).wait(seconds=20)
    assert table.game.phase is Phase.COUNTING and table.hand(1).ballot.choice == "cat"


def test_an_untimed_vote_that_one_player_never_joins_is_counted_in_the_end():
    table = EngineTable(5, pace=Pace.UNTIMED).begin().vote({1: "cat", 2: "cat"})
    table.wait(days=3, minutes=2)
    assert final_report(table.game).verdict.outcome is Outcome.CAUGHT


def test_a_paused_game_keeps_for_thirty_days():
    table = EngineTable(5).begin().move_on_to(Phase.TALK)
    table.do(c.Pause(*table.host))
    assert table.wait(days=29) == []
    assert table.wait(days=1) == [e.Closed(Ending.ABANDONED)]


def test_a_game_is_not_abandoned_for_a_silence_that_was_the_bots():
    table = EngineTable(5).begin().move_on_to(Phase.TALK)
    table.restart(days=2)
    assert table.game.phase is Phase.TALK and not table.view.paused


@pytest.mark.parametrize("pace", Pace)
def test_no_clock_runs_for_someone_alone(pace):
    table = EngineTable(1, pace=pace).begin()
    for phase in (Phase.TALK, Phase.VOTING):
        assert table.move_on_to(phase).wait(days=20) == []


@pytest.mark.parametrize("pace", Pace)
def test_the_last_player_left_is_hurried_only_by_their_own_vote(pace):
    table = EngineTable(5, pace=pace).begin().move_on_to(Phase.VOTING)
    table.do(*map(c.Leave, (2, 3, 4, 5)), c.Accuse(1, "bob"), c.Retract(1, "bob"))
    assert table.wait(hours=1) == [], "taking the vote back stops its countdown"
    table.vote({1: "cat"}).wait(minutes=7)
    assert final_report(table.game).verdict.outcome is Outcome.CAUGHT


def test_the_clock_starts_again_with_company():
    table = EngineTable(1).begin().move_on_to(Phase.TALK)
    table.do(c.Lock(*table.host, False), c.TakeSeat(person(2), TEAM))
    assert [nudge.players for nudge in of_kind(e.Nudged, table.wait(minutes=7))] == [(1,)]


async def test_play_by_post_takes_a_day_a_round_whoever_turns_up(world, server):
    party = await Party(server, 5).begin(pace="post")
    for hours in (8, 2, 2):
        await world.jump(hours=hours)
    nudge = party.thread.find("Still here?")
    for player in party.players[:4]:
        await player.press(nudge, "Still here")
    await world.jump(hours=10)
    assert "Last call" in party.heading and "standing in for 🍎 Eve" in party.status
    assert party.times_said("Gist") == 10
    await world.jump(hours=2)
    assert party.thread.find("## Round 2").pings == {player.id for player in party.players[:4]}

"""A pause and a delay give back the same time, on every clock."""

from datetime import timedelta

import pytest

from bot.engine.night import commands as c
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Pace, Phase
from bot.engine.night.step import next_due
from tests.night.engine_table import EngineTable

HOUR = timedelta(hours=1)


def with_a_question():
    table = EngineTable(5, pace=Pace.POST).begin().move_on_to(Phase.TALK)
    table.do(c.Ask(1, "bob", "Is it raining?"))
    return table


def ends(game):
    return [clock.runs_out_at for clock in (*game.clocks, game.pending[0].clock)]


def test_a_delay_gives_back_what_a_pause_would():
    paused, delayed = with_a_question(), with_a_question()
    at_first = ends(paused.game)
    paused.wait(hours=1)
    paused.do(c.Pause(*paused.host))
    paused.wait(hours=30)
    paused.do(c.Resume(*paused.host))
    delayed.now = paused.now
    delayed.do(c.Delayed(30 * HOUR))
    assert ends(paused.game) == ends(delayed.game) == [end + 30 * HOUR for end in at_first]


def test_a_clock_that_began_during_a_delay_gets_its_full_time_and_no_more():
    table = with_a_question()
    at_first = ends(table.game)
    table.wait(hours=2)
    table.do(c.Delayed(100 * HOUR))
    assert ends(table.game) == [end + 2 * HOUR for end in at_first]


@pytest.mark.parametrize("late_by", [0, 5])
def test_a_call_that_arrives_late_still_gives_the_host_ten_minutes(late_by):
    table = EngineTable(2).plan(hours=1)
    table.wait(hours=1, minutes=late_by)
    table.do(c.Delayed(timedelta(minutes=late_by)))
    table.wait(minutes=9)
    assert table.refusal(c.End(2, False)) is Reason.NOT_HOST
    table.wait(minutes=1)
    assert table.refusal(c.End(2, False)) is None


def test_a_last_vote_cast_during_a_pause_starts_its_countdown_on_resuming():
    table = EngineTable(4).begin().vote({1: "cat", 2: "cat", 3: "ann"})
    table.do(c.Pause(*table.host), c.Accuse(4, "cat"))
    table.wait(hours=5)
    table.do(c.Resume(*table.host))
    assert next_due(table.game) == table.now + timedelta(seconds=20)

"""Who opens a round, and how."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Pace, Phase
from tests.night.engine_table import EngineTable, of_kind


def at_the_opening(players, pace):
    table = EngineTable(players, pace=pace).begin().move_on_to(Phase.OPENING)
    return table, next(p for p, seat in table.game.seating.items() if seat != table.game.star)


def test_by_voice_a_secret_can_come_out_before_anyone_has_pressed_a_statement():
    table = EngineTable(5, pace=Pace.UNTIMED).begin().get_ready()
    table.do(c.Reveal(2, 1, "bob"))
    assert table.said == ["Secret bob 1."]


@pytest.mark.parametrize("pace", [Pace.LIVE, Pace.POST])
@pytest.mark.parametrize(("players", "why"), [(5, Reason.STAR_OPENS), (6, Reason.DETECTIVE_OPENS)])
def test_having_said_it_all_opens_nobody_elses_round(pace, players, why):
    table, other = at_the_opening(players, pace)
    assert table.refusal(c.Finish(other, 1, own_words=True)) is why


def test_by_voice_it_opens_the_floor_and_leaves_the_star_their_own_words():
    table, other = at_the_opening(5, Pace.UNTIMED)
    said = of_kind(e.Testified, table.do(c.Finish(other, 1, own_words=True)))
    assert {event.testimony.suspect for event in said} == {table.game.seating[other]}
    assert table.game.phase is Phase.TALK and 0 in table.game.unsaid(table.game.star)

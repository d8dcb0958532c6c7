"""The table of phases is what the engine does, and what the docs show."""

from pathlib import Path

import pytest

from bot.engine.night import commands as c
from bot.engine.night.phases import PHASES
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Phase
from tests.night.engine_table import EngineTable
from tests.night.phase_diagram import describe


def test_the_docs_show_the_table():
    docs = (Path(__file__).parents[2] / "docs" / "development.md").read_text(encoding="utf-8")
    assert describe() in docs, "paste in the output of `python -m tests.night.phase_diagram`"


def test_every_phase_and_every_move_is_in_the_table():
    moves = {*c.PlayerMove.__subclasses__(), *c.RoundMove.__subclasses__(), *c.Voting.__args__}
    taken = {command for rules in PHASES.values() for command in rules.takes}
    assert set(PHASES) == set(Phase) and moves - taken == {c.RoundMove, c.StillHere}


@pytest.mark.parametrize(
    ("phase", "move", "why"),
    [
        (Phase.READING, c.Ask(1, "bob", "Why?"), Reason.NOT_ALL_READY),
        (Phase.READING, c.Answer(1, 1, True), Reason.ALREADY_ANSWERED),
        (Phase.OPENING, c.FaceDown(1, 1), Reason.STAR_OPENS),
        (Phase.OPENING, c.Ready(1, 1), Reason.ALREADY_DONE),
        (Phase.TALK, c.Accuse(1, "cat"), Reason.BALLOT_CLOSED),
        (Phase.LAST_CALL, c.Share(1, 1, "ann", 0), Reason.ALREADY_SHARED),
        (Phase.REVELATION, c.Ask(1, "bob", "Why?"), Reason.QUESTIONS_OVER),
        (Phase.VOTING, c.DonePresenting(1), Reason.MOVED_ON),
        (Phase.COUNTING, c.Accuse(1, "cat"), Reason.BALLOT_CLOSED),
    ],
)
def test_a_move_out_of_its_phase_is_told_whether_it_is_early_or_late(phase, move, why):
    assert EngineTable(5).begin().move_on_to(phase).refusal(move) is why


def test_a_lobby_and_a_game_refuse_each_others_commands():
    table = EngineTable(2)
    assert {table.refusal(each) for each in (c.Ready(1, 1), c.Pause(1, False))} == {
        Reason.NOT_BEGUN
    }
    table.begin()
    assert {table.refusal(each) for each in (c.KeepOpen(1), c.SetUp(1, False))} == {
        Reason.ALREADY_BEGUN
    }

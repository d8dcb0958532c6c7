from collections import Counter

import pytest

from bot.engine.night.phases import PHASES
from bot.engine.night.referee import answers
from bot.engine.night.state import Line
from bot.engine.night.views import notebook, player
from tests.night import machine


def test_any_run_of_commands_leaves_a_game_that_finishes_and_keeps_its_secrets():
    tally = sum(map(machine.play, range(16)), Counter())
    assert tally["solved"] >= 10
    assert tally["refused"] > 200
    assert tally["answers"] > 5
    assert tally["notices"] > 2
    assert all(tally[phase, after] for phase, rules in PHASES.items() for after in rules.then)


def test_the_machine_notices_a_revelation_shown_early(monkeypatch):
    monkeypatch.setattr(player, "AFTER_REVELATION", player.IN_ROUND)
    with pytest.raises(AssertionError):
        machine.play(0)


def from_later_rounds(case, suspect, record, lines=answers._lines):
    last = case.suspect(suspect).rounds[-1].statements[0]
    return (said._replace(source=last) for said in lines(case, suspect, record))


def from_hidden_secrets(case, suspect, record, lines=answers._lines):
    cards = case.suspect(suspect).rounds[: len(record)]
    return lines(case, suspect, [[Line(suspect, None)] if card.secret else [] for card in cards])


def from_true_claims(case, suspect, record, lines=answers._lines):
    every = lines(case, suspect, record)
    return (said for said in every if not any(claim.untrue for claim in said.source.claims))


@pytest.mark.parametrize("leak", [from_later_rounds, from_hidden_secrets, from_true_claims])
def test_the_machine_notices_an_answer_that_knows_too_much(monkeypatch, leak):
    monkeypatch.setattr(answers, "_lines", leak)
    with pytest.raises(AssertionError):
        for seed in range(16):
            machine.play(seed)


def test_the_machine_notices_a_timeline_that_shows_the_authors_notes(monkeypatch):
    monkeypatch.setattr(notebook, "_place", lambda case, place: case.truth.places[place])
    with pytest.raises(AssertionError):
        for seed in range(3):
            machine.play(seed)

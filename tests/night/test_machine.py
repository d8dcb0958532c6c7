from collections import Counter
from dataclasses import replace

import pytest

from bot.engine.casebook.record import Crack, Line, Record
from bot.engine.night.events import Cracked, Replied, Retorted
from bot.engine.night.phases import PHASES
from bot.engine.night.play import questions
from bot.engine.night.views import notebook, player, timeline
from tests.night import machine


def test_any_run_of_commands_leaves_a_game_that_finishes_and_keeps_its_secrets():
    tally = sum(map(machine.play, range(16)), Counter())
    assert tally["solved"] >= 10
    assert tally["refused"] > 200
    assert tally["answers"] > 5
    assert tally["notices"] > 2
    assert tally[Cracked] and tally[Retorted] and tally[Replied] and tally["proof"]
    assert all(tally[phase, after] for phase, rules in PHASES.items() for after in rules.then)


def test_the_machine_notices_a_revelation_shown_early(monkeypatch):
    monkeypatch.setattr(player, "AFTER_REVELATION", player.IN_ROUND)
    with pytest.raises(AssertionError):
        machine.play(0)


def from_later_rounds(record, suspect, honest=Record.said_by):
    last = record.case.suspect(suspect).rounds[-1].statements[0]
    return [replace(said, card=last) for said in honest(record, suspect)]


def from_hidden_secrets(record, suspect, honest=Record.said_by):
    cards = record.case.suspect(suspect).rounds[: record.round]
    secrets = [[Line(suspect, None)] if card.secret else [] for card in cards]
    return honest(Record(record.case, secrets), suspect)


def from_true_claims(record, suspect, honest=Record.said_by):
    every = honest(record, suspect)
    return [said for said in every if not any(claim.untrue for claim in said.card.claims)]


@pytest.mark.parametrize("leak", [from_later_rounds, from_hidden_secrets, from_true_claims])
def test_the_machine_notices_an_answer_that_knows_too_much(monkeypatch, leak):
    monkeypatch.setattr(Record, "said_by", leak)
    with pytest.raises(AssertionError):
        for seed in range(16):
            machine.play(seed)


def with_every_reaction(record):
    cracks = [Crack(1, key, 0) for key in ("bob.1.0", "bob.1.1") if key in record.evidence]
    return replace(record, cracks=cracks)


def with_every_statement(record):
    return Record.of_statements(record.case, 5)


@pytest.mark.parametrize(
    ("module", "name", "more"),
    [
        (questions, "rule", with_every_reaction),
        (questions, "suggestions", with_every_statement),
        (player, "exhibits", with_every_reaction),
        (notebook, "timeline", with_every_reaction),
        (notebook, "timeline", with_every_statement),
    ],
)
def test_the_machine_notices_an_inquest_that_runs_ahead(monkeypatch, module, name, more):
    honest = getattr(module, name)
    monkeypatch.setattr(module, name, lambda record, *a, **k: honest(more(record), *a, **k))
    with pytest.raises(AssertionError):
        for seed in range(16):
            machine.play(seed)


def test_the_machine_notices_a_timeline_that_shows_the_authors_notes(monkeypatch):
    monkeypatch.setattr(timeline, "place_name", lambda case, place: case.truth.places[place])
    with pytest.raises(AssertionError):
        for seed in range(3):
            machine.play(seed)

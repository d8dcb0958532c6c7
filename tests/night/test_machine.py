from collections import Counter

import pytest

from bot.engine.night import player_view
from tests.night import machine


def test_any_run_of_commands_leaves_a_game_that_finishes_and_keeps_its_secrets():
    tally = sum(map(machine.play, range(16)), Counter())
    assert tally["solved"] >= 10
    assert tally["refused"] > 200


def test_the_machine_notices_a_revelation_shown_early(monkeypatch):
    monkeypatch.setattr(player_view, "AFTER_REVELATION", player_view.IN_ROUND)
    with pytest.raises(AssertionError):
        machine.play(0)

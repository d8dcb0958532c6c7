"""A match's rules, on the engine."""

import random
from datetime import UTC, datetime
from statistics import mean

import pytest

from bot.content.houses import load_houses
from bot.engine.daily import moves
from bot.engine.daily.board import Board
from bot.engine.daily.generation.generator import generate
from bot.engine.daily.player import Player
from bot.engine.daily.teaching import TEACHING_CASE as CASE
from bot.engine.match import rules
from bot.engine.match.boards import after_move, board_of, own_part
from bot.engine.match.state import Match, Mode, Phase
from bot.engine.match.views import view_of
from tests.matches import racers

NOW = datetime(2026, 1, 5, tzinfo=UTC)
PUZZLE = CASE.puzzle


class Table:
    def __init__(self, mode, players=3):
        facts = {"id": 1, "guild_id": 1, "channel_id": 1, "code": "X", "weekday": 0, "starter": 1}
        match = Match(mode=mode, phase=Phase.LOBBY, slots=8, penalty=60, **facts)
        self.match = rules.opened(match, NOW)
        for user in range(1, players + 1):
            self.match = rules.join(self.match, Player(user, f"P{user}", 1), "")
        if mode is Mode.RACE:
            self.match = rules.time_up(rules.go(self.match, Player(1, "", 1), NOW), NOW)
        self.own = [Board(opened=NOW, touched=NOW)] * players

    def board(self, seat):
        return board_of(self.match, seat, self.own[seat])

    def play(self, seat, move):
        board, _ = moves.step(CASE, self.board(seat), move, NOW)
        self.match = after_move(self.match, seat, PUZZLE, board)
        self.own[seat] = own_part(self.match, board, NOW)


def mark_at(board, spot):
    return spot in board.staged, spot in board.crossed


@pytest.mark.parametrize("seed", range(20))
def test_undo_and_clear_never_touch_a_spot_that_another_changed_last(seed):
    rng, table, last = random.Random(seed), Table(Mode.TOGETHER), {}
    spots = [(chip, room) for chip in PUZZLE.suspects[:3] for room in PUZZLE.rooms]
    for _ in range(80):
        seat, spot = rng.randrange(3), rng.choice(spots)
        before = table.board(seat)
        takes_back = [moves.Undo(len(before.history))] * 5 + [moves.ClearMarks()]
        marks = [moves.SetMark(*spot, mark) for mark in moves.Mark] * 4
        table.play(seat, move := rng.choice([*takes_back, *marks, moves.Commit(*spot)]))
        after = table.board(seat)
        changed = [spot for spot in spots if mark_at(before, spot) != mark_at(after, spot)]
        assert move not in takes_back or all(last[spot] == seat for spot in changed)
        last |= dict.fromkeys(changed, seat)
        assert not after.staged & after.crossed
        assert all(room in after.open_rooms(PUZZLE, c) for c, room in after.staged | after.crossed)


def test_a_move_that_changes_nothing_for_the_others_leaves_the_match_as_it_was():
    for mode in Mode:
        table = Table(mode)
        before = table.match
        for move in (moves.Look(), moves.Choose(PUZZLE.chips[0]), moves.Pin(1)):
            table.play(0, move)
        assert table.match == before


def test_a_race_shows_the_same_whichever_chips_a_racer_has_tried():
    views = []
    for right, wrong in (PUZZLE.suspects[:2], PUZZLE.evidence[2:]):
        table = Table(Mode.RACE)
        table.play(0, moves.Commit(wrong, CASE.solution[right]))
        table.play(0, moves.SetMark(wrong, CASE.solution[wrong], moves.Mark.STAGED))
        table.play(0, moves.Commit(right, CASE.solution[right]))
        views.append((view_of(table.match, 1), table.board(1)))
    assert views[0] == views[1] and views[0][0].seats[0].locked == 1


def test_a_pointer_goes_once_its_room_is_full():
    table, room = Table(Mode.TOGETHER), PUZZLE.rooms[0]
    table.play(0, moves.Point(room))
    for chip in (chip for chip in PUZZLE.chips if CASE.solution[chip] == room):
        assert table.match.seats[0].pointing == room
        table.play(1, moves.Commit(chip, room))
    assert table.match.seats[0].pointing is None


@pytest.mark.slow
@pytest.mark.parametrize("weekday", range(7))
def test_guessing_and_leaning_on_hints_lose_to_thinking(weekday):
    case, rng = generate("week", weekday, load_houses()), random.Random(0)
    times = racers.times(case, rules.penalty_for(case.level), rng)
    assert min(times["guesser"]) > times["steady"] < times["hint taker"]
    assert mean(times["gambler"]) >= times["steady"]

"""Whatever a player does to a board, in whatever order."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.daily import moves
from bot.engine.daily.board import Board, rivals
from bot.engine.daily.moves import Happened, Mark, Unknown, step

NOW = datetime(2026, 1, 5, 14, tzinfo=UTC)
EMPTY = Board(opened=NOW, touched=NOW)
quick = settings(max_examples=40, derandomize=True, deadline=None)


@pytest.fixture(scope="module")
def monday(week):
    return week[0]


def marking(case):
    chip, rooms = st.sampled_from(case.puzzle.chips), st.sampled_from(case.puzzle.rooms)
    return st.one_of(
        st.builds(moves.ToggleStage, chip, rooms),
        st.builds(moves.SetMarks, st.dictionaries(st.tuples(chip, rooms), st.sampled_from(Mark))),
        st.builds(moves.CrossOut, chip, st.sets(rooms), st.sets(rooms)),
        st.just(moves.ClearMarks()),
    )


def any_move(case):
    chip, clue = st.sampled_from(case.puzzle.chips), st.integers(1, len(case.puzzle.clues))
    return st.one_of(
        marking(case),
        st.builds(moves.Commit, chip, st.sampled_from(case.puzzle.rooms)),
        chip.map(lambda name: moves.Commit(name, case.solution[name])),
        st.builds(moves.Choose, chip),
        st.builds(moves.TakeHint, chip),
        st.builds(moves.Pin, st.none() | clue),
        st.builds(moves.TickClues, st.sets(clue), st.sets(clue)),
        st.builds(moves.Undo, st.integers(0, 3)),
        st.just(moves.Look()),
    )


def play(case, sequence, board=EMPTY):
    for move in sequence:
        board, _ = step(case, board, move, NOW)
    return board


def half_played(data, case):
    return play(case, data.draw(st.lists(any_move(case), min_size=8, max_size=25)))


@quick
@given(st.data())
def test_a_board_stays_sound_and_forgets_no_commit(monday, data):
    board, answer = EMPTY, set(monday.solution.items())
    for move in data.draw(st.lists(any_move(monday), min_size=15, max_size=40)):
        before, (board, outcome) = board, step(monday, board, move, NOW)
        happened = outcome and outcome.happened
        assert before.locked.items() <= board.locked.items() <= answer
        assert before.missed <= board.missed and not board.missed & answer
        assert len(board.locked) - len(before.locked) == (happened is Happened.LOCKED)
        assert len(board.missed) - len(before.missed) == (happened is Happened.MISSED)
        assert set(before.hinted) <= set(board.hinted)
        assert not board.staged & board.crossed
        for chip, room in board.staged | board.crossed:
            assert room in board.open_rooms(monday.puzzle, chip)
    assert Board.model_validate_json(board.model_dump_json()) == board


@quick
@given(st.data())
def test_undo_takes_back_the_last_change_of_marks(monday, data):
    before = half_played(data, monday)
    after = play(monday, [data.draw(marking(monday))], before)
    if (after.staged, after.crossed) != (before.staged, before.crossed):
        after = play(monday, [moves.Undo(len(after.history))], after)
    assert (after.staged, after.crossed) == (before.staged, before.crossed)


@quick
@given(st.data())
def test_a_mark_tells_nothing_of_the_answer(monday, data):
    board, move = half_played(data, monday), data.draw(marking(monday))
    shifted = {chip: monday.solution[rivals(monday.puzzle, chip)[0]] for chip in monday.solution}
    other = monday.model_copy(update={"solution": shifted})
    assert step(monday, board, move, NOW) == step(other, board, move, NOW)


@quick
@given(st.data())
def test_any_board_can_be_finished_and_then_never_changes(monday, data):
    board = half_played(data, monday)
    solved = play(monday, [moves.Commit(*spot) for spot in monday.solution.items()], board)
    assert (solved.solved, solved.missed) == (NOW, board.missed)
    assert step(monday, solved, data.draw(any_move(monday)), NOW) == (solved, None)


def test_an_unknown_chip_room_or_clue_is_refused_by_name(monday):
    chip, room, past = monday.puzzle.chips[0], monday.puzzle.rooms[0], len(monday.puzzle.clues) + 1
    placing = [moves.Commit(chip, room), moves.ToggleStage(chip, room)]
    noting = [moves.CrossOut(chip, [room])]
    with_chip = [*placing, *noting, moves.Choose(chip), moves.TakeHint(chip)]
    refused = [
        *((replace(move, chip=room), "chip", room) for move in with_chip),
        *((replace(move, room=chip), "room", chip) for move in placing),
        *((replace(move, add=[room, "Moon"]), "room", "Moon") for move in noting),
        *((replace(move, remove=["Moon"]), "room", "Moon") for move in noting),
        (moves.SetMarks({(chip, "Moon"): Mark.NONE}), "room", "Moon"),
        (moves.Pin(0), "clue", "0"),
        (moves.Pin(past), "clue", str(past)),
        (moves.TickClues([1, past]), "clue", str(past)),
        (moves.TickClues([], [-1]), "clue", "-1"),
    ]
    for move, what, name in refused:
        with pytest.raises(Unknown) as refusal:
            step(monday, EMPTY, move, NOW)
        assert (refusal.value.what, refusal.value.name) == (what, name)

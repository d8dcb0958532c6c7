"""Staging, crossing out, pinning, ticking, undoing and clearing, on the teaching case."""

import pytest

from bot.engine.daily.teaching import TEACHING_CASE
from tests.daily.moves import marks, pick, words


@pytest.fixture
async def board(ann):
    return await ann.press(await ann.slash("howto"), "Walk me through")


async def stage(person, *moves):
    for move in moves:
        chip, room = move.split()
        board = await person.slash("stage", chip=chip, room=room)
    return board


async def test_taps_on_a_room_stage_the_chosen_chip_cross_it_out_and_clear_it(ann, board):
    board = await ann.press(await ann.press(await pick(ann, board, "Crowley"), "Parlor"), "Garden")
    assert marks(board) == {"Crowley": "staged in Parlor and Garden"}
    board = await ann.press(board, "Parlor")
    assert marks(board) == {"Crowley": "staged in Garden; out of Parlor"}
    assert marks(await ann.press(board, "Parlor")) == {"Crowley": "staged in Garden"}


async def test_one_press_commits_the_single_marks_in_order_and_stops_at_a_miss(ann, board):
    board = await stage(ann, "Dagger Garden", "Vesper Kitchen", "Crowley Parlor", "Candle Parlor")
    board = await stage(ann, "Candle Library")
    assert "Commit order: Crowley, Vesper, Dagger\n" in words(board) + "\n"
    board = await ann.press(board, "Commit all 3")
    assert "Locked 1/8 · 1 miss" in board
    assert "1 locked. A miss. Vesper is not in the Kitchen." in words(board)
    assert marks(board)["Dagger"] == "staged in Garden"


async def test_commit_all_takes_only_what_it_showed(ann, board):
    shown = await stage(ann, "Crowley Parlor", "Dagger Garden")
    await stage(ann, "Vesper Kitchen")
    assert "Locked 2/8 · 0 misses" in await ann.press(shown, "Commit all 2")


async def test_only_the_last_of_a_type_is_offered_without_staging(ann, board):
    for chip in ("Crowley", "Pemberton"):
        board = await ann.slash("place", chip=chip, room=TEACHING_CASE.solution[chip])
    board = await ann.slash("place", chip="Vesper", room="Kitchen")
    assert not [label for label in board.labels if "Commit" in label]
    board = await ann.slash("place", chip="Vesper", room="Garden")
    assert "Locked 4/8" in await ann.press(board, "Commit Marlowe to the Kitchen")


async def test_the_clues_that_name_the_chosen_chip_are_by_the_controls_in_full(ann, board):
    board = await pick(ann, board, "Marlowe")
    case, status = (embed.description for embed in board.embeds)
    assert "Pemberton is somewhere above Marlowe, in the same column." in status
    assert "Marlowe is not in the same room as Revolver." in status
    assert "Marlowe" not in case


async def test_board_offers_todays_case_to_someone_on_another(ann, board):
    board = await ann.slash("board")
    assert "Teaching case" in board
    assert "Locked 0/12" in await ann.press(board, "Play today’s case")
    assert "Play today’s case" not in await ann.slash("board")


async def test_staging_says_nothing_about_the_answer(ann, board):
    right = (await ann.slash("stage", chip="Vesper", room="Garden")).snapshot()
    assert "no longer staged" in await ann.slash("stage", chip="Vesper", room="Garden")
    wrong = await ann.slash("stage", chip="Vesper", room="Kitchen")
    assert right.embeds[-1].colour == wrong.embeds[-1].colour
    said = [reply.embeds[-1].description.partition("**Step")[0] for reply in (right, wrong)]
    assert said[0].replace("Garden", "Kitchen") == said[1]
    assert "0 misses" in wrong


async def test_a_stale_board_keeps_marks_made_on_another_device(ann, board):
    board = await pick(ann, board, "Crowley")
    await ann.slash("stage", chip="Crowley", room="Kitchen")
    assert "staged in Parlor and Kitchen" in await ann.press(board, "Parlor")


async def test_a_commit_tidies_the_marks_that_it_settles(ann, board):
    await stage(
        ann, "Cro Parlor", "Cro Garden", "Ves Parlor", "Ves Library", "Ves Garden", "Dag Par"
    )
    await ann.slash("place", chip="Vesper", room="Library")
    board = await ann.slash("place", chip="Crowley", room="Parlor")
    left = {"Vesper": "staged in Garden; missed in Library", "Dagger": "staged in Parlor"}
    assert marks(board) == left
    board = await ann.press(board, "More")
    for _ in range(2):
        board = await ann.press(board, "Undo")
    assert "Undo" not in board.labels
    assert "Locked 1/8 · 1 miss" in board
    assert marks(await ann.press(board, "Back to placing")) == {"Vesper": "missed in Library"}


async def test_crossing_out_replaces_a_staged_mark_and_can_be_undone(ann, board):
    more = await ann.press(await stage(ann, "Poison Parlor"), "More")
    board = await ann.choose(more, "Not Parlor", "Not Library")
    assert marks(board) == {"Poison": "out of Parlor and Library"}
    undone = await ann.press(await ann.press(board, "More"), "Undo")
    assert marks(await ann.press(undone, "Back to placing")) == {"Poison": "staged in Parlor"}


async def test_clearing_asks_first_and_keeps_locks(ann, board):
    await ann.slash("place", chip="Crowley", room="Parlor")
    board = await ann.slash("stage", chip="Poison", room="Garden")
    asked = await ann.press(await ann.press(board, "More"), "Clear marks")
    assert "Clear 1 mark?" in asked
    kept = await ann.press(asked, "Keep them")
    assert "staged in Garden" in await ann.slash("board")
    cleared = await ann.press(await ann.press(kept, "Clear marks"), "Yes")
    assert "staged in Garden" not in cleared
    assert "Locked 1/8" in cleared
    await ann.press(await ann.press(cleared, "More"), "Undo")
    assert "staged in Garden" in await ann.slash("board")


async def test_pinning_highlights_what_a_clue_names(ann, board):
    board = await ann.choose(await ann.press(board, "More"), "Clue 1", menu="Pin")
    assert "Clue 1 Crowley is somewhere left of Pemberton" in words(board)
    pinned = [option.label for option in board.options if "pinned" in option.label]
    assert pinned == ["Crowley (pinned)", "Pemberton (pinned)"]
    assert "pinned" not in await ann.choose(await ann.press(board, "More"), "Unpin")


async def test_ticked_and_settled_clues_fold_away_and_the_rest_keep_their_numbers(ann, board):
    await ann.slash("place", chip="Crowley", room="Parlor")
    board = await ann.slash("place", chip="Candle", room="Parlor")
    board = await ann.choose(await ann.press(board, "More"), "Clue 2", "Clue 5", menu="Tick")
    assert words(board).splitlines()[1:5] == [
        "1. Crowley left of Pemberton",
        "4. Pemberton with Revolver",
        "6. Marlowe not with Revolver",
        "*Done with: 2, 3, 5*",
    ]
    assert "Done with: 3, 5" in await ann.choose(board, "Clue 5", menu="Tick")

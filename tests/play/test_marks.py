"""Staging, crossing out, pinning, ticking, undoing and clearing, on the teaching case."""

import pytest

from tests.play.moves import pick, words


@pytest.fixture
async def board(ann):
    return await ann.press(await ann.slash("howto"), "Walk me through")


async def test_staging_takes_several_rooms_and_the_chip_stays_chosen(ann, board):
    board = await ann.choose(await pick(ann, board, "Crowley"), "Maybe Parlor", "Maybe Garden")
    assert "Crowley: staged in Parlor and Garden" in words(board)
    board = await ann.choose(board, "Maybe Garden", "Maybe Kitchen")
    assert "Crowley: staged in Garden and Kitchen" in words(board)
    assert "Crowley: staged" not in words(await ann.choose(board, menu="Stage Crowley"))


async def test_staging_says_nothing_about_the_answer(ann, board):
    right = (await ann.slash("stage", chip="Vesper", room="Garden")).snapshot()
    assert "no longer staged" in await ann.slash("stage", chip="Vesper", room="Garden")
    wrong = await ann.slash("stage", chip="Vesper", room="Kitchen")
    assert right.embeds[-1].colour == wrong.embeds[-1].colour
    assert right.embeds[-1].description.replace("Garden", "Kitchen") == wrong.embeds[-1].description
    assert "0 misses" in wrong


async def test_a_stale_menu_keeps_marks_made_on_another_device(ann, board):
    board = await pick(ann, board, "Crowley")
    await ann.slash("stage", chip="Crowley", room="Kitchen")
    assert "staged in Parlor and Kitchen" in await ann.choose(board, "Maybe Parlor")


async def test_a_commit_tidies_the_marks_that_it_settles(ann, board):
    for move in ("Cro Parlor", "Cro Garden", "Ves Parlor", "Ves Library", "Ves Garden", "Dag Par"):
        chip, room = move.split()
        await ann.slash("stage", chip=chip, room=room)
    await ann.slash("place", chip="Vesper", room="Library")
    board = await ann.slash("place", chip="Crowley", room="Parlor")
    assert "Vesper: staged in Garden; missed in Library" in words(board)
    assert "Dagger: staged in Parlor" in words(board)
    assert "Crowley: staged" not in words(board)
    for _ in range(2):
        board = await ann.press(board, "Undo")
    assert "staged in" not in board
    assert "Undo" not in board.labels
    assert "Locked 1/8 · 1 miss" in board


async def test_crossing_out_replaces_a_staged_mark_and_can_be_undone(ann, board):
    board = await ann.slash("stage", chip="Poison", room="Parlor")
    notes = await ann.press(board, "Cross out & more")
    notes = await ann.choose(notes, "Not Parlor", "Not Library")
    assert "Poison: out of Parlor and Library" in words(notes)
    assert "Poison: staged in Parlor\n" in words(await ann.press(notes, "Undo"))


async def test_clearing_asks_first_and_keeps_locks(ann, board):
    await ann.slash("place", chip="Crowley", room="Parlor")
    board = await ann.slash("stage", chip="Poison", room="Garden")
    asked = await ann.press(await ann.press(board, "Cross out & more"), "Clear marks")
    assert "Clear 1 mark?" in asked
    kept = await ann.press(asked, "Keep them")
    assert "staged in Garden" in kept
    cleared = await ann.press(await ann.press(kept, "Clear marks"), "Yes")
    assert "staged in Garden" not in cleared
    assert "Locked 1/8" in cleared
    assert "staged in Garden" in await ann.press(cleared, "Undo")


async def test_pinning_highlights_what_a_clue_names(ann, board):
    await ann.slash("place", chip="Crowley", room="Parlor")
    board = await ann.choose(board, "Clue 1")
    assert "Crowley (pinned)" in words(board)
    assert "Pemberton (pinned)" in words(board)
    assert "Vesper (pinned)" not in words(board)
    assert "🎹📌" in board
    assert "pinned" not in words(await ann.choose(board, "Unpin"))


async def test_ticking_a_clue_leaves_the_order_alone(ann, board):
    before = words(board).splitlines()
    notes = await ann.choose(await ann.press(board, "Cross out & more"), "Clue 2", "Clue 5")
    after = words(notes).splitlines()
    assert [line[0] for line in after if line.endswith("(used)")] == ["2", "5"]
    assert [line.removesuffix(" (used)") for line in after] == before
    assert words(await ann.choose(notes, "Clue 5")).count("(used)") == 1

"""The second of a double tap costs nothing, whatever has moved under the finger."""

import pytest

from tests.play.moves import aim, daily, wrong_room


@pytest.mark.parametrize("second", ["Commit", "Hint"])
@pytest.mark.parametrize("gap", [0.2, 0.32])
async def test_what_takes_commits_place_is_not_pressed(world, ann, second, gap):
    board = await ann.slash("board")
    case = daily(world)
    first, other, *_ = case.puzzle.suspects
    guess = next(r for r in case.puzzle.rooms if r not in map(case.solution.get, (first, other)))
    await ann.slash("stage", chip=other, room=guess)
    board = await aim(ann, board, first, case.solution[first])
    board = await ann.press(board, f"Commit {first}")
    await world.advance(seconds=gap)
    await ann.press(board, second)
    assert "Right!" in board
    assert (await ann.slash("board")).embeds[-1].title == "Locked 1/12 · 0 misses"
    await world.advance(seconds=1)
    await ann.press(board, second)
    assert (await ann.slash("board")).embeds[-1].title.endswith(("1 miss", "1 hint"))


async def test_what_takes_the_place_of_back_is_not_pressed(world, ann):
    board = await ann.slash("board")
    chip = daily(world).puzzle.chips[0]
    board = await aim(ann, board, chip, wrong_room(daily(world), chip))
    board = await ann.press(await ann.press(board, "More"), "Back to placing")
    await world.advance(seconds=0.25)
    await ann.press(board, "Commit")
    assert "0 misses" in await ann.slash("board")


async def test_the_placement_is_not_offered_where_the_reasoning_was(ann):
    hint = await ann.slash("hint")
    place = hint.labels.index("Show the reasoning")
    assert (await ann.press(hint, "Show the reasoning")).labels[place] != "Show the placement"


async def test_commit_all_leaves_out_marks_that_clash(world, ann):
    await ann.slash("board")
    case = daily(world)
    (one, two, *_), evidence = case.puzzle.suspects, case.puzzle.evidence[:2]
    for chip, room in [
        *((c, case.solution[c]) for c in (*evidence, one)),
        (two, case.solution[one]),
    ]:
        board = await ann.slash("stage", chip=chip, room=room)
    assert f"Commit {two}" in board.labels and "Left out: 2" in board
    assert "Locked 2/12 · 0 misses" in await ann.press(board, "Commit all 2")

"""A double tap acts once, whatever has moved under the finger."""

import pytest

from tests.daily.moves import aim, daily, marks, pick, solve_today, tap, wrong_room


async def twice(person, message, label):
    """The second tap lands before the phone has shown the answer to the first."""
    shown = message.snapshot()
    return [(await person.press(shown, label)).snapshot() for _ in range(2)]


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


async def test_share_posts_once_even_across_a_restart(world, server, ann):
    await ann.slash("board")
    victory = (await solve_today(ann)).snapshot()
    async with world.at_once():
        await ann.press(victory, "Share")
        await ann.press(victory, "Share")
    await world.restart()
    assert "already shared" in await ann.press(victory, "Share")
    [shared] = server.channel.messages
    assert "Streak: 1 day" in shared
    elsewhere = world.add_server("Elsewhere").add_member(ann)
    assert not (await elsewhere.press(await elsewhere.slash("board"), "Share")).private


async def test_hint_stays_at_its_first_stage(ann):
    for hint in await twice(ann, await ann.slash("board"), "Hint"):
        assert "Hint 1 of 3" in hint


async def test_undo_takes_back_one_change(world, ann):
    await ann.slash("board")
    puzzle = daily(world).puzzle
    for room in puzzle.rooms[:2]:
        board = await ann.slash("stage", chip=puzzle.chips[0], room=room)
    if "More" in board.labels:
        board = await ann.press(board, "More")
    await twice(ann, board, "Undo")
    assert f"staged in {puzzle.rooms[0]}" in await ann.slash("board")


async def test_a_room_does_not_undo_itself(world, ann):
    await ann.slash("board")
    puzzle = daily(world).puzzle
    chip, room = puzzle.chips[0], puzzle.rooms[0]
    board = await pick(ann, await ann.slash("board"), chip)
    for expected in ({chip: f"staged in {room}"}, {chip: f"out of {room}"}, {}):
        shown = board.snapshot()
        await tap(ann, shown, room)
        board = await tap(ann, shown, room)
        assert marks(board) == expected


async def test_commit_all_does_not_run_on_past_its_miss(world, ann):
    await ann.slash("board")
    case = daily(world)
    for chip in (case.puzzle.suspects[0], case.puzzle.evidence[0]):
        board = await ann.slash("stage", chip=chip, room=wrong_room(case, chip))
    for reply in await twice(ann, board, "Commit all 2"):
        assert "Locked 0/12 · 1 miss\n" in reply

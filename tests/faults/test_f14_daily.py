"""A double tap on any of the daily's buttons acts once."""

import pytest

from tests.play.moves import daily, marks, pick, solve_today, tap, wrong_room


@pytest.fixture
async def ann(server):
    ann = server.add_member("Ann")
    await ann.slash("board")
    return ann


async def twice(person, message, label):
    """The second tap lands before the phone has shown the answer to the first."""
    shown = message.snapshot()
    return [(await person.press(shown, label)).snapshot() for _ in range(2)]


async def test_share_posts_once_even_across_a_restart(world, server, ann):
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
    puzzle = daily(world).puzzle
    for room in puzzle.rooms[:2]:
        board = await ann.slash("stage", chip=puzzle.chips[0], room=room)
    if "More" in board.labels:
        board = await ann.press(board, "More")
    await twice(ann, board, "Undo")
    assert f"staged in {puzzle.rooms[0]}" in await ann.slash("board")


async def test_a_room_does_not_undo_itself(world, ann):
    puzzle = daily(world).puzzle
    chip, room = puzzle.chips[0], puzzle.rooms[0]
    board = await pick(ann, await ann.slash("board"), chip)
    for expected in ({chip: f"staged in {room}"}, {chip: f"out of {room}"}, {}):
        shown = board.snapshot()
        await tap(ann, shown, room)
        board = await tap(ann, shown, room)
        assert marks(board) == expected


async def test_commit_all_does_not_run_on_past_its_miss(world, ann):
    case = daily(world)
    for chip in (case.puzzle.suspects[0], case.puzzle.evidence[0]):
        board = await ann.slash("stage", chip=chip, room=wrong_room(case, chip))
    for reply in await twice(ann, board, "Commit all 2"):
        assert "Locked 0/12 · 1 miss\n" in reply

"""The chat board, the shared grid and the leaderboard each say what is so, in view."""

from bot.engine.daily.board import rivals
from bot.render.daily.plan import rows_of
from tests.daily.moves import board_shown, daily, pick, place_all, solve_today, tap


async def test_plain_text_ends_with_the_result_and_its_buttons_stay_put(world, ann):
    board = await board_shown(ann, "Show as plain text")
    puzzle = daily(world).puzzle
    chip, room = puzzle.chips[0], puzzle.rooms[0]
    board = await pick(ann, board, chip)
    for result in (f"Staged {chip} in the {room}.", f"Crossed {chip} out of the {room}."):
        board = await tap(ann, board, room)
        assert board.embeds[-1].description.endswith(result) and not board.embeds[-1].fields
        assert tuple(board.labels[:6]) == puzzle.rooms


async def test_the_emoji_plan_draws_a_cross_in_the_chips_own_slot(world, ann):
    board = await board_shown(ann, "Show as emoji")
    case = daily(world)
    room = rows_of(case.puzzle)[0][0]
    for line, chip in enumerate((case.puzzle.suspects[0], case.puzzle.evidence[0])):
        board = await tap(ann, await tap(ann, await pick(ann, board, chip), room), room)
        plan = board.embeds[-1].fields[0].value
        assert f"{case.emoji[chip]}❌" in plan.splitlines()[line] and plan.count("❌") == 1


async def test_no_room_button_cuts_a_word(world, ann):
    for number in (363, 370, 356):
        board = await ann.slash("archive", case=f"#{number}")
        for room, button in zip(daily(world, number).puzzle.rooms, board.buttons, strict=False):
            assert button.label in (room, room.split()[0]) or button.emoji


async def test_a_miss_shows_in_the_grid_though_a_hint_followed(world, ann):
    for _ in range(3):
        hint = await ann.slash("hint")
    case = daily(world)
    chip = next(it for it in case.puzzle.chips if f"Commit {it} to" in " ".join(hint.labels))
    rival = next(it for it in rivals(case.puzzle, chip) if it != chip)
    await ann.slash("place", chip=rival, room=case.solution[chip])
    card = await place_all(ann, case.solution)
    for label in ("Share", "Copy as text"):
        shared = await ann.press(card, label)
        assert "🔴" in shared and "1 missed slot also had a hint" in shared


async def test_someone_missing_from_a_leaderboard_is_told_why(server, ann):
    assert "use `/board` once in this server" in await ann.slash("leaderboard")
    await ann.slash("board")
    assert "You appear once you solve" in await ann.slash("leaderboard")
    await solve_today(ann)
    assert "You appear" not in await ann.slash("leaderboard")
    await server.admin.slash("alibi remove", member=ann)
    for command in ("leaderboard", "board"):
        assert "An admin has taken you off" in await ann.slash(command)

"""Solving a case, by typing and by buttons."""

import pytest

from tests.daily.moves import (
    SUNDAY,
    aim,
    commit,
    daily,
    pick,
    place_all,
    query,
    solve_today,
    words,
    wrong_room,
)

monday_and_sunday = pytest.mark.parametrize(
    "slots", [12, pytest.param(24, marks=pytest.mark.world(at=SUNDAY))], ids=["Monday", "Sunday"]
)


@monday_and_sunday
async def test_solved_by_slash_commands_across_a_restart(world, ann, slots):
    case = daily(world)
    *moves, last = case.solution.items()
    for done, (chip, room) in enumerate(moves, 1):
        reply = await ann.slash("place", chip=chip, room=room)
        assert reply.private
        assert f"Locked {done}/{slots}" in reply
        assert "Killer" not in reply
        if done == slots // 2:
            await world.restart()
    await world.advance(minutes=4, seconds=12)
    victory = await place_all(ann, [last])
    assert victory.private
    assert f"{case.victim} was killed in the {case.scene}" in words(victory)
    assert f"The Killer: {case.killer}\nThe Weapon: {case.weapon}" in words(victory)
    assert "Flawless, in 4 min 1" in victory


@monday_and_sunday
async def test_solved_by_buttons_alone_across_a_restart(world, server, ann, post, slots):
    board = await ann.press(post, "Play")
    assert board.private
    for done, (chip, room) in enumerate(daily(world).solution.items(), 1):
        board = await commit(ann, board, chip, room)
        assert (board.in_place, board.calls) == (True, 1)
        assert f"Locked {done}/{slots}" in board
        if done == slots // 2:
            await world.restart()
    assert "Flawless" in board
    assert len(server.channel.messages) == 1


async def test_a_shared_result_shows_the_slots_and_spoils_nothing(world, server, ann):
    victory = await solve_today(ann, misses=1)
    assert "Flawless" not in victory
    shared = await ann.press(victory, "Share")
    case = daily(world)
    assert not shared.private
    assert "with 1 miss" in shared
    assert "🟩\u00a011 first try · 🔴\u00a01 missed" in shared
    assert not [name for name in (*case.puzzle.chips, case.scene) if name in shared]
    assert "Locked 0/12" in await server.add_member("Bob").press(shared, "Play")


async def test_commits_that_cannot_teach_anything_cost_nothing(world, ann):
    case = daily(world)
    first, second = case.puzzle.suspects[:2]
    wrong = wrong_room(case, first)
    assert "A miss." in await ann.slash("place", chip=first, room=wrong)
    assert "already tried" in await ann.slash("place", chip=first, room=wrong)
    await ann.slash("place", chip=first, room=case.solution[first])
    assert "already locked" in await ann.slash("place", chip=first, room=case.solution[second])
    reply = await ann.slash("place", chip=second, room=case.solution[first])
    assert f"already has {first} locked" in reply
    assert "Locked 1/12 · 1 miss\n" in reply


async def test_a_double_click_on_a_wrong_commit_is_one_miss(world, ann):
    case = daily(world)
    chip = case.puzzle.chips[0]
    board = (await aim(ann, await ann.slash("board"), chip, wrong_room(case, chip))).snapshot()
    async with world.at_once():
        await ann.press(board, "Commit")
        await ann.press(board, "Commit")
    assert "Locked 0/12 · 1 miss\n" in await ann.slash("board")


async def test_two_devices_at_once_lose_no_move(world, ann):
    moves = list(daily(world).solution.items())[:6]
    async with world.at_once():
        for number, (chip, room) in enumerate(moves):
            await ann.slash("place", chip=chip, room=room, where=ann.dm if number % 2 else None)
    assert "Locked 6/12 · 0 misses" in await ann.slash("board")


async def test_a_commit_button_does_what_it_says_whatever_was_chosen_since(world, ann):
    (chip, room), (other, _) = list(daily(world).solution.items())[:2]
    phone = await aim(ann, await ann.slash("board"), chip, room)
    await pick(ann, await ann.slash("board"), other)
    assert f"{chip} is locked in the {room}" in await ann.press(phone, "Commit")


async def test_one_board_in_every_server_in_dms_and_as_a_personal_app(world, ann):
    moves = iter(daily(world).solution.items())
    visiting = world.add_server("Elsewhere").add_member(ann)
    travelling = world.add_server("No bot here", with_bot=False).add_member(ann)
    await place_all(ann, [next(moves)])
    await place_all(visiting, [next(moves)])
    await place_all(ann, [next(moves)], where=ann.dm)
    board = await commit(travelling, await travelling.slash("board"), *next(moves))
    assert "Locked 4/12" in board
    for command in ("hint", "stats", "leaderboard", "archive", "practice", "howto", "forgetme"):
        assert (await travelling.slash(command)).private
        assert (await ann.slash(command, where=ann.dm)).embeds


async def test_typed_names_are_forgiving(ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    for done, (chip, room) in enumerate(
        [
            ("  cRoWlEy ", "the parlor"),
            ("pem", "L"),
            ("Garden", "Vesper"),
            ("🦊 Marlowe", "Kit chen"),
        ],
        1,
    ):
        assert f"Locked {done}/8 · 0 misses" in await ann.slash("place", chip=chip, room=room)


@pytest.mark.parametrize(
    ("chip", "room", "answer"),
    [
        ("Crowly", "Parlor", "Did you mean **Crowley**?"),
        ("Parlor", "Crowly", "Did you mean **Crowley**?"),
        ("Crowley", "Parlour", "Did you mean **Parlor**?"),
        ("c", "Parlor", "could be **Crowley** or **Candle**"),
        ("Crowley", "Dagger", "no room called “Dagger”"),
        ("?", "Parlor", "no suspect or evidence called “?”"),
        ("[x](y) @everyone `" + "x" * 80, "Parlor", r"“\[x\](y) \@everyone \`xx"),
    ],
    ids=range(7),
)
async def test_an_unclear_name_is_explained_and_costs_nothing(ann, chip, room, answer):
    await ann.press(await ann.slash("howto"), "Walk me through")
    reply = await ann.slash("place", chip=chip, room=room)
    assert answer in reply
    assert "Locked 0/8 · 0 misses" in reply


async def test_autocomplete_gives_nothing_away_and_starts_no_clock(world, ann):
    case = daily(world)
    chips, rooms = list(case.puzzle.chips), list(case.puzzle.rooms)
    assert list(await ann.suggestions("place", "chip")) == chips
    for chip in chips:
        assert list(await ann.suggestions("stage", "room", chip=chip)) == rooms
    assert list(await ann.suggestions("place", "chip", chips[3].upper())) == [chips[3]]
    await world.advance(minutes=30)
    assert "Flawless, in 0 s" in await solve_today(ann)


@pytest.mark.world(at="2026-01-05 23:58")
@pytest.mark.parametrize("by", ["button", "slash"])
async def test_a_board_opened_before_midnight_is_finished_after_it(world, ann, post, by):
    old = daily(world)
    board = await ann.press(post, "Play")
    await world.advance_to("2026-01-06 00:02")
    for chip, room in old.solution.items():
        if by == "button":
            board = await commit(ann, board, chip, room, old)
        else:
            board = await ann.slash("place", chip=chip, room=room)
        assert "Case #370" in board
    assert "Flawless" in board
    assert "Current streak: **1**" in await ann.slash("stats")
    fresh = await ann.slash("board")
    assert "Case #371" in fresh
    assert "Locked 0/16 · 0 misses" in fresh


@pytest.mark.parametrize("command", ["place", "hint"])
async def test_a_command_that_fits_a_board_left_unsolved_asks(world, ann, command):
    await ann.slash("board")
    chip, room = next(iter(daily(world).solution.items()))
    await world.jump(days=1)
    asked = await ann.slash(command, **({"chip": chip, "room": room} if command == "place" else {}))
    assert "Which case do you mean?" in asked
    assert asked.labels == ["Today’s case", "Case #370"]
    assert "Locked 0/16 · 0 misses\n" in await ann.press(asked, "Today’s case")
    assert "Locked 1/16" in await place_all(ann, list(daily(world).solution.items())[:1])


async def test_a_move_that_fits_only_todays_case_moves_on_from_a_cold_board(world, ann):
    await ann.slash("board")
    await world.jump(days=1)
    assert "Locked 1/16" in await place_all(ann, list(daily(world).solution.items())[:1])


async def test_finishing_an_old_case_never_charges_todays_unopened_one(world, ann):
    await ann.slash("archive", case="6")
    await place_all(ann, daily(world, 6).solution)
    assert "Which case" in await place_all(ann, list(daily(world, 6).solution.items())[-1:])
    assert "Which case" in await ann.slash("hint")
    assert "Which case" in await place_all(ann, list(daily(world).solution.items())[:1])
    await world.advance(minutes=11)
    assert "Flawless, in 0 s" in await solve_today(ann)


async def test_a_solved_board_is_stored_small_and_shown_whole(world, ann):
    case = daily(world)
    for chip in case.puzzle.chips:
        await ann.slash("stage", chip=chip, room=case.solution[chip])
    await place_all(ann, case.solution)
    [(size,)] = query(world, "SELECT length(body) FROM boards")
    assert size < 150
    await world.restart()
    assert "Locked 12/12" in await ann.slash("board")

"""A shared board, played in chat."""

from tests.daily.moves import marks, place_all, query, words, wrong_room
from tests.matches.playing import newest, start


async def test_friends_fill_one_board_and_each_is_credited(world, server, people):
    ann, ben, cy, _ = people
    post, case, (board, _) = await start("together", ann, ben)
    assert board.private and "Locked 0/12" in board and "Open in browser" not in board
    assert "Locked 0/12" in post and "**1.**" in post and post.files
    first, second, *rest = case.solution.items()
    miss = {"chip": second[0], "room": wrong_room(case, second[0])}

    async with world.at_once():
        for person in (ann, ben):
            await person.slash("place", chip=first[0].upper(), room=f" {first[1]} ")
    await ben.slash("place", **miss)
    again = await ann.slash("place", **miss)
    assert "cost you nothing" in again and "Locked 1/12 · 1 miss" in again
    await world.advance(seconds=5)
    assert f"Ben missed with {miss['chip']} in the {miss['room']}" in words(post)
    assert words(post).count(f" locked {first[0]} in") == 1

    await world.restart()
    assert "Locked 1/12" in await cy.press(post, "Join")
    card = await place_all(cy, [second, *rest])
    assert f"The Killer: {case.killer}" in words(card) and "Flawless" not in card
    await world.advance(seconds=5)
    assert f"The Killer: {case.killer}" in words(post) and f"Cy: {second[0]}, " in words(post)
    assert post.labels == ["Another"] and len(server.channel.messages) == 1
    assert not query(world, "SELECT * FROM results")

    late = await ann.slash("place", chip=first[0], room=first[1])
    assert "Solved together" in late, "and not a move on the daily"
    assert "Case #" in await ann.slash("board")


async def test_undo_clear_and_a_chosen_chip_are_ones_own(people):
    ann, ben, *_ = people
    _, case, _ = await start("together", ann, ben)
    (one, two, three, *_), room = case.puzzle.chips, case.puzzle.rooms[0]
    await ann.slash("stage", chip=one, room=room)
    await ann.slash("stage", chip=three, room=room)
    await ben.slash("stage", chip=two, room=room)
    await ben.slash("stage", chip=one, room=room)  # as he thought the same
    board = await ann.press(await ann.press(await ann.slash("board"), "More"), "Undo")
    board = await ann.press(board, "Back to placing")
    assert set(marks(board)) == {one, two}
    assert [option.label for option in board.options if option.chosen] == [three]
    asked = await ben.press(await ben.press(await ben.slash("board"), "More"), "Clear marks")
    assert "Clear 1 mark?" in asked
    assert set(marks(await ben.press(asked, "Yes"))) == {one}


async def test_a_hint_asks_first_and_is_its_takers(world, people):
    ann, ben, *_ = people
    post, _, _ = await start("together", ann, ben)
    asked = await ben.slash("hint")
    assert "for everyone?" in asked and not newest(world.settings.db)[0].board.hinted
    assert "Clue" in await ben.press(asked, "Take the hint")
    assert "Hint 2 of 3" in await ann.slash("hint")
    await world.advance(seconds=5)
    assert "Ann 0 placed\nBen 0 placed · 1 hint" in words(post)


async def test_typed_commands_mean_the_match_only_in_its_channel(server, people):
    ann, ben, *_ = people
    _, case, _ = await start("together", ann)
    assert "Shared case" in await ann.slash("board")
    assert set(await ann.suggestions("place", "room")) == set(case.puzzle.rooms)
    assert "Case #" in await ann.slash("board", where=server.add_channel("art"))
    assert "Case #" in await ben.slash("board")
    assert "Shared case" in await ann.slash("board")

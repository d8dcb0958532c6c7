"""A race, played in chat."""

from tests.daily.moves import place_all, words, wrong_room
from tests.matches.playing import newest, race, start


def names_in(case, *messages):
    secrets = [*case.emoji, case.victim, case.house]
    return [name for name in secrets for message in messages if name in message.text]


async def test_nothing_of_the_case_shows_before_the_countdown_ends(world, people):
    ann, ben, cy, _ = people
    post, case, waiting = await start("race", ann, ben)
    chip, room = next(iter(case.solution.items()))

    async def tries():
        assert not await ben.suggestions("place", "chip")
        typed = [await ben.slash(move, chip=chip, room=room) for move in ("place", "stage")]
        assert all("not started" in reply for reply in [*typed, await ben.slash("hint")])
        code = await ben.slash("practice", code=newest(world.settings.db)[0].code)
        assert "No practice case" in code
        return [*typed, await ben.slash("board"), await ben.press(post, "Join")]

    assert not names_in(case, post, *waiting, *await tries())
    assert "not in that match" in await cy.press(post, "Go")
    lobby = post.snapshot()
    counting = await ann.press(post, "Go")
    assert "already pressed Go" in await ben.press(lobby, "Go")
    await world.advance(seconds=9)
    *_, bens = replies = await tries()
    assert "The clues appear" in post and not names_in(case, post, counting, *replies)
    await world.advance(seconds=1)
    assert "Locked 0/12" in counting and "Locked 0/12" in bens, "each turns into a board"


async def test_the_order_is_by_time_with_penalties_and_the_verdict_waits(world, people):
    ann, ben, cy, _ = people
    post, case, _ = await race(ann, ben)
    *most, last = case.solution.items()
    for chip, _ in most[:2]:
        await ann.slash("place", chip=chip, room=wrong_room(case, chip))
    await world.advance(seconds=30)
    done = await place_all(ann, case.solution)
    assert "Across the line in 2 min 30 s" in done
    assert "Killer" not in done.text + (await ann.slash("board")).text
    assert "Locked 0/12" in await cy.press(post, "Join"), "a latecomer, on the same clock"
    await place_all(ben, most)
    await world.restart()
    await world.advance(seconds=30)
    assert "Ann 2 min 30 s, with 2 misses" in words(post) and "Ben 11/12" in words(post)
    assert not names_in(case, post)

    assert "Across the line in 1 min" in await place_all(ben, [last])
    await cy.press(await cy.press(post, "Leave or end"), "Leave")
    await world.advance(seconds=5)
    assert "Ben wins!" in words(post) and f"The Killer: {case.killer}" in words(post)
    card = await ann.press(done, "See who is done")
    assert "Place 2" in card and "The Killer" in card
    assert "Locked 0/12" in await cy.slash("practice", code=newest(world.settings.db)[0].code)


async def test_a_countdown_that_ran_out_while_the_bot_was_down_costs_no_time(world, people):
    post, case, _ = await start("race", people[0])
    await people[0].press(post, "Go")
    await world.stop()
    await world.jump(minutes=30)
    await world.start()
    assert "You win, in 0 s" in await place_all(people[0], case.solution)

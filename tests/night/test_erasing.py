"""`/forgetme` leaves nothing, and is no way round a rule."""

from tests.daily.moves import query
from tests.harness.moderation import rename
from tests.night.party import at_the_floor

QUESTION = "Do you take sugar in your tea?"


async def forget(person):
    await person.press(await person.slash("forgetme"), "Erase")


def tables_holding(world, words):
    tables = query(world, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return [t for (t,) in tables if str(words) in repr(query(world, f"SELECT * FROM {t}"))]


async def test_a_blocked_post_goes_with_every_other_row(world, server):
    party = await at_the_floor(server)
    bob = party["bob"]
    await bob.slash("practice", difficulty=0)
    thread = f"/channels/{party.thread.id}/messages"
    world.env.inject_error("POST", thread, status=400, code=200000, times=1)
    await party.ask(bob, "cat", QUESTION)
    assert "night_blocked_posts" in tables_holding(world, QUESTION)
    notice = party.thread.find("held back").snapshot()
    await rename(bob, "Roberta")
    await party.share_all(bob)
    await world.advance(minutes=4)
    await forget(bob)
    for words in (QUESTION, bob.name, "Roberta", bob.id):
        assert tables_holding(world, words) == []
    assert "no longer kept" in await party.host.press(notice, notice.labels[0])


async def test_it_buys_no_second_seat_and_no_more_questions(server):
    party = await at_the_floor(server)
    ann = party["ann"]
    await party.leave(party["bob"])
    await forget(ann)
    for label in ("Take a seat", "Watch"):
        assert "cannot come back" in await ann.press(party.lobby, label)


async def test_it_buys_no_more_practice_and_the_marker_then_lapses(world, server):
    ann = server.add_member("Ann")
    for _ in range(10):
        await ann.slash("practice", difficulty=0)
    asked = await ann.slash("forgetme")
    await ann.press(asked.snapshot(), "Erase")
    assert "10 fresh practice cases" in await ann.slash("practice", difficulty=0)
    assert tables_holding(world, ann.id) == []
    await world.jump(hours=2)
    assert query(world, "SELECT * FROM uses") == []


async def test_the_tables_marker_is_disclosed_and_goes_when_the_night_ends(world, server):
    party = await at_the_floor(server)
    assert "you were in a game night" in await party["bob"].slash("forgetme")
    await forget(party["bob"])
    markers = "SELECT json_array_length(game, '$.game.shut_out') FROM nights"
    assert query(world, markers) == [(1,)]
    asked = await party.host.slash("night end", where=party.thread)
    await party.host.press(asked, "Yes")
    assert query(world, markers) == [(0,)]

"""A leaderboard names nobody who has left the server, or whom an admin has removed."""

from tests.daily.moves import query, solve_today


async def solvers(server, *names):
    await server.admin.slash("alibi setup", channel=server.channel)
    people = [server.add_member(name) for name in names]
    for person in people:
        await solve_today(person)
    return people


async def test_an_ex_member_drops_off_the_leaderboard_and_returns_with_their_record(world, server):
    ann, bob = await solvers(server, "Ann", "Bob")
    await world.advance(minutes=1)
    await server.remove_member(ann)
    await world.advance(minutes=1)
    board = await bob.slash("leaderboard", period="all")
    assert "Ann" not in board and "1. Bob" in board
    await server.add_member(ann).slash("board")
    assert "1. Ann" in await bob.slash("leaderboard", period="all")


async def test_someone_who_leaves_just_before_midnight_is_not_in_the_post(world, server):
    ann, _ = await solvers(server, "Ann", "Bob")
    await world.jump_to("2026-01-05 23:55")
    await server.remove_member(ann)
    await world.jump_to("2026-01-06 00:00:01")
    assert "Yesterday: 1 solved it\n💎 Flawless: Bob" in server.channel.last
    intents = world.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_past_its_share_of_midnight_a_post_relies_on_an_earlier_look(
    world, server, monkeypatch
):
    monkeypatch.setattr("bot.services.daily.recaps.LOOK_UPS_A_MINUTE", 0)
    ann, _ = await solvers(server, "Ann", "Bob")
    await server.remove_member(ann)
    await world.jump_to("2026-01-05 23:31")
    await world.jump_to("2026-01-06 00:00:01")
    assert "Yesterday: 1 solved it\n💎 Flawless: Bob" in server.channel.last


async def test_someone_who_has_left_holds_no_place_ahead_of_the_viewer(server, monkeypatch):
    monkeypatch.setattr("bot.engine.daily.views.PLACES_A_PAGE", 1)
    ann, bob, cy = (server.add_member(name) for name in ("Ann", "Bob", "Cy"))
    for misses, person in enumerate((ann, bob, cy)):
        await solve_today(person, misses=misses)
    await server.remove_member(bob)
    assert "2. Cy" in await cy.slash("leaderboard")


async def test_a_name_that_is_never_shown_goes_within_a_day_of_leaving(world, server, ann):
    await ann.slash("board")
    await server.add_member("Bob").slash("board")
    await server.remove_member(ann)
    await world.jump(days=1)
    assert query(world, "SELECT name FROM members") == [("Bob",)]


async def test_an_outage_drops_nobody(world, server):
    (ann,) = await solvers(server, "Ann")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=100)
    assert "1. Ann" in await ann.slash("leaderboard")


async def test_an_admin_removes_a_name_until_they_restore_it(server):
    ann, bob = await solvers(server, "Ann", "Bob")
    await server.admin.slash("alibi remove", member=ann)
    await ann.slash("board")
    assert "Ann" not in await bob.slash("leaderboard")
    assert "Solved: **1**" in await ann.slash("stats")
    await server.admin.slash("alibi restore", member=ann)
    assert "1. Ann" in await bob.slash("leaderboard")


async def test_erasing_does_not_put_a_removed_name_back(world, server):
    ann, bob = server.add_member("Ann"), server.add_member("Bob")
    await solve_today(ann)
    await server.admin.slash("alibi remove", member=ann)
    await ann.press(await ann.slash("forgetme"), "Erase")
    await world.jump(days=1)
    await solve_today(ann)
    assert "Ann" not in await bob.slash("leaderboard")
    await ann.press(await ann.slash("forgetme"), "Erase")
    await server.admin.slash("alibi restore", member=ann)
    assert query(world, "SELECT * FROM members WHERE name = 'Ann'") == []
    await world.jump(days=1)
    await solve_today(ann)
    assert "1. Ann" in await bob.slash("leaderboard")

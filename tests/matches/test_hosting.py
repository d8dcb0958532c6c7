"""Starting, ending and erasing matches, and who may."""

from tests.daily.moves import place_all, query, solve_today, words
from tests.matches.playing import newest, race, start

TABLES = ("matches", "match_players", "boards")


def stored(world):
    return [query(world, f"SELECT * FROM {table}") for table in TABLES]


async def test_only_the_starter_or_a_moderator_ends_it_and_late_moves_change_nothing(
    world, server, people
):
    ann, ben, cy, _ = people
    post, case, (_, board) = await start("together", ann, ben)
    assert "Only whoever started" in await cy.press(post, "Leave or end")
    assert (await ben.press(post, "Leave or end")).labels == ["Leave"]
    live, own = post.snapshot(), await ann.press(post, "Leave or end")
    await server.admin.press(await server.admin.press(post, "Leave or end"), "End it")
    await world.advance(seconds=5)
    assert "ended unsolved" in post and "Killer" not in post
    before = stored(world)
    for late in (
        await ann.press(own, "End it"),
        await cy.press(live, "Join"),
        await place_all(ben, list(case.solution.items())[:1]),
        await ben.choose(board, case.puzzle.chips[0], menu="Choose a suspect"),
        await ben.slash("hint"),
    ):
        assert "That match is over" in late
    assert stored(world) == before


async def test_another_is_for_the_same_people_and_is_dealt_once(world, server, people):
    ann, ben, cy, _ = people
    post, case, _ = await race(ann, ben, cy)
    for person in (ann, ben, cy):
        card = await place_all(person, case.solution)
    await world.advance(seconds=5)
    async with world.at_once():
        await cy.press(card, "Another")
        await ben.press(post, "Another")
    await world.advance(seconds=5)
    _, sequel = server.channel.messages
    assert "Ann (not here yet), Ben, Cy" in words(sequel)
    match, next_case = newest(world.settings.db)
    assert next_case != case
    await ben.press(sequel, "Go")
    await world.advance(seconds=10)
    await place_all(ben, next_case.solution)
    assert "The Killer" in await place_all(cy, next_case.solution), "Ann holds nobody up"
    assert match.starter in (ben.id, cy.id)


async def test_an_untouched_one_closes_after_a_day_and_is_deleted_after_a_week(world, people):
    post, case, _ = await start("together", people[0])
    await world.jump(hours=23)
    await people[0].slash("stage", chip=case.puzzle.chips[0], room=case.puzzle.rooms[0])
    await world.jump(hours=23)
    assert "Another" not in post
    await world.jump(hours=1, seconds=1)
    assert "Another" in post
    await world.jump(days=7, seconds=1)
    assert stored(world) == [[], [], []]
    assert "That match is gone" in await people[0].press(post, "Another")


async def test_another_server_can_neither_join_nor_see_it(world, people):
    post, _, (board,) = await start("together", people[0])
    elsewhere = world.add_server("Elsewhere")
    zed, before = elsewhere.add_member("Zed"), stored(world)
    for message, label in (
        (post, "Join"),
        (post, "Leave or end"),
        (board, "More"),
        (board, "Hint"),
    ):
        copy = (await zed.slash("howto")).snapshot()
        copy.stored.components = message.stored.components
        assert "another server’s" in await zed.press(copy, label)
    assert stored(world) == before


async def test_whoever_is_erased_leaves_no_trace_and_cannot_race_again(world, server, people):
    ann, ben, *_ = people
    shared, case, _ = await start("together", ben, ann, where=server.add_channel("art"))
    await place_all(ben, list(case.solution.items())[:1], where=shared.channel)
    post, case, _ = await race(ben, ann)
    await place_all(ben, case.solution)
    await ben.press(await ben.slash("forgetme"), "Erase my data")
    await world.advance(seconds=5)
    assert str(ben.id) not in str(stored(world))
    assert "Ben" not in str(stored(world)) + post.text + shared.text
    assert "Locked 1/12" in shared and "Someone locked" in words(shared)
    assert "cannot come back" in await ben.press(post, "Join")

    await server.remove_bot()
    await world.jump(days=1, seconds=1)
    assert query(world, "SELECT * FROM matches")
    await world.jump(days=30)
    assert stored(world) == [[], [], []]


async def test_it_is_refused_where_it_cannot_be_posted_and_past_the_limit(world, server, people):
    ann = people[0]
    quiet, dark = server.add_channel("quiet"), server.add_channel("dark")
    await quiet.deny(ann, "send_messages")
    await dark.deny_bot("embed_links")
    assert "You may not post" in await ann.slash("race", where=quiet)
    assert "Embed Links" in await ann.slash("together", where=dark)
    assert not query(world, "SELECT * FROM matches")
    for _ in range(10):
        await ann.slash("race")
    assert "That is 10 fresh practice cases" in await ann.slash("race")


async def test_25_with_awkward_names_fit_and_a_deleted_message_comes_back(world, server):
    await server.channel.deny_bot("attach_files")
    crowd = [server.add_member(f"P{n}", nick="*_" * 16) for n in range(26)]
    post, case, replies = await start("together", *crowd)
    assert "has its 25 players" in replies[-1]
    await server.channel.delete(post)
    await place_all(crowd[3], case.solution)
    await world.advance(seconds=5)
    [post] = server.channel.messages
    assert "Solved together" in post and not post.files and not post.pings


async def test_a_victory_card_offers_both(server, people):
    await people[0].slash("board")
    card = await solve_today(people[0])
    assert "You are in the race" in await people[0].press(card, "Start a race")
    assert "Shared case" in await people[0].press(card, "Solve one together")
    assert len(server.channel.messages) == 2

"""One lobby, several tables."""

import re
from dataclasses import replace

import pytest

from bot.engine.night.commands import Join, Wish
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.lobby.splitting import split, table_counts, table_sizes
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.state import Pace, Person
from bot.engine.night.step import step
from bot.store import nights
from tests.harness.world import eastern
from tests.night.lobby.planning import posts, stamp
from tests.night.machine import START
from tests.night.party import SAMPLE, Party


def lobby_of(size):
    game = open_lobby(SAMPLE, Person(1, "P1"), Pace.LIVE, 0, START)
    for number in range(2, size + 1):
        game, _ = step(game, Join(Person(number, f"P{number}")), START)
    return game


async def gathered(server, people, **options):
    lobby = await people[0].slash("night start", case="sample", **options)
    for person in people[1:]:
        await person.press(lobby, "Join")
    return lobby


def tables_of(server, people):
    """A party for each thread, as its players can tell from their own cards."""
    parties = []
    for thread in sorted(server.channel.threads, key=lambda each: each.name):
        players = [person for person in people if person.id in thread.member_ids]
        party = Party(server, players)
        party.thread = thread
        party.cast = {
            player: suspect
            for player in players
            for suspect in SAMPLE.suspects
            if f"Private character of {suspect.id}" in player.dm.text
        }
        parties.append(party)
    return parties


def test_every_crowd_is_offered_tables_of_five_to_seven():
    assert [table_counts(players) for players in (7, 8, 9, 10, 13, 20, 60)] == [
        *((1,), (1, 2), (1, 2), (2, 1), (2,), (4, 3), (12, 9))
    ]
    for players in range(10, 61):
        for tables in set(table_counts(players)) - {1}:
            assert set(table_sizes(players, tables)) <= {5, 6, 7}
            assert sum(table_sizes(players, tables)) == players


def test_a_lobby_takes_sixty():
    with pytest.raises(Refused, match=Reason.LOBBY_FULL.name):
        step(lobby_of(60), Join(Person(61, "Late")), START)


def test_those_who_want_one_part_get_different_tables():
    game = lobby_of(15)
    for number in (1, 7, 9):
        game, _ = step(game, Wish(Person(number, "P"), "bob"), START)
    with pytest.raises(Refused, match=Reason.ALREADY_PICKED.name):
        step(game, Wish(Person(2, "P"), "bob"), START)
    for seed in range(20):
        tables = split(replace(game, seed=seed), 3, 1)
        assert [sum(p.wish == "bob" for p in table.people) for table in tables] == [1, 1, 1]


async def test_a_full_lobby_of_the_longest_names_fits_and_anyone_can_be_removed(world, server):
    host = server.admin
    lobby = await host.slash("night start", case="highland-castle", when="in 2 hours")

    async def crowd_in():
        async with world.bot.core.db.transaction() as tx:
            night = await nights.load(tx, await tx.value("SELECT min(id) FROM nights"))
            seen = ("highland-castle",)
            crowd = [Person(10**18 + n, "_" * 29 + f"{n:03}", seen) for n in range(1, 110)]
            people, players = (*night.state.people, *crowd), (host.id, *(p.id for p in crowd[:59]))
            await nights.save(
                tx, night, replace(night.state, people=people, players=players), START
            )

    await world.run(crowd_in())
    await host.choose(lobby, "Leave it to chance")
    await host.choose(await host.press(lobby, "Settings"), "Untimed")
    assert "60 have joined" in lobby and "12 tables of 5" in lobby
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=59)  # They are made up.
    assert "Begin: 9 tables of 6 and 7" in (await host.press(lobby, "Begin")).labels
    await world.jump(hours=2)
    assert "🔔" in server.channel.last and server.channel.last.content.count("<@") >= 60
    menus = await host.press(await host.press(lobby, "Settings"), "Remove someone")
    assert len(menus.options) == 59
    await host.choose(menus, "_" * 29 + "059")
    assert "59 have joined" in lobby


async def test_eight_may_split_and_nobody_carries_the_ending_to_the_other_table(server):
    people, watcher = server.add_members(8), server.add_member("Wat")
    lobby = await gathered(server, people)
    await watcher.press(await watcher.press(lobby, "Watch"), "Watch anyway")
    asked = await people[0].press(lobby, "Begin")
    assert asked.labels == ["Begin: one table of 8", "Begin: 2 tables of 4"]
    assert not server.channel.threads
    stale = asked.snapshot()
    await people[0].press(asked, "2 tables")
    assert "already begun" in await people[0].press(stale, "2 tables")
    one, two = tables_of(server, people)
    assert (len(one.cast), len(two.cast)) == (4, 4) and watcher.id in one.thread.member_ids

    other_card, erased = server.channel.find("table 2 of 2"), one.players[1]
    old_warning = await erased.press(other_card, "Watch")
    await one.skip_to("Revelation")
    await one.host.press(await one.host.slash("night end", where=one.thread), "Yes")
    await two.leave(two.players[1])
    await erased.press(await erased.slash("forgetme"), "Erase")
    for label in ("Watch", "Take a seat"):
        assert "have seen this case" in await one.host.press(other_card, label)
        assert "have seen this case" in await watcher.press(other_card, label)
        assert "erased your data" in await erased.press(other_card, label)
    assert "erased your data" in await erased.press(old_warning, "Watch anyway")
    await server.admin.press(await server.admin.press(other_card, "Watch"), "Watch anyway")
    assert two.thread.member_ids == {person.id for person in (*two.players, server.admin)}


async def test_someone_removed_from_the_lobby_and_erased_is_kept_from_the_last_table(server):
    *people, removed = server.add_members(9)
    lobby = await gathered(server, [*people, removed])
    await people[0].choose(await people[0].press(lobby, "Settings"), removed.name)
    await removed.press(await removed.slash("forgetme"), "Erase")
    await people[0].press(await people[0].press(lobby, "Begin"), "2 tables")
    one, two = tables_of(server, people)
    await one.host.press(await one.host.slash("night end", where=one.thread), "Yes")
    answer = await removed.press(server.channel.find("table 2 of 2"), "Watch")
    if answer.labels:
        answer = await removed.press(answer, "Watch anyway")
    assert "erased your data" in answer and removed.id not in two.thread.member_ids


async def test_a_case_that_nobody_has_seen_is_one_press_away(server):
    earlier = await Party(server, 1).begin()
    await earlier.skip_to("Revelation")
    await earlier.host.press(await earlier.host.slash("night end"), "Yes")
    lobby = await gathered(server, [server.admin, earlier.host])
    assert "Only the host" in await earlier.host.press(lobby, "nobody has seen")
    assert "none of you has seen" in await server.admin.press(lobby, "nobody has seen")
    assert "The Sample Affair" not in lobby and "has seen" not in lobby


async def test_twenty_people_plan_a_night_across_a_clock_change_and_play_it_out(world, server):
    await world.jump_to("2026-03-06 12:00")  # New York's clocks go forward on the 8th.
    people = server.add_members(20)
    host = people[0]
    await server.admin.slash("alibi timezone", zone="New York")
    lobby = await gathered(server, people, when="Monday 8pm")
    assert stamp("2026-03-09 20:00") in lobby
    await world.restart(downtime=eastern("2026-03-09 19:30") - world.now)
    assert not posts(server, "⏰")
    await world.advance(minutes=30)
    (reminder,), (call,) = posts(server, "⏰"), posts(server, "🔔")
    assert reminder.pings == call.pings == {person.id for person in people}

    await host.press(await host.press(call, "Begin"), "4 tables of 5")
    tables = tables_of(server, people)
    assert [len(table.cast) for table in tables] == [5] * 4
    assert sum(len(table.thread.member_ids) for table in tables) == 20
    for number, table in enumerate(tables):
        waiting = [other.thread.text for other in tables[number + 1 :]]
        await table.skip_to("The vote")
        # The killer is caught at the first two tables, and escapes at the others.
        for player, suspect in table.cast.items():
            accused = "cat" if number < 2 else "bob"
            await table.accuse(player, "ann" if suspect.id == accused else accused)
        assert "Cat" in await table.close_vote() and table.heading == "Case closed"
        assert [other.thread.text for other in tables[number + 1 :]] == waiting

    cards = posts(server, "This spoils nothing")
    assert ["was caught" in card for card in cards] == [True, True, False, False]
    standings = await host.press(cards[0], "Standings")
    board = standings.text + (await host.press(standings, "Next")).text
    for number, (table, card) in enumerate(zip(tables, cards, strict=True)):
        for player, suspect in table.cast.items():
            assert [other for other in cards if f"**{player.name}**" in other] == [card]
            is_killer = suspect.id == "cat"
            caught, escaped = int(number < 2 and not is_killer), int(number >= 2 and is_killer)
            score = rf"1 night, {caught} killers? caught, {escaped} escape"
            assert re.search(score, (await player.slash("stats")).text)
            assert f"1. {player.name}**" in board

    assert all("Same time next week" in table.status.labels for table in tables)
    assert "Only the host" in await tables[0].players[1].press(cards[-1], "next week")
    await host.press(cards[-1], "next week")
    assert stamp("2026-03-16 20:00") in server.channel.last
    assert "The Sample Affair" not in server.channel.last

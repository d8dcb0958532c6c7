"""What the database holds of a night, and for how long."""

import sqlite3
from contextlib import closing

from tests.night.party import Party, at_the_floor, at_the_vote


def stored(world):
    with closing(sqlite3.connect(world.settings.db)) as db:
        return "\n".join(db.iterdump())


def tables_with(dump, trace):
    return sorted(line.split('"')[1] for line in dump.splitlines() if str(trace) in line)


async def forget(person):
    confirmation = await person.slash("forgetme")
    await person.press(confirmation, confirmation.labels[0])


async def test_a_player_who_asks_to_be_forgotten_is_and_the_game_goes_on(world, server):
    party = await at_the_floor(server, 2)
    await party.ask(party.host, "bob", "My own words?")
    await party.skip_to("The vote")
    for player in party.players:
        await party.accuse(player, "cat")
    traces = (str(party.host.id), "Player1", "My own words")
    assert all(trace in stored(world) for trace in traces)
    await forget(party.host)
    assert not any(trace in stored(world) for trace in traces)
    party.team.remove(party.host)
    assert party.thread.member_ids == {party.team[0].id}
    assert "Won by **Player2**" in await party.close_vote()


async def test_a_day_after_the_end_only_results_and_seen_cases_are_kept(world, server):
    party = await at_the_floor(server, 2)
    await party.ask(party.host, "bob", "My own words?")
    await party.skip_to("The vote")
    await party.close_vote()
    assert "Find 1." in await party.host.press(party.status, "Notebook")
    await world.jump(days=1, minutes=1)
    left = stored(world)
    assert tables_with(left, party.host.id) == ["members", "night_results", "players", "seen_cases"]
    assert tables_with(left, "Player1") == ["members"]
    assert not any(trace in left for trace in ("My own words", "Private revelation"))
    await forget(party.host)
    assert not tables_with(stored(world), party.host.id)


async def test_a_server_that_removed_the_bot_leaves_no_night_behind(world, server):
    finished = await at_the_vote(server, 1)
    await finished.vote(team="cat")
    await finished.close_vote()
    await Party(server, finished.players).begin(pace="post")
    await world.restart()  # the simulator tells a running bot of no new server
    await server.remove_bot()
    await world.jump(days=31)
    assert str(server.id) not in stored(world) and "Player1" not in stored(world)

"""F2: what cannot be used is set aside, kept and logged once, and all else carries on."""
# ruff: noqa: F401, F811 - the night's `world` fixture is imported

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store import nights
from tests.night.conftest import extra_cases, world
from tests.night.party import Party, at_the_floor, at_the_vote
from tests.play.moves import solve_today


def sql(world, statement, *values):
    with closing(sqlite3.connect(world.settings.db, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def kept(world):
    return [(t, json.loads(row)) for t, row in sql(world, "SELECT source, content FROM set_aside")]


def logged_once(caplog):
    return [record.levelname for record in caplog.records].count("ERROR") == 1


async def gateway(world, event, subject):
    async def dispatch():
        world.bot.dispatch(event, subject)

    await world.run(dispatch())


@pytest.mark.parametrize(
    ("kind", "payload", "expires"),
    [("night.post", "{}", 9e9), ("night.encore", "{}", 9e9), ("night.post", b"\xff", "soon")],
)
async def test_a_bad_job_does_not_block_its_thread(world, server, caplog, kind, payload, expires):
    party = await at_the_floor(server, 1)
    job = "INSERT INTO outbox VALUES (NULL, 'night:1:thread', ?, ?, 't', 0, ?, NULL)"
    sql(world, job, kind, payload, expires)
    with world.expect_error("outbox|night:1:thread"):
        await party.host.press(party.status, "Bob (2)")
        await world.advance(minutes=10)
    assert party.times_said("Gist bob 1a") == 1
    assert [(table, row["kind"]) for table, row in kept(world)] == [("outbox", kind)]
    assert logged_once(caplog)


@pytest.mark.parametrize("damage", ["{", "{}", "[]", '{"version": 1, "game": {}}'])
@pytest.mark.parametrize("command", ["night start", "night end", "forgetme"])
async def test_a_bad_night_leaves_its_players_free(world, server, caplog, damage, command):
    host = (await Party(server, 1).begin()).host
    sql(world, "UPDATE nights SET game = ?", damage)
    with world.expect_error("nights"):
        answer = await host.slash(command)
        if command == "forgetme":
            answer = await host.press(answer, "Erase")
        await world.jump(days=2)
    assert "went wrong" not in answer and logged_once(caplog)
    assert [row["game"] for _, row in kept(world)] == ([] if command == "forgetme" else [damage])
    assert "Join" in (await host.slash("night start")).labels


async def test_a_bad_night_does_not_stop_a_player_finishing_or_joining_another(world, server):
    lodge = world.add_server("The Lodge")
    here = await Party(server, 1).begin()
    there = await Party(lodge, [lodge.add_member(here.host)]).begin()
    sql(world, "UPDATE nights SET game = '{}' WHERE id = 1")
    with world.expect_error("nights"):
        await there.skip_to("Revelation")
    lobby = await server.admin.slash("night start")
    assert "went wrong" not in await here.host.press(lobby, "Join")


async def test_a_bad_copy_of_a_case_does_not_spoil_the_next_night(world, server):
    host = (await Party(server, 1).begin()).host
    sql(world, "UPDATE night_cases SET body = '{}'")
    nights._parsed.clear()  # as in a new process
    with world.expect_error("nights"):
        await world.restart()
        party = await Party(server, [host]).begin()
    assert "Round 1" in party.heading


async def test_a_bad_board_starts_afresh_and_can_be_solved_again(world, server, caplog):
    ann = server.add_member("Ann")
    await solve_today(ann)
    sql(world, "UPDATE boards SET body = '{}'")
    sql(world, "UPDATE players SET display = 'hologram'")
    with world.expect_error("boards"):
        assert "Locked 0/12" in await ann.slash("board")
    assert "Flawless" in await solve_today(ann)
    assert [table for table, _ in kept(world)] == ["boards"] and logged_once(caplog)


async def test_a_bad_record_is_summed_up_again(world, server, caplog):
    ann = server.add_member("Ann")
    await solve_today(ann)
    stats, leaders = (await ann.slash("stats")).text, (await ann.slash("leaderboard")).text
    sql(world, "UPDATE records SET body = '['")
    with world.expect_error("records"):
        assert (await ann.slash("stats")).text == stats
    assert (await ann.slash("stats")).text == stats and logged_once(caplog)
    assert (await ann.slash("leaderboard")).text == leaders


async def test_a_bad_daily_is_made_again(world, server, caplog):
    ann = server.add_member("Ann")
    before = (await ann.slash("board")).text
    sql(world, "UPDATE daily_cases SET body = '{}'")
    with world.expect_error("daily_cases"):
        await world.restart()
    assert (await ann.slash("board")).text == before and logged_once(caplog)


async def test_another_shard_being_down_stops_no_deadline(world, server):
    party = await at_the_vote(server)
    await gateway(world, "shard_disconnect", 1)
    assert await party.close_vote()


async def test_a_server_that_is_unavailable_waits_alone(world, server):
    down, up = await at_the_vote(server), await at_the_vote(world.add_server())
    await gateway(world, "guild_unavailable", world.bot.get_guild(server.id))
    assert await up.close_vote() and down.heading == "The vote"
    await world.advance(minutes=1)
    await gateway(world, "guild_available", world.bot.get_guild(server.id))
    assert "extra time" in down.heading


async def test_a_daily_post_that_was_set_aside_can_be_sent_again(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    await server.channel.delete(server.channel.last)
    await world.stop()
    sql(world, "UPDATE posts SET message_id = NULL")
    job = "INSERT INTO outbox VALUES (NULL, ?, 'daily.post', '{}', 't', 0, 9e9, NULL)"
    sql(world, job, f"daily:{server.id}")
    with world.expect_error("outbox"):
        await world.start()
    assert "on its way" not in await server.admin.slash("alibi status")
    await server.admin.slash("alibi setup", channel=server.channel)
    assert "Play" in server.channel.last.labels


async def test_no_move_is_confirmed_while_the_database_is_gone(world, server):
    ann, path = server.add_member("Ann"), world.settings.db
    moved = path.rename(path.with_name("moved.db"))
    with world.expect_error("deleted, moved or replaced"):
        assert "not saved" in await ann.slash("board")
    moved.rename(path)
    assert "Locked 0/" in await ann.slash("board")

"""A row that cannot be read is made again or set aside, and all else carries on."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store import nights
from tests.daily.moves import solve_today
from tests.night.party import Party, at_the_floor, at_the_vote


@pytest.fixture
def extra_cases(sample_cases):
    return sample_cases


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
    job = "INSERT INTO outbox SELECT NULL, 'night:' || id || ':thread', ?, ?, 't', 0, ?, NULL"
    job += " FROM nights"
    sql(world, job, kind, payload, expires)
    with world.expect_error("outbox|:thread"):
        await party.host.press(party.status, "Bob (2)")
        await world.advance(minutes=10)
    assert party.times_said("Gist bob 1a") == 1
    assert [(table, row["kind"]) for table, row in kept(world)] == [("outbox", kind)]
    assert logged_once(caplog)


@pytest.mark.parametrize(
    ("damage", "command"),
    [
        ("{", "night start"),
        ("{}", "night end"),
        ("[]", "forgetme"),
        ('{"version": 1, "game": {}}', "night start"),
    ],
)
async def test_a_bad_night_leaves_its_players_free(world, server, caplog, damage, command):
    host = (await Party(server, 1).begin()).host
    sql(world, "UPDATE nights SET game = ?", damage)
    with world.expect_error("nights"):
        answer = await host.slash(command)
        if command == "forgetme":
            answer = await host.press(answer, "Erase")
        for _ in range(2):  # A new lobby is warned, and then closed.
            await world.jump(days=1)
    assert "went wrong" not in answer and logged_once(caplog)
    assert [row["game"] for _, row in kept(world)] == ([] if command == "forgetme" else [damage])
    assert "Join" in (await host.slash("night start")).labels


async def test_a_bad_night_does_not_stop_a_player_finishing_or_joining_another(world, server):
    lodge = world.add_server("The Lodge")
    here = await Party(server, 1).begin()
    there = await Party(lodge, [lodge.add_member(here.host)]).begin()
    sql(world, "UPDATE nights SET game = '{}' WHERE id = (SELECT min(id) FROM nights)")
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


async def test_a_bad_record_is_summed_up_again(world, server):
    ann = server.add_member("Ann")
    await solve_today(ann)
    stats, leaders = (await ann.slash("stats")).text, (await ann.slash("leaderboard")).text
    sql(world, "UPDATE records SET body = '['")
    assert (await ann.slash("stats")).text == stats
    assert sql(world, "SELECT json_valid(body) FROM records") == [(1,)] and not kept(world)
    assert (await ann.slash("leaderboard")).text == leaders


@pytest.mark.parametrize("damage", ["'{}'", "CAST(x'ff' AS TEXT)"])
async def test_a_bad_case_is_made_again(world, server, damage):
    ann = server.add_member("Ann")
    boards = [await ann.slash("board"), await ann.slash("practice")]
    [(code,)] = sql(world, "SELECT code FROM practice_cases WHERE dealt")
    before = boards[0].text, (await ann.slash("practice", code=code)).text
    for table in ("daily_cases", "practice_cases"):
        sql(world, f"UPDATE {table} SET body = {damage}")
    await world.restart()
    assert (await ann.slash("practice", code=code)).text == before[1]
    assert (await ann.slash("archive", case="today")).text == before[0] and not kept(world)


@pytest.mark.parametrize("damage", ["'{'", "CAST(x'ff' AS TEXT)", "7"])
def test_the_puzzle_command_prints_what_the_bot_would_make_again(
    cli, database, monkeypatch, damage
):
    monkeypatch.setenv("ALIBI_SEED", "a seed")
    sound = cli("puzzle", "--date", "2026-01-05")
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute(f"INSERT INTO daily_cases VALUES (370, {damage})")
    assert cli("puzzle", "--date", "2026-01-05").stdout == sound.stdout != ""


@pytest.mark.parametrize("command", [["puzzle"], ["backup", "copy"], ["case", "deal", "dealt"]])
def test_every_command_names_a_damaged_file_in_one_line(cli, database, command):
    pages = database.read_bytes()
    database.write_bytes(pages[:4096] + b"\xff" * 4096 + pages[8192:])
    ran = cli(*command)
    assert ran.status == 1 and ran.stderr.count("\n") == 1
    assert "damaged" in ran.stderr and "alibi-bot restore" in ran.stderr


@pytest.mark.parametrize("next_command", ["board", "hint"])
async def test_a_board_that_is_begun_afresh_is_unranked(world, server, next_command):
    ann = server.add_member("Ann")
    await ann.slash("board")
    sql(world, "UPDATE boards SET body = '{}'")
    with world.expect_error("boards"):
        await ann.slash(next_command)
    assert "unranked" in await solve_today(ann)
    assert sql(world, "SELECT ranked FROM results") == [(0,)]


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

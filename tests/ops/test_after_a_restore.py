"""What going back to a backup must not repeat, mix up or undo."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.ops import backups
from tests.daily.moves import case_numbers, query


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "alibi.backup"


async def restore(world, backup):
    await world.stop()
    backups.restore(backup, world.settings.db)
    await world.start()


@pytest.mark.parametrize("is_lost", [False, True])
async def test_an_old_button_reaches_no_newer_night(world, server, backup, is_lost):
    backups.back_up(world.settings.db, backup)
    old_lobby = await server.admin.slash("night start")
    if is_lost:
        await world.stop()
        world.settings.db.unlink()
        await world.start()
    else:
        await restore(world, backup)
    await server.admin.slash("night start")
    await server.add_member("Ann").press(old_lobby, "Join")
    assert query(world, "SELECT user_id FROM night_people") == [(server.admin.id,)]


async def test_a_watcher_whom_the_backup_does_not_know_leaves_the_thread(world, server, backup):
    host, guest, watcher = server.add_members(3)
    lobby = await host.slash("night start")
    await guest.press(lobby, "Join")
    await host.press(lobby, "Begin")
    backups.back_up(world.settings.db, backup)
    await watcher.press(await watcher.press(lobby, "Watch"), "Watch anyway")
    await restore(world, backup)
    assert server.channel.threads[0].member_ids == {host.id, guest.id}


async def test_a_practice_code_never_comes_to_mean_another_case(world, server, backup):
    backups.back_up(world.settings.db, backup)
    codes = set()
    for weekday in (0, 1):
        await restore(world, backup)
        board = await server.admin.slash("practice", difficulty=weekday)
        codes.add(re.search(r"Practice case (\w+)", board.text)[1])
    assert len(codes) == 2


async def test_todays_case_is_not_posted_again(world, server, backup):
    await server.admin.slash("alibi setup", channel=server.channel)
    backups.back_up(world.settings.db, backup)
    await world.jump(days=1)
    await world.jump(minutes=10)
    await restore(world, backup)
    assert case_numbers(server.channel) == [370, 371]
    assert "Case #371 is posted" in await server.admin.slash("alibi status")


async def test_whoever_was_erased_since_is_erased_again_but_may_come_back(world, server, backup):
    ann, ben = server.add_member("Ann"), server.add_member("Ben")
    await ben.press(await ben.slash("forgetme"), "Erase")
    for player in (ann, ben):
        await player.slash("board")
    backups.back_up(world.settings.db, backup)
    await ann.press(await ann.slash("forgetme"), "Erase")
    await restore(world, backup)
    assert query(world, "SELECT name FROM members") == [("Ben",)]
    await ann.slash("board")
    await world.restart()
    assert len(query(world, "SELECT name FROM members")) == 2


async def test_an_erasure_outlives_the_database(world, server, backup):
    ann = server.add_member("Ann")
    await ann.slash("board")
    backups.back_up(world.settings.db, backup)
    await ann.press(await ann.slash("forgetme"), "Erase")
    await world.stop()
    world.settings.db.write_bytes(b"damaged")
    backups.restore(backup, world.settings.db)
    await world.start()
    assert query(world, "SELECT * FROM players") == []


@pytest.mark.parametrize("is_lost", [False, True])
def test_no_browser_stays_signed_in(database, backup, is_lost):
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("INSERT INTO web_sessions (digest, user_id, seen_at) VALUES ('x', 1, 0)")
    backups.back_up(database, backup)
    if is_lost:
        database.unlink()
    backups.restore(backup, database)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT * FROM web_sessions").fetchall() == []

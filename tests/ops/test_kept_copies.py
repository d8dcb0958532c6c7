"""The bot backs itself up, and keeps no copy for more than 30 days."""

import shutil
import sqlite3
import stat
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.ops import backups
from bot.store.schema import migrate
from tests.fixtures.record import FOLDER


def copies(world):
    names = (file.name for file in world.settings.db.parent.glob("alibi.db.*"))
    return sorted(name.removeprefix("alibi.db.") for name in names if name != "alibi.db.lock")


async def test_the_last_three_days_are_backed_up(world, server):
    await server.add_member("Ann").slash("board")
    await world.jump(minutes=11)
    assert copies(world) == ["daily-2026-01-05.bak"]
    for _ in range(3):
        await world.jump(days=1)
    assert copies(world) == [f"daily-2026-01-0{day}.bak" for day in (6, 7, 8)]
    await world.stop()
    world.settings.db.write_bytes(b"rubbish" * 1000)
    backups.restore(world.settings.db.with_name("alibi.db.daily-2026-01-08.bak"), world.settings.db)
    with closing(sqlite3.connect(world.settings.db)) as restored:
        assert restored.execute("SELECT name FROM members").fetchall() == [("Ann",)]


async def test_every_copy_that_the_bot_made_goes_within_30_days_and_no_other(world):
    database = world.settings.db
    await world.stop()
    backups.restore(FOLDER / "schema-2.db", database)
    for ending in ("mine.bak", "daily-2026-01-04.bak.0123abcd.partial"):
        shutil.copy(FOLDER / "schema-2.db", f"{database}.{ending}")
    await world.start()
    await world.jump(days=28)
    kinds = {name.partition("-")[0] for name in copies(world)}
    assert kinds == {"daily", "mine.bak", "replaced", "schema"}
    await world.jump(days=2)
    assert [name for name in copies(world) if "daily-2026-02" not in name] == ["mine.bak"]


async def test_a_backup_does_not_fill_the_disk(world, monkeypatch):
    with monkeypatch.context() as full, world.expect_error("backup was not made.*Free some space"):
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        await world.jump(minutes=11)
    assert copies(world) == []
    await world.jump(hours=1)
    assert len(copies(world)) == 1


@pytest.mark.parametrize(("megabytes", "days_to_find"), [(0, 1), (51, 0)])
async def test_damage_is_reported_and_displaces_no_good_backup(world, megabytes, days_to_find):
    await world.jump(minutes=11)
    await world.stop()
    with closing(sqlite3.connect(world.settings.db)) as db:
        db.execute(f"CREATE TABLE ballast AS SELECT zeroblob({megabytes << 20})")
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'server_days'")
    with world.settings.db.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with world.expect_error("is damaged.*restore.*daily-2026-01-05.bak"):
        await world.start()
        await world.jump(days=days_to_find)
    assert copies(world) == ["daily-2026-01-05.bak", "damaged"]


@pytest.mark.parametrize("is_empty", [True, False])
def test_the_database_is_closed_to_other_users(tmp_path, is_empty):
    (path := tmp_path / "alibi.db").touch()
    if not is_empty:
        migrate(path)
    path.chmod(0o644)
    migrate(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600

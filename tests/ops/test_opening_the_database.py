"""Which files the bot will open, and what it does before changing one."""

import sqlite3
from contextlib import closing

import pytest

from bot.errors import AlibiError
from bot.store import schema
from bot.store.database import Database


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def from_the_future(path):
    schema.migrate(path)
    run_sql(path, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (from_the_future, "newer release"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "not an Alibi database"),
        (lambda path: path.write_text("Dear diary, " * 100), "not an Alibi database"),
    ],
)
async def test_a_file_that_is_not_for_this_release_is_left_untouched(tmp_path, make, cause):
    path = tmp_path / "other #1?.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(AlibiError, match=cause):
        async with Database.opened(path):
            pass
    assert path.read_bytes() == before


def test_a_migration_is_preceded_by_a_backup_and_is_all_or_nothing(tmp_path, monkeypatch):
    path, script = tmp_path / "alibi.db", tmp_path / "9999_next.sql"
    schema.migrate(path)
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, script])
    script.write_text("CREATE TABLE later (x); CREATE TABLE players (x);")
    with pytest.raises(AlibiError, match="already exists"):
        schema.migrate(path)
    script.write_text("CREATE TABLE later (x);")
    schema.migrate(path)
    assert schema.version_of(path) == len(released) + 1
    assert schema.version_of(tmp_path / f"alibi.db.schema-{len(released)}.bak") == len(released)


def test_an_old_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(AlibiError, match=r"needs SQLite 3\.35"):
        schema.migrate(tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()

import re
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def note(connection, name):
    connection.execute("INSERT INTO installation VALUES (?, '')", (name,))


def notes(path):
    with connect(path) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM installation")}


def test_a_backup_holds_what_is_committed_even_in_the_middle_of_a_write(cli, database, tmp_path):
    copy = tmp_path / "new folder" / "copy?.db"
    with connect(database) as live:
        note(live, "committed")
        live.execute("BEGIN IMMEDIATE")
        note(live, "under way")
        assert cli("backup", copy).status == 0
    assert notes(copy) == {"committed"}
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_a_backup_leaves_its_neighbours_alone(cli, database, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "copy.partial").write_text("mine")
    assert cli("backup", folder / "copy").status == 0
    assert {file.name for file in folder.iterdir()} == {"copy", "copy.partial"}


@pytest.mark.parametrize("command", [["backup", "copy"], ["restore", "x" * 300], ["puzzle"]])
def test_a_path_that_the_system_refuses_gets_one_clear_message(cli, monkeypatch, command):
    monkeypatch.setenv("ALIBI_DB", "x" * 300)
    ran = cli(*command)
    assert ran.status == 1 and ran.stderr == f"{'x' * 300}: File name too long.\n"


def test_a_backup_replaces_an_earlier_one(cli, database, tmp_path):
    cli("backup", "copy.db")
    with connect(database) as live:
        note(live, "later")
    assert cli("backup", "copy.db").status == 0
    assert notes(tmp_path / "copy.db") == {"later"}


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("alibi.db", "part of the live database"),
        ("alibi.db-wal", "part of the live database"),
        ("link.db", "part of the live database"),
        ("letter.txt", "is not a backup"),
        ("another installation.db", "is not a backup"),
        (".", "is a folder"),
        ("not made yet/", "is a folder"),
        ("letter.txt/copy.db", "Cannot back up to"),
    ],
)
def test_a_backup_overwrites_nothing_else(cli, database, tmp_path, target, cause):
    (tmp_path / "letter.txt").write_text("Dear Ann")
    (tmp_path / "link.db").symlink_to(database)
    shutil.copy(database, tmp_path / "another installation.db")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    finished = cli("backup", target)
    assert finished.status == 1
    assert cause in finished.stderr
    assert {file: file.read_bytes() for file in before} == before


def test_there_is_nothing_to_back_up_before_the_first_start(cli, tmp_path):
    assert "no database at" in cli("backup", "copy.db").stderr
    assert list(tmp_path.iterdir()) == []


def test_restoring_after_a_crash_keeps_the_old_log_with_the_old_database(cli, database, tmp_path):
    with connect(database) as live:
        note(live, "before")
        cli("backup", "copy.db")
        note(live, "after")
        as_crashed = {file: file.read_bytes() for file in tmp_path.glob("alibi.db*")}
    for file, content in as_crashed.items():
        file.write_bytes(content)

    finished = cli("restore", "copy.db")

    assert notes(database) == {"before"}
    kept = finished.stdout.split("kept as ")[1].removesuffix(".\n")
    assert notes(kept) == {"before", "after"}


def test_a_ruined_database_can_be_restored_over(cli, database):
    with connect(database) as live:
        note(live, "before")
    cli("backup", "copy.db")
    database.write_bytes(b"rubbish" * 1000)
    assert cli("restore", "copy.db").status == 0
    assert notes(database) == {"before"}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "is empty"),
        (lambda good: b"Dear Ann" * 100, "not an Alibi database"),
        (lambda good: good[:-4096] + b"\xff" * 4096, "damaged|malformed"),
        (lambda good: good[:5000], "damaged|malformed"),
        (lambda good: good[:60] + (999).to_bytes(4) + good[64:], "newer release"),
    ],
)
def test_a_bad_backup_is_not_restored(cli, database, tmp_path, spoil, cause):
    cli("backup", "copy.db")
    copy = tmp_path / "copy.db"
    copy.write_bytes(spoil(copy.read_bytes()))
    before = database.read_bytes()
    finished = cli("restore", copy)
    assert finished.status == 1
    assert re.search(cause, finished.stderr)
    assert database.read_bytes() == before

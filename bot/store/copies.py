"""The copies that the bot keeps beside its database, and the search for damage that guards them.

A copy's age is its file's time, which is set by the bot's clock.
"""

import os
import re
import secrets
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

from bot.store.connection import connect_read_only
from bot.store.error_causes import RESTORE, cause_of, is_disk_trouble

COMPANIONS = ("-wal", "-shm")
"""SQLite keeps the latest writes beside a database, under its name and these endings."""
DAILIES_KEPT = 3
_LIFE = timedelta(days=29)  # Players are promised 30.
_DAILY = r"daily-[\d-]+\.bak"
_REPLACED = r"replaced-[\dT.]+"
_KEPT = rf"({_DAILY}|schema-\d+\.bak|{_REPLACED})"
_UNFINISHED = rf"restoring|({_KEPT}|restoring)\.[0-9a-f]{{8}}\.partial(-journal)?"


def beside(database: Path, ending: str) -> Path:
    return Path(f"{database.resolve()}.{ending}")


def daily(database: Path, day: date) -> Path:
    return beside(database, f"daily-{day}.bak")


def dailies(database: Path) -> list[Path]:
    """The newest first."""
    return sorted(_named(database, _DAILY), reverse=True)


def copy_database(source: Path, target: Path, made: datetime | None = None) -> None:
    """A consistent copy, even of a database in use. The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        partial.touch(mode=0o600)
        with closing(connect_read_only(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("rb+") as written:
            os.fsync(written.fileno())  # SQLite does not, and older copies are about to go.
        if made:
            _date(partial, made)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def make_daily(database: Path, target: Path, now: datetime) -> str | None:
    """Gives the cause if it fails."""
    try:
        if shutil.disk_usage(target.parent).free < 2 * database.stat().st_size:
            return "it would leave the disk too full for moves to be saved. Free some space"
        copy_database(database, target, now)
    except (OSError, sqlite3.Error) as error:
        return cause_of(error)
    return None


def delete_old(database: Path, now: datetime) -> None:
    """Only while no copy is being made."""
    for copy in (*dailies(database)[DAILIES_KEPT:], *_named(database, _UNFINISHED)):
        copy.unlink()
    for copy in _named(database, _KEPT):
        age = now.timestamp() - copy.stat().st_mtime
        if age < 0:  # Another program dated it, by the host's clock.
            _date(copy, now)
        elif age >= _LIFE.total_seconds():
            for ending in (*COMPANIONS, ""):
                Path(f"{copy}{ending}").unlink(missing_ok=True)


def damage_in(database: Path) -> str | None:
    """What to tell the operator, if there is any. This reads every page."""
    try:
        with closing(connect_read_only(database)) as connection:
            (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if is_disk_trouble(error):
            raise
        finding = str(error)
    if finding == "ok":
        return None
    newest = "".join(f"; the newest is {copy}" for copy in dailies(database)[:1])
    return f"{database} is damaged ({finding.splitlines()[-1]}). {RESTORE}{newest}."


def _date(copy: Path, made: datetime) -> None:
    os.utime(copy, (made.timestamp(), made.timestamp()))


def _named(database: Path, ending: str) -> set[Path]:
    """Beside the database, and beside a link to it."""
    return {
        file
        for path in (database.resolve(), database.parent.resolve() / database.name)
        for file in path.parent.iterdir()
        if re.fullmatch(rf"{re.escape(path.name)}\.(?:{ending})", file.name)
    }

"""Copying the database out, and putting a copy back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import AlibiError
from bot.ops.lock import sole_use_of
from bot.store.copies import COMPANIONS, beside, copy_database, damage_in
from bot.store.error_causes import cause_of
from bot.store.schema import APPLICATION_ID, version_of


def back_up(database: Path, target: Path) -> None:
    """Safe while the bot runs. It replaces an earlier backup, and no other kind of file."""
    if not version_of(database):
        raise AlibiError(f"There is no database at {database} to back up. Check ALIBI_DB.")
    with _explained(f"Cannot back up to {target}"):
        _require_replaceable(target, database)
        require_sound(database)
        target.parent.mkdir(parents=True, exist_ok=True)
        copy_database(database, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Make a backup the database. Gives the place where the one that it replaces is kept."""
    if not backup.is_file():
        raise AlibiError(f"There is no backup at {backup}.")
    if not version_of(backup):
        raise AlibiError(f"{backup} is empty, so nothing was restored.")
    require_sound(backup)
    database = database.resolve()
    if database.is_dir() or backup.resolve() == database:
        raise AlibiError(f"ALIBI_DB must name the file to restore to, and {database} cannot be it.")
    stamp = datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%f")
    incoming, kept = beside(database, "restoring"), beside(database, f"replaced-{stamp}")
    with sole_use_of(database), _explained(f"Cannot restore to {database}"):
        copy_database(backup, incoming)
        _sign_browsers_out(incoming)
        for suffix in ("", *COMPANIONS):  # Left under another file, they would corrupt it.
            if (old := Path(f"{database}{suffix}")).exists():
                old.rename(f"{kept}{suffix}").touch()  # Its age as a copy begins now.
        incoming.replace(database)
    return kept if kept.exists() else None


def _sign_browsers_out(restored: Path) -> None:
    """Any of them may have been signed out since the backup, and any link used."""
    with closing(sqlite3.connect(restored, isolation_level=None)) as connection:
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'web_sessions'").fetchall():
            connection.execute("DELETE FROM web_sessions")
            connection.execute("DELETE FROM installation WHERE name = 'links'")  # their key


def require_sound(database: Path) -> None:
    with _explained(f"Cannot use {database}"):
        if damage := damage_in(database):
            raise AlibiError(damage)


def not_a_file(folder: Path) -> AlibiError:
    return AlibiError(f"{folder} is a folder: name a file, such as {folder / 'alibi.backup'}.")


def _require_replaceable(target: Path, database: Path) -> None:
    if target.is_dir():
        raise not_a_file(target)
    live = {Path(f"{database.resolve()}{suffix}") for suffix in ("", ".lock", *COMPANIONS)}
    if target.resolve() in live:
        raise AlibiError(f"{target} is part of the live database: name another file.")
    if target.exists() and not _is_backup(target):
        raise AlibiError(f"{target} exists and is not a backup: name another file.")


def _is_backup(file: Path) -> bool:
    """Ours by SQLite's header, and not in WAL mode, as is any database that the bot has run on."""
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        header = opened.read(72)
    return not header or (header[68:] == APPLICATION_ID.to_bytes(4) and header[18] == 1)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise AlibiError(f"{failure}: {cause_of(error)}.") from None

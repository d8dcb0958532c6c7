"""Recognising a database as ours, and bringing it up to date."""

import logging
import sqlite3
import stat
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from bot.errors import AlibiError
from bot.paths import shipped
from bot.store import copies
from bot.store.connection import connect_read_only
from bot.store.error_causes import cause_of

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"ALBI")
_OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN


def migrations() -> list[Path]:
    """The numbered scripts in order: a database's version is how many of them it has had."""
    return sorted(shipped("migrations").glob("[0-9]*.sql"))


def version_of(path: Path) -> int:
    """The schema version, 0 for a file yet to be made. Refuses what we must not write to."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise AlibiError(
            f"Alibi needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python build, or the Docker image."
        )
    if path.is_dir():
        raise AlibiError(f"{path} is a folder. ALIBI_DB must name the database file.")
    if not path.exists() or path.stat().st_size == 0:
        return 0
    not_ours = f"{path} is not an Alibi database, so it was left untouched. Check ALIBI_DB."
    try:
        with closing(connect_read_only(path)) as connection:
            owner, version, objects = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise AlibiError(not_ours) from error
        raise AlibiError(f"Cannot read the database {path}: {cause_of(error)}.") from error
    if (owner, version, objects) == (0, 0, 0):
        return 0
    if owner != APPLICATION_ID:
        raise AlibiError(not_ours)
    if version > len(migrations()):
        raise AlibiError(
            f"{path} comes from a newer release of Alibi (schema {version}; this one knows up to "
            f"{len(migrations())}), so it was left untouched. Upgrade Alibi or restore a backup."
        )
    return int(version)


def migrate(path: Path, now: datetime | None = None) -> None:
    """Create the database or upgrade it, backing it up first. Each script is one transaction."""
    try:
        version = version_of(path)
        pending = migrations()[version:]
        if version and pending:
            backup = copies.beside(path, f"schema-{version}.bak")
            copies.copy_database(path, backup, now)
            log.info("Backed up the database to %s before upgrading it", backup)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            log.info("Made a new, empty database at %s", path)
        _keep_private(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            is_a_copy = version and connection.execute("PRAGMA journal_mode").fetchone() != ("wal",)
            if is_a_copy:
                connection.execute("INSERT OR REPLACE INTO installation VALUES ('restored', '')")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(pending, start=version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')};"
                    f"PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
            if version and pending:
                connection.execute("VACUUM")  # gives the disk back whatever the scripts freed
    except (OSError, sqlite3.Error) as error:
        raise AlibiError(f"Cannot set up the database {path}: {cause_of(error)}.") from error


def _keep_private(path: Path) -> None:
    """It holds people's data and the seed of every future answer. Only its owner can do this."""
    for file in (Path(f"{path.resolve()}{ending}") for ending in ("", *copies.COMPANIONS)):
        with suppress(FileNotFoundError, PermissionError):
            if file.stat().st_mode & stat.S_IRWXO or not file.stat().st_size:
                file.chmod(file.stat().st_mode & stat.S_IRWXU)

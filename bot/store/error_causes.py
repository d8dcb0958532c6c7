"""SQLite's errors in words that an admin can act on. Its own for a full disk is "I/O error"."""

import sqlite3

_FULL = "the disk is full or failing. Free some space on it, and check any quota"
_FORBIDDEN = "this user may not write there. Check the owner of the file and of its folder"
_PASSING = {
    sqlite3.SQLITE_BUSY: "another program holds the database's write lock. Close that program",
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
}
RESTORE = "Put a sound backup in place with `alibi-bot restore FILE`"


def is_disk_trouble(error: sqlite3.Error) -> bool:
    """Whether the fault lies with the disk, and not with the data or the query."""
    return _code(error) in _PASSING


def cause_of(error: OSError | sqlite3.Error) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if _code(error) == sqlite3.SQLITE_CORRUPT:
        return f"the database is damaged. {RESTORE}"
    return (
        f"{_PASSING[_code(error)]} (SQLite says: {error})" if is_disk_trouble(error) else str(error)
    )


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF

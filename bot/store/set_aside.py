"""Unreadable rows that cannot be made again. Each is kept for the operator, and logged once."""

import logging
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from bot.errors import AlibiError
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)
T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, LookupError, AlibiError)
"""What reading stored JSON can raise."""
DAYS_KEPT = 30

# For each table, whom a row is about, so that `/forgetme` can find it.
_PEOPLE_OF_NIGHTS = "(SELECT json_group_array(user_id) FROM night_people WHERE {})"
_PEOPLE = {
    "boards": "json_array(user_id)",
    "matches": "(SELECT json_group_array(user_id) FROM match_players WHERE match_id = id)",
    "nights": _PEOPLE_OF_NIGHTS.format("night_id = id"),
    "outbox": _PEOPLE_OF_NIGHTS.format("lane GLOB 'night:' || night_id || ':*'"),
}


async def read(
    db: Reader, parse: Callable[[str], T], body: str | None, table: str, **key: object
) -> T | None:
    """A row's parsed `body`. One that will not parse is set aside, and reads as absent."""
    if body is None:
        return None
    try:
        return parse(body)
    except UNREADABLE as error:
        await move(db, table, error, **key, body=body)
        return None


async def move(db: Reader, table: str, why: Exception, **columns: object) -> None:
    """Does nothing unless a row has these values, so a row that was repaired meanwhile stays."""
    where = " AND ".join(f"{column} = ?" for column in columns)

    async def change(tx: Transaction) -> None:
        names = [name for (name,) in await tx.all("SELECT name FROM pragma_table_info(?)", table)]
        fields = ", ".join(
            f"'{name}', iif(typeof({name}) = 'blob', hex({name}), {name})" for name in names
        )
        await tx.run(
            "INSERT INTO set_aside (source, content, people, reason, kept_on)"
            f" SELECT ?, json_object({fields}), {_PEOPLE.get(table, 'json_array()')}, ?, ''"
            f" FROM {table} WHERE {where}",
            *(table, repr(why), *columns.values()),
        )
        if kept := await tx.value("SELECT changes() * last_insert_rowid()"):
            await tx.run(f"DELETE FROM {table} WHERE {where}", *columns.values())
            # Only the error's type: its text may quote a secret.
            said = f"Set aside a row of {table} ({type(why).__name__}): see row {kept} of set_aside"
            tx.after_commit.append(lambda: log.error(said))

    await db.repair(change)


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM set_aside WHERE ? IN (SELECT value FROM json_each(people))", user_id)


async def drop_old(tx: Transaction, now: datetime) -> None:
    """A row is dated here, by the bot's clock, within an hour of being set aside."""
    today = now.date().isoformat()
    await tx.run("UPDATE set_aside SET kept_on = ? WHERE kept_on = ''", today)
    await tx.run("DELETE FROM set_aside WHERE kept_on <= date(?, ?)", today, f"-{DAYS_KEPT} days")

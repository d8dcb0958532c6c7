"""Game nights, the cases that they are played from, and who has seen which case."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from weakref import WeakValueDictionary

from bot.engine.casebook.case import Case
from bot.engine.night.saved import dump_state, load_state, stage_of
from bot.engine.night.state import OVER, Game, Lobby, NightState, Phase
from bot.store import set_aside
from bot.store.database import Reader, Transaction, moment

_LAST_TIMESTAMP = datetime(9999, 1, 1, tzinfo=UTC).timestamp()

# One press reads its night several times, and a state never changes once it is made.
_state = lru_cache(maxsize=128)(load_state)
# By digest, for as long as a state holds them.
_parsed = WeakValueDictionary[str, Case]()


@dataclass(frozen=True, slots=True)
class Night:
    id: int
    guild_id: int
    guild_name: str
    channel_id: int
    thread_id: int | None
    state: NightState

    @property
    def game(self) -> Game | None:
        """None until it has begun."""
        return self.state if isinstance(self.state, Game) else None


async def add(
    tx: Transaction, guild_id: int, guild_name: str, channel_id: int, lobby: Lobby, due: datetime
) -> Night:
    digest = await _save_case(tx, lobby.case)
    await tx.run(
        "INSERT INTO nights (guild_id, guild_name, channel_id, case_digest, phase, game, due)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, guild_name, channel_id, digest),
        *(stage_of(lobby), dump_state(lobby), due.timestamp()),
    )
    night_id = await tx.value("SELECT last_insert_rowid()")
    night = Night(night_id, guild_id, guild_name, channel_id, None, lobby)
    await _save_people(tx, night, lobby)
    return night


async def load(db: Reader, night_id: int) -> Night | None:
    row = await db.one(
        "SELECT guild_id, guild_name, channel_id, thread_id, case_digest, game FROM nights"
        " WHERE id = ?",
        night_id,
    )
    if row is None:
        return None
    guild_id, guild_name, channel_id, thread_id, digest, saved = row
    try:
        state = _state(saved, await _case(db, digest))
    except set_aside.UNREADABLE as error:  # Its seats go with it, which frees its players.
        await set_aside.move(db, "nights", error, id=night_id, game=saved)
        return None
    return Night(night_id, guild_id, guild_name, channel_id, thread_id, state)


async def save(tx: Transaction, night: Night, state: NightState, due: datetime) -> None:
    """Replace the night's state with a later one."""
    before = night.state
    await tx.run(
        "UPDATE nights SET phase = ?, game = ?, due = ? WHERE id = ?",
        *(stage_of(state), dump_state(state), due.timestamp(), night.id),
    )
    if state.case != before.case:
        digest = await _save_case(tx, state.case)
        await tx.run("UPDATE nights SET case_digest = ? WHERE id = ?", digest, night.id)
    if _seated_by_person(state) != _seated_by_person(before):
        await _save_people(tx, night, state)


async def erase(tx: Transaction, night_id: int) -> None:
    await tx.run("DELETE FROM outbox WHERE lane GLOB ?", f"night:{night_id}:*")
    await tx.run("DELETE FROM nights WHERE id = ?", night_id)
    await tx.run("DELETE FROM night_cases WHERE digest NOT IN (SELECT case_digest FROM nights)")


async def set_thread(tx: Transaction, night_id: int, thread_id: int | None) -> None:
    await tx.run("UPDATE nights SET thread_id = ? WHERE id = ?", thread_id, night_id)


async def thread_of(db: Reader, night_id: int) -> int | None:
    thread_id: int | None = await db.value("SELECT thread_id FROM nights WHERE id = ?", night_id)
    return thread_id


async def postpone(tx: Transaction, night_id: int, due: datetime) -> None:
    await tx.run("UPDATE nights SET due = ? WHERE id = ?", due.timestamp(), night_id)


async def due_by(db: Reader, now: datetime) -> list[int]:
    return await _ids(db, "SELECT id FROM nights WHERE due <= ? ORDER BY due", now.timestamp())


async def next_due(db: Reader, after: datetime) -> datetime | None:
    query = "SELECT min(due) FROM nights WHERE due > ? AND due < ?"
    due = await db.value(query, after.timestamp(), _LAST_TIMESTAMP)
    return None if due is None else moment(due)


async def in_phases(db: Reader, phases: Iterable[Phase]) -> list[int]:
    wanted = list(phases)
    marks = ", ".join("?" * len(wanted))
    return await _ids(db, f"SELECT id FROM nights WHERE phase IN ({marks})", *wanted)


async def in_guild(db: Reader, guild_id: int) -> list[int]:
    return await _ids(db, "SELECT id FROM nights WHERE guild_id = ?", guild_id)


async def in_thread(db: Reader, thread_id: int) -> list[int]:
    return await _ids(db, "SELECT id FROM nights WHERE thread_id = ?", thread_id)


async def running_in_channel(db: Reader, channel_id: int) -> list[int]:
    query = "SELECT id FROM nights WHERE channel_id = ? AND phase NOT IN (?, ?)"
    return await _ids(db, query, channel_id, *OVER)


async def split_tables_playing(db: Reader, cases: Iterable[str]) -> list[int]:
    """The running tables that share a lobby with others, and play one of these cases."""
    return await _ids(
        db,
        "SELECT id FROM nights JOIN night_cases ON digest = case_digest WHERE phase NOT IN (?, ?)"
        " AND CASE WHEN json_valid(game) AND json_extract(game, '$.game.sibling') IS NOT NULL"
        " AND json_valid(body) THEN json_extract(body, '$.id') END"
        " IN (SELECT value FROM json_each(?))",
        *(*OVER, json.dumps(list(cases))),
    )


async def seats_of(db: Reader, user_id: int, guild_id: int | None) -> list[int]:
    """The nights in which someone is playing: in one server, or with None in all."""
    return await _ids(
        db,
        "SELECT night_id FROM night_people"
        " WHERE user_id = ? AND seated AND guild_id = coalesce(?, guild_id)",
        *(user_id, guild_id),
    )


async def involving(db: Reader, user_id: int) -> list[int]:
    """The nights that hold anything about someone, the newest first."""
    query = "SELECT night_id FROM night_people WHERE user_id = ? ORDER BY night_id DESC"
    return await _ids(db, query, user_id)


async def organised_by(db: Reader, user_id: int) -> list[int]:
    """It reads every night, as an organiser need not be among a table's people."""
    query = "SELECT id FROM nights WHERE json_valid(game) AND json_extract(game, ?) = ?"
    return await _ids(db, query, "$.game.organiser", user_id)


async def seen_by(db: Reader, user_id: int) -> tuple[str, ...]:
    rows = await db.all("SELECT case_id FROM seen_cases WHERE user_id = ?", user_id)
    return tuple(case_id for (case_id,) in rows)


async def cases_in_use(db: Reader, guild_id: int | None) -> set[str]:
    """Those of a server's nights, but for any that closed short of the Solution."""
    rows = await db.all(
        "SELECT json_extract(body, '$.id') FROM nights JOIN night_cases ON digest = case_digest"
        " WHERE guild_id = ? AND phase != ? AND json_valid(body)",
        *(guild_id, Phase.CLOSED),
    )
    return {case_id for (case_id,) in rows}


async def mark_seen(tx: Transaction, night_id: int, case_id: str, user_ids: Iterable[int]) -> None:
    rows = [(user_id, case_id, night_id) for user_id in user_ids]
    await tx.run_many("INSERT OR REPLACE INTO seen_cases VALUES (?, ?, ?)", rows)


async def who_saw(db: Reader, night_id: int) -> list[int]:
    """Those who saw the case at that night, which may have been erased since."""
    return await _ids(
        db,
        "SELECT user_id FROM seen_cases WHERE night_id = ?1"
        " UNION SELECT user_id FROM night_results WHERE night_id = ?1",
        night_id,
    )


async def forget_seen(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM seen_cases WHERE user_id = ?", user_id)


async def _ids(db: Reader, query: str, *params: object) -> list[int]:
    return [found for (found,) in await db.all(query, *params)]


def _seated_by_person(state: NightState) -> dict[int, bool]:
    """Everyone whom the night knows, and whether it keeps them from sitting elsewhere."""
    return {p.id: p.id in state.players and state.holds_seats for p in state.people}


async def _save_people(tx: Transaction, night: Night, state: NightState) -> None:
    people = _seated_by_person(state)
    gone = [
        (night.id, user_id) for user_id in _seated_by_person(night.state).keys() - people.keys()
    ]
    await tx.run_many("DELETE FROM night_people WHERE night_id = ? AND user_id = ?", gone)
    await tx.run_many("DELETE FROM night_messages WHERE night_id = ? AND user_id = ?", gone)
    await tx.run_many(
        "INSERT INTO night_people (night_id, user_id, guild_id, seated) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (night_id, user_id) DO UPDATE SET seated = excluded.seated",
        [(night.id, user_id, night.guild_id, seated) for user_id, seated in people.items()],
    )


async def _save_case(tx: Transaction, case: Case) -> str:
    body = case.model_dump_json(by_alias=True)
    digest = hashlib.sha256(body.encode()).hexdigest()
    await tx.run(
        "INSERT INTO night_cases VALUES (?1, ?2)"
        " ON CONFLICT (digest) DO UPDATE SET body = ?2 WHERE body != ?2",  # if it was damaged
        *(digest, body),
    )
    return digest


async def _case(db: Reader, digest: str) -> Case:
    if (case := _parsed.get(digest)) is None:
        body = await db.value("SELECT body FROM night_cases WHERE digest = ?", digest)
        case = _parsed[digest] = Case.model_validate_json(body)
    return case

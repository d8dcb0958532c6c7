"""Players: their boards, their choices and the servers that they play in."""

from dataclasses import dataclass

from bot.engine.daily.board import Board
from bot.engine.daily.keys import CaseKey, Daily, parse_key
from bot.engine.daily.player import Player
from bot.engine.daily.views import Display
from bot.store import markers, members, set_aside
from bot.store.database import Reader, Transaction

# The locks of a solved board are its case's answer, and the rest can no longer be shown.
_DROPPED_ON_SOLVING = {
    "locked",
    "staged",
    "crossed",
    "history",
    "chosen",
    "pinned",
    "ticked",
    "hint_depth",
    "refuted",
}


@dataclass(frozen=True, slots=True)
class BoardRow:
    """All that a move needs, read in one query because every click pays for it."""

    board: Board | None
    display: Display
    is_current: bool
    is_known_here: bool


async def board_row(db: Reader, player: Player, key: CaseKey) -> BoardRow:
    row = await db.one(
        """
        SELECT (SELECT body FROM boards WHERE user_id = ?1 AND case_key = ?2),
               (SELECT name FROM members WHERE guild_id = ?3 AND user_id = ?1),
               display, current_case
        FROM players WHERE user_id = ?1
        """,
        player.id,
        str(key),
        player.guild_id,
    )
    body, name, display, current = row or (None, None, None, None)
    return BoardRow(
        board=await _board(db, player.id, str(key), body),
        display=_display(display),
        is_current=current == str(key),
        is_known_here=player.guild_id is None or name == player.name,
    )


async def last_board(db: Reader, user_id: int) -> tuple[CaseKey, Board] | None:
    row = await db.one(
        "SELECT case_key, body FROM players JOIN boards USING (user_id)"
        " WHERE user_id = ? AND case_key = current_case",
        user_id,
    )
    if row and (board := await _board(db, user_id, *row)):
        return parse_key(row[0]), board
    return None


async def save_board(tx: Transaction, user_id: int, key: CaseKey, board: Board) -> None:
    await tx.run(
        "INSERT INTO boards VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, case_key) DO UPDATE SET body = excluded.body",
        user_id,
        str(key),
        board.model_dump_json(
            exclude_defaults=True, exclude=_DROPPED_ON_SOLVING if board.solved else None
        ),
    )


async def delete_board(tx: Transaction, user_id: int, key: CaseKey) -> None:
    await tx.run("DELETE FROM boards WHERE user_id = ? AND case_key = ?", user_id, str(key))


async def add(tx: Transaction, user_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO players (user_id) VALUES (?)", user_id)


async def any_key(db: Reader, user_id: int) -> CaseKey | None:
    """Of a board of theirs: the current one, if they have one."""
    key = await db.value(
        "SELECT case_key FROM players JOIN boards USING (user_id) WHERE user_id = ?"
        " ORDER BY case_key IS current_case DESC LIMIT 1",
        user_id,
    )
    return parse_key(key) if key else None


async def set_current(tx: Transaction, user_id: int, key: CaseKey) -> None:
    await _set(tx, user_id, "current_case", str(key))


async def set_display(tx: Transaction, user_id: int, display: Display) -> None:
    await _set(tx, user_id, "display", display.value)


async def display_of(db: Reader, user_id: int) -> Display:
    chosen = await db.value("SELECT display FROM players WHERE user_id = ?", user_id)
    return _display(chosen)


async def set_listed(tx: Transaction, user_id: int, listed: bool) -> None:
    await _set(tx, user_id, "listed", listed)


async def is_listed(db: Reader, user_id: int) -> bool:
    return not await db.one("SELECT 1 FROM players WHERE user_id = ? AND NOT listed", user_id)


async def add_member(tx: Transaction, player: Player) -> None:
    if not await members.is_barred(tx, player.guild_id, player.id):
        query = "INSERT OR REPLACE INTO members VALUES (?, ?, ?)"
        await tx.run(query, player.guild_id, player.id, player.name)


async def add_member_if_known(tx: Transaction, player: Player) -> None:
    """Nothing is stored of someone who has been erased."""
    if await tx.one("SELECT 1 FROM players WHERE user_id = ?", player.id):
        await add_member(tx, player)


async def erase(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM players WHERE user_id = ?", user_id)
    await set_aside.forget(tx, user_id)


async def leave_marker(tx: Transaction, user_id: int, number: int) -> None:
    marker = await markers.of(tx, user_id, number)
    await tx.run("INSERT OR IGNORE INTO forgotten VALUES (?, ?)", marker, number)


async def has_marker(tx: Transaction, user_id: int, number: int) -> bool:
    marker = await markers.of(tx, user_id, number)
    return bool(await tx.one("SELECT 1 FROM forgotten WHERE marker = ?", marker))


async def drop_markers_before(tx: Transaction, number: int) -> None:
    await tx.run("DELETE FROM forgotten WHERE number < ?", number)


async def _board(db: Reader, user_id: int, key: str, body: str | None) -> Board | None:
    if body is None:
        return None
    try:
        return Board.model_validate_json(body)
    except set_aside.UNREADABLE as error:
        # Its misses are lost with it, so the board that follows is unranked.
        if isinstance(daily := parse_key(key), Daily):
            await db.repair(lambda tx: leave_marker(tx, user_id, daily.number))
        await set_aside.move(db, "boards", error, user_id=user_id, case_key=key, body=body)
        return None


def _display(stored: str | None) -> Display:
    return next((display for display in Display if display == stored), Display.PICTURE)


async def _set(tx: Transaction, user_id: int, column: str, value: object) -> None:
    await tx.run(
        f"INSERT INTO players (user_id, {column}) VALUES (?1, ?2)"
        f" ON CONFLICT (user_id) DO UPDATE SET {column} = ?2",
        user_id,
        value,
    )

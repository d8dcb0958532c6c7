"""What a player who knows the answer would do."""

import re
import sqlite3
from contextlib import closing

import emoji

from bot.engine.daily.calendar import number_at
from bot.engine.daily.case import DailyCase

SUNDAY = "2026-01-11 09:00"
DISPLAYS = ["Show as emoji", "Show as a picture", "Show as plain text"]


def query(world, sql, *params):
    with closing(sqlite3.connect(world.settings.db)) as connection:
        return connection.execute(sql, params).fetchall()


def daily(world, number=None):
    number = number or number_at(world.now)
    [(body,)] = query(world, "SELECT body FROM daily_cases WHERE number = ?", number)
    return DailyCase.model_validate_json(body)


def practice(world, code):
    [(body,)] = query(world, "SELECT body FROM practice_cases WHERE code = ?", code)
    return DailyCase.model_validate_json(body)


def wrong_room(case, chip):
    return next(room for room in case.puzzle.rooms if room != case.solution[chip])


async def place_all(person, placements, **where):
    for chip, room in dict(placements).items():
        reply = await person.slash("place", chip=chip, room=room, **where)
    return reply


async def solve_today(person, *, misses=0, **where):
    case = daily(person.world)
    for chip in case.puzzle.chips[:misses]:
        await person.slash("place", chip=chip, room=wrong_room(case, chip), **where)
    return await place_all(person, case.solution, **where)


async def pick(person, board, chip):
    return await person.choose(board, chip, menu="Choose a suspect")


async def tap(person, board, room, case=None):
    """Press a room by its place in the house, as a wide house shortens its labels."""
    position = (case or daily(person.world)).puzzle.rooms.index(room)
    assert board.buttons[position].enabled
    return await person._use(board, board.buttons[position].component)


async def aim(person, board, chip, room, case=None):
    board = await pick(person, board, chip)
    is_the_last = f"Commit {chip} to the {room}" in board.labels or f"Commit {chip}" in board.labels
    return board if is_the_last else await tap(person, board, room, case)


async def commit(person, board, chip, room, case=None):
    return await person.press(await aim(person, board, chip, room, case), f"Commit {chip}")


async def board_shown(person, display):
    return await person.choose(await person.press(await person.slash("board"), "More"), display)


def marks(board):
    """What the chip menu says of each chip that has marks."""
    return {o.label: o.description for o in board.options if not o.description[:1].isupper()}


def words(message):
    """Content and embeds, with the emoji and the markup taken out."""
    bare = re.sub(r"\*\*|__|~~", "", emoji.replace_emoji(message.prose))
    return re.sub(r"[ \u00a0]+", " ", bare).replace("( ", "(").replace("\n ", "\n")


def case_numbers(channel):
    found = (re.match(r"Case #(\d+)", message.embeds[0].title) for message in channel.messages)
    return [int(match[1]) for match in found]

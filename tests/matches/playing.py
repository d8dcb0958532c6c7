"""Starting matches, and reading what is stored of them."""

import sqlite3
from contextlib import closing

from bot.engine.daily.case import DailyCase
from bot.engine.match.state import Match


def newest(db):
    """The newest match in a database, and its case with the answer."""
    with closing(sqlite3.connect(db)) as connection:
        (body,) = connection.execute("SELECT body FROM matches ORDER BY id DESC").fetchone()
        match = Match.model_validate_json(body)
        cases = connection.execute("SELECT body FROM practice_cases WHERE code = ?", [match.code])
        return match, DailyCase.model_validate_json(cases.fetchone()[0])


async def start(mode, starter, *joiners, **options):
    """Gives the public message, the case, and each player's private reply."""
    replies = [await starter.slash(mode, **options)]
    post = (options.get("where") or starter.server.channel).last
    replies += [await person.press(post, "Join") for person in joiners]
    return post, newest(starter.world.settings.db)[1], replies


async def race(starter, *joiners, **options):
    """One that has begun."""
    post, case, replies = await start("race", starter, *joiners, **options)
    replies[0] = await starter.press(replies[0], "Go")
    await starter.world.advance(seconds=10)
    return post, case, replies

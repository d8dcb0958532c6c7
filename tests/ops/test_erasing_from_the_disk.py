"""What is erased is gone from the database's files too, and not only from its tables."""

import sqlite3
from contextlib import closing


def on_disk(world, words):
    database = world.bot.settings.db
    return [
        f.name
        for f in database.parent.glob(f"{database.name}*")
        if ".daily-" not in f.name  # Those go within 30 days.
        if words.encode() in f.read_bytes()
    ]


async def ask_to_be_forgotten(person):
    asked = await person.slash("forgetme")
    await person.press(asked, "Erase")


async def test_forgetme_leaves_no_trace_in_the_files(world, server):
    ann = server.add_member("Zenobia")
    await ann.slash("board")
    assert on_disk(world, "Zenobia")
    await ask_to_be_forgotten(ann)
    assert on_disk(world, "Zenobia") == []


async def test_a_backup_under_way_only_delays_that(world, server):
    ann = server.add_member("Zenobia")
    await ann.slash("board")
    with closing(sqlite3.connect(world.bot.settings.db)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM players").fetchall()
        await ask_to_be_forgotten(ann)
        assert on_disk(world, "Zenobia")
    await world.advance(minutes=2)
    assert on_disk(world, "Zenobia") == []


async def test_an_erased_server_leaves_no_trace_in_the_files(world, server):
    await server.add_member("Zenobia").slash("board")
    await server.remove_bot()
    await world.jump(days=31)
    assert on_disk(world, "Zenobia") == []

"""The jobs that database 8 could hold for a night are still delivered."""

import json
import sqlite3
from contextlib import closing

from tests.daily.moves import query
from tests.night.party import Party


def page(words):
    button = {"id": "a", "label": "b", "style": "secondary", "emoji": None, "disabled": False}
    empty = {"embeds": [], "ping_users": [], "ping_roles": [], "picture": None}
    return {"content": words, "rows": [[button | {"url": None}]], **empty}


async def test_jobs_that_were_owed_before_the_upgrade_arrive(world, server):
    party = await Party(server, 2).begin()
    host, guest = (player.id for player in party.players)
    [(night,)] = query(world, "SELECT id FROM nights")
    jobs = [
        ("lobby", "lobby", {"page": page("Old lobby")}),
        ("lobby", "notice", {"page": page("Old notice"), "slot": "moved"}),
        ("lobby", "amend-notice", {"slot": "moved", "page": page("Amended notice")}),
        ("thread", "dismiss", {"user": guest}),
        ("thread", "admit", {"user": guest}),
        ("thread", "shut", {}),
        ("thread", "post", {"page": page("Old post"), "slot": "nudge"}),
        ("thread", "amend", {"slot": "nudge", "page": page("Amended post")}),
        ("thread", "status", {"page": page("Old status")}),
        (f"dm:{host}", "letter", {"user": host, "slot": "ballot", "page": page("Old ballot")}),
        (f"dm:{host}", "seed", {"user": host, "emoji": ["🐈"]}),
        (f"dm:{host}", "read", {"user": host, "beat": 1}),
    ]
    await world.stop()
    with closing(sqlite3.connect(world.settings.db)) as db, db:
        for lane, kind, fields in jobs:
            payload = json.dumps({"night": night, **fields})
            db.execute(
                "INSERT INTO outbox (lane, kind, payload, token, bulk, expires)"
                " VALUES (?, ?, ?, ?, 0, 1e10)",
                (f"night:{night}:{lane}", f"night.{kind}", payload, kind),
            )
    await world.start()
    assert query(world, "SELECT * FROM outbox") == query(world, "SELECT * FROM set_aside") == []
    assert "Old lobby" in party.lobby and "Amended notice" in server.channel.last
    assert "Amended post" in party.thread.text and "Old status" in party.status
    assert "Old ballot" in party.host.dm.last and party.thread.member_ids == {host, guest}

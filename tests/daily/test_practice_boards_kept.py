"""A player's practice boards do not pile up."""

import re

from tests.daily.moves import query


async def test_only_the_newest_practice_boards_are_kept(world, server, ann, monkeypatch):
    monkeypatch.setattr("bot.store.practice_boards.KEPT", 2)
    await ann.slash("board")
    boards = [await ann.slash("practice", difficulty=0) for _ in range(3)]
    first, *newest = (re.search(r"Practice case (\w+)", board.text)[1] for board in boards)
    assert "Locked 0/12" in await server.add_member("Ben").slash("practice", code=first)
    kept = query(world, "SELECT case_key FROM boards WHERE user_id = ? ORDER BY rowid", ann.id)
    assert [key for (key,) in kept] == ["d370", *(f"p{code}" for code in newest)]

"""A board as release 1.0 stored it, and the controls that it sent with it."""

import sqlite3
from contextlib import closing

import pytest

from tests.play.moves import marks, query

STORED = (
    '{"opened":"2026-01-05T14:00:00Z","touched":"2026-01-05T14:00:00Z",'
    '"locked":{"Crowley":"Parlor"},"staged":[["Vesper","Kitchen"]],'
    '"history":[[[["Vesper","Kitchen"]],[]]],"chosen":"Vesper","pinned":2,"ticked":[1]}'
)


def store(world, sql, *params):
    with closing(sqlite3.connect(world.settings.db)) as connection, connection:
        connection.execute(sql, params)


async def test_its_controls_keep_their_meaning(world, ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    store(world, "UPDATE boards SET body = ?", STORED)

    async def use(custom_id, *values):
        board = await ann.slash("board")
        control = {"type": 3 if values else 2, "custom_id": custom_id, "label": "Old", "style": 2}
        control["options"] = [{"label": value, "value": value} for value in values]
        board.stored.components = [{"type": 1, "components": [control]}]
        return await ann._use(board, control, **({"values": list(values)} if values else {}))

    assert marks(await ann.slash("board")) == {"Vesper": "staged in Kitchen"}
    assert marks(await use("daily:stage:t:2:8", "1", "2")) == {
        "Vesper": "staged in Library and Garden"
    }
    assert marks(await use("daily:undo:t:place")) == {"Vesper": "staged in Kitchen"}
    assert marks(await use("daily:cross:t:2:0", "3")) == {"Vesper": "out of Kitchen"}
    assert "Cross Dagger out of" in await use("daily:choose:t:notes", "6")
    assert "Show as emoji" in await use("daily:tab:t:notes")
    aimed = await use("daily:aim:t:2", "2")
    assert "Locked 1/8 · 0 misses" in aimed
    assert "Locked 2/8 · 0 misses" in await ann.press(aimed, "Commit Vesper to the Garden")
    assert "Locked 3/8 · 0 misses" in await use("daily:commit:t:6:2")
    for stage in (1, 2):
        assert f"Hint {stage} of 3" in await use("daily:hint:t")


@pytest.mark.parametrize(
    ("stored", "is_drawn"), [("emoji", True), ("picture", True), ("text", False)]
)
async def test_a_choice_is_kept_where_it_can_be_told_from_the_default(world, ann, stored, is_drawn):
    await ann.slash("board")
    assert query(world, "SELECT display FROM players") == [("emoji",)]
    store(world, "UPDATE players SET display = ?", stored)
    assert bool((await ann.slash("board")).files) == is_drawn

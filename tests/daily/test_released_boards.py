"""A board as release 1.0 stored it, and the buttons of old messages."""

import sqlite3
from contextlib import closing

import pytest

from bot.render import privacy
from bot.render.action import Action
from bot.render.daily import actions as daily_actions
from bot.render.night import actions as night_actions
from tests.daily.moves import marks, query

STORED = (
    '{"opened":"2026-01-05T14:00:00Z","touched":"2026-01-05T14:00:00Z",'
    '"locked":{"Crowley":"Parlor"},"staged":[["Vesper","Kitchen"]],'
    '"history":[[[["Vesper","Kitchen"]],[]]],"chosen":"Vesper","pinned":2,"ticked":[1]}'
)


def store(world, sql, *params):
    with closing(sqlite3.connect(world.settings.db)) as connection, connection:
        connection.execute(sql, params)


async def test_it_opens_with_its_marks_and_its_history(world, ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    store(world, "UPDATE boards SET body = ?", STORED)
    board = await ann.slash("board")
    assert "Locked 1/8" in board and marks(board) == {"Vesper": "staged in Kitchen"}
    undone = await ann.press(await ann.press(board, "More"), "Undo")
    assert marks(await ann.press(undone, "Back to placing")) == {}


async def test_an_unknown_button_says_how_to_go_on(ann):
    for custom_id in ("daily:hint:t", "daily:tab:t:gone", "daily:play:dx", "night:gone:1", "?"):
        board = await ann.slash("board")
        control = {"type": 2, "custom_id": custom_id, "label": "Old", "style": 2}
        board.stored.components = [{"type": 1, "components": [control]}]
        answer = await ann._use(board, control)
        assert "`/board`" in answer and "`/card`" in answer


@pytest.mark.parametrize(
    ("stored", "is_drawn"), [("emoji", False), ("picture", True), ("text", False)]
)
async def test_a_stored_display_is_heeded(world, ann, stored, is_drawn):
    await ann.slash("board")
    assert query(world, "SELECT display FROM players") == [("picture",)]
    store(world, "UPDATE players SET display = ?", stored)
    assert bool((await ann.slash("board")).files) == is_drawn


async def test_every_button_that_can_be_pressed_has_a_handler(world):
    modules = (daily_actions, night_actions, privacy)
    defined = {it for module in modules for it in vars(module).values() if isinstance(it, Action)}
    assert defined - set(world.bot.router.handlers) == {daily_actions.IDLE}

"""The quick way of saving a board must refuse whenever the slow way would do more."""

import asyncio
from dataclasses import replace

import pytest

from bot.engine.daily.keys import Daily
from bot.engine.daily.views import Display
from bot.store import players
from bot.store.database import Database
from bot.store.players import Player
from bot.store.swaps import Saved, Swaps

TODAY = Daily(400)
OLD, NEW = Saved("old", Display.EMOJI), Saved("new", Display.EMOJI)
CROWD = [Player(number, f"Player {number}", guild_id=7) for number in range(1, 41)]
ANN = CROWD[4]


@pytest.fixture
async def db(tmp_path):
    db = await Database.open(tmp_path / "alibi.db")
    async with db.transaction() as tx:
        for player in CROWD:
            await players.set_current(tx, player.id, TODAY)
            await players.add_member(tx, player)
            await tx.run("INSERT INTO boards VALUES (?, ?, 'old')", player.id, str(TODAY))
    yield db
    await db.close()


async def swap_all(db):
    """Who was told that their board is saved, having checked that it is."""
    swaps = Swaps(db)
    told = await asyncio.gather(*(swaps.swap(player, TODAY, OLD, NEW) for player in CROWD))
    async with db.reading() as reader:
        stored = {row[0] for row in await reader.all("SELECT * FROM boards WHERE body = 'new'")}
    saved = [player for player, was_saved in zip(CROWD, told, strict=True) if was_saved]
    assert {player.id for player in saved} == stored
    return saved


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda tx: tx.run("UPDATE boards SET body = 'another move' WHERE user_id = ?", ANN.id),
        lambda tx: players.set_current(tx, ANN.id, Daily(399)),
        lambda tx: players.set_display(tx, ANN.id, Display.TEXT),
        lambda tx: players.add_member(tx, replace(ANN, name="An older name")),
        lambda tx: tx.run("DELETE FROM members WHERE user_id = ?", ANN.id),
        lambda tx: players.erase(tx, ANN.id),
    ],
    ids=["moved", "other case", "display", "renamed", "new server", "erased"],
)
async def test_one_stale_belief_is_refused_and_the_rest_are_saved(db, meanwhile):
    async with db.transaction() as tx:
        await meanwhile(tx)
    assert await swap_all(db) == [player for player in CROWD if player != ANN]


async def test_nobody_is_told_saved_when_the_disk_refuses(db):
    async with db.reading() as reader:
        await reader.all("PRAGMA query_only = ON")
    assert await swap_all(db) == []

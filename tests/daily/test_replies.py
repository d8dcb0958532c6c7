"""A board reaches its player, whatever is slow or refused on the way."""

import asyncio
from unittest.mock import Mock

import pytest
from discord import HTTPException
from simcord.http.client import FakeWebhookAdapter

from bot.services.daily.boards import Boards
from tests.daily.moves import daily, pick


@pytest.fixture
def calls(monkeypatch):
    """The method of each call that answers an interaction."""
    made, request = [], FakeWebhookAdapter.request

    async def noted(self, route, *arguments, **options):
        made.append(route.method)
        return await request(self, route, *arguments, **options)

    monkeypatch.setattr(FakeWebhookAdapter, "request", noted)
    return made


async def test_a_picture_that_is_slow_to_upload_follows_a_deferral(world, ann, calls, monkeypatch):
    request = FakeWebhookAdapter.request

    async def slow_upload(self, route, *arguments, **options):
        if options.get("files"):
            await asyncio.sleep(1.9)
        return await request(self, route, *arguments, **options)

    monkeypatch.setattr(FakeWebhookAdapter, "request", slow_upload)
    board = await ann.slash("board")
    assert board.private and board.files and "Locked 0/12" in board
    chip = daily(world).puzzle.chips[0]
    await pick(ann, board, chip)
    assert f"stage {chip} there" in board, "the board that was clicked is the one that changes"
    assert calls == ["POST", "PATCH"] * 2


async def test_a_deferred_reply_is_filled_by_editing_it(ann, calls, monkeypatch):
    current = Boards.current

    async def slow(*arguments):
        await asyncio.sleep(1.9)
        return await current(*arguments)

    monkeypatch.setattr(Boards, "current", slow)
    board = await ann.slash("board")
    assert board.private and "Locked 0/12" in board and calls == ["POST", "PATCH"]


@pytest.mark.world(web_url="https://alibi")
async def test_a_link_that_discord_refuses_costs_only_its_button(ann, caplog, monkeypatch):
    request = FakeWebhookAdapter.request

    async def refuse_links(self, route, *arguments, **options):
        if "https://alibi/" in str(options):
            why = {"code": 50035, "message": "Not a well formed URL."}
            raise HTTPException(Mock(status=400), why)
        return await request(self, route, *arguments, **options)

    monkeypatch.setattr(FakeWebhookAdapter, "request", refuse_links)
    board = await ann.slash("board")
    assert "Locked 0/12" in board and "More" in board.labels
    assert "Open in browser" not in board.labels and "ALIBI_WEB_URL" in caplog.text

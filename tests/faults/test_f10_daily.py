"""Numbers, dates, names and codes are read as people type them."""

import re

import aiohttp
import pytest

from tests.demo.driver import running_demo
from tests.play.moves import daily


@pytest.fixture
def ann(server):
    return server.add_member("Ann")


async def test_numbers_and_dates(ann):
    number_six = ("＃６", "Case#6", "№ 6", "6.", "“6”", "\u200e6", "6️⃣", "case number 6")
    for typed in (*number_six, "2025–01–06", "52 weeks ago", "６ Jan ２０２５"):
        assert "Case #6 ·" in await ann.slash("archive", case=typed), typed
    assert "Case #370 ·" in await ann.slash("archive", case="today’s case")
    assert "has not opened yet" in await ann.slash("archive", case="1,006")


async def test_a_weekday_that_contradicts_its_date_opens_no_other_day(ann):
    assert "is not a date" in await ann.slash("archive", case="Friday 6 January")


async def test_names(ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    moves = [
        ("🎩", "🎹\ufe0f"),
        ("Pemberton", "in the library"),
        ("🌳", "🦇"),
        ("“the dagger”", "to Garden"),
    ]
    for done, (chip, room) in enumerate(moves, 1):
        assert f"Locked {done}/8 · 0 misses" in await ann.slash("place", chip=chip, room=room)
    assert "Locked 4/8 · 0 misses" in await ann.slash("place", chip="🦊🧪", room="Parlor")


@pytest.mark.world(at="2027-01-10 09:00")
async def test_a_name_by_its_last_word(world, ann):
    await ann.slash("board")
    assert "Boiler Room" in daily(world).puzzle.rooms
    assert "Staged Crowley in the Boiler Room" in await ann.slash("stage", chip="cro", room="room")


async def test_a_pasted_practice_command(ann):
    pasted = re.search(r"`(/practice code:\w+)`", (await ann.slash("practice")).text)[1]
    assert "Locked 0/12" in await ann.slash("practice", code=pasted)


async def test_the_demo_keeps_a_name_of_two_words_whole():
    with running_demo("--date=2027-02-01") as address:
        async with aiohttp.ClientSession(address) as session:
            page = await session.ws_connect("/socket", origin=address.rstrip("/"))
            await page.send_json({"do": "send", "line": "/stage cricket bat Music Room"})
            while "Locked 0/12" not in (screen := await page.receive_str(timeout=60)):
                pass
            await page.close()
    assert "Staged Cricket Bat in the Music Room" in screen

"""Numbers, dates, names and codes are read as people type them."""

import re

import pytest

from tests.daily.moves import daily


async def test_a_case_is_found_by_number_or_date_however_it_is_typed(ann):
    number_six = ("＃６", "Case#6", "№ 6", "6.", "“6”", "\u200e6", "6️⃣", "case number 6")
    for typed in (*number_six, "2025–01–06", "52 weeks ago", "６ Jan ２０２５"):
        assert "Case #6 ·" in await ann.slash("archive", case=typed), typed
    assert "Case #370 ·" in await ann.slash("archive", case="today’s case")
    assert "has not opened yet" in await ann.slash("archive", case="1,006")


async def test_a_weekday_that_contradicts_its_date_opens_no_other_day(ann):
    assert "is not a date" in await ann.slash("archive", case="Friday 6 January")


async def test_chips_and_rooms_are_found_by_emoji_or_with_extra_words(ann):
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
async def test_a_room_is_found_by_its_last_word(world, ann):
    await ann.slash("board")
    assert "Boiler Room" in daily(world).puzzle.rooms
    assert "Staged Crowley in the Boiler Room" in await ann.slash("stage", chip="cro", room="room")


async def test_a_whole_command_pasted_as_a_code_opens_its_case(ann):
    pasted = re.search(r"`(/practice code:\w+)`", (await ann.slash("practice")).text)[1]
    assert "Locked 0/12" in await ann.slash("practice", code=pasted)

"""The archive and practice cases."""

import re
from datetime import date
from unittest.mock import patch

import pytest

from bot.engine.daily.calendar import day_of
from bot.engine.typed.dates import NoSuchCase, find_cases
from bot.services.daily import cases
from tests.daily.moves import daily, place_all, practice, query
from tests.harness.disk import read_only_disk

FRIDAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        *(
            (t, ["2025-02-11"])
            for t in ("42", " #42 ", "Case #42", "no. 42", "2025-02-11", "20250211")
        ),
        ("Case #42 · Tuesday 11 Feb 2025", ["2025-02-11"]),
        *(
            (t, ["2026-03-14"])
            for t in ("14 March", "MARCH 14th", "3/14", "14/3", "14.3.", "14.03.26")
        ),
        ("the 14th of March, 2025", ["2025-03-14"]),
        ("Friday 25 Dec 2026", ["2026-12-25"]),
        ("2026/3/4", ["2026-03-04"]),
        ("3/4", ["2026-03-04", "2026-04-03"]),
        ("Dec 31", ["2025-12-31"]),
        ("yesterday", ["2026-12-24"]),
        ("3 days ago", ["2026-12-22"]),
        ("sun", ["2026-12-20"]),
        ("Friday", ["2026-12-25"]),
        ("last Friday", ["2026-12-18"]),
    ],
)
def test_dates_are_read_as_people_type_them(typed, days):
    assert [day_of(number).isoformat() for number in find_cases(typed, FRIDAY)] == days


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((t, "future") for t in ("tomorrow", "725", "2026-12-26", "1 Jan 9999")),
        *((t, "before the first") for t in ("0", "2024-12-31", "99999 days ago")),
        *(
            (t, "unreadable")
            for t in (
                "",
                "March",
                "31 Feb",
                "noon",
                "2026-13-01",
                "5 March 7",
                "Monday 25 Dec 2026",
                "March 3 4pm 5",
                "10:30",
                "9" * 90,
                "²",
                "1e999",
                "1:" + "9" * 40,
            )
        ),
    ],
)
def test_other_dates_are_refused_with_the_reason(typed, why):
    assert find_cases(typed, FRIDAY) == NoSuchCase(why)


async def test_the_archive_opens_past_cases_and_never_the_next(world, ann):
    assert "Case #6 · Monday 6 Jan 2025" in await ann.slash("archive", case="6 jan 2025")
    chip, room = next(iter(daily(world, 6).solution.items()))
    assert "Locked 1/12" in await ann.slash("place", chip=chip, room=room)
    await world.advance(minutes=5)
    assert "has not opened yet" in await ann.slash("archive", case="371")
    assert max(await ann.suggestions("archive", "case", "371")).startswith("Case #370")
    either = await ann.slash("archive", case="3/2/2025")
    assert "Case #34" in await ann.press(either, "3 Feb 2025")
    assert "Case #363" in await ann.choose(await ann.slash("archive"), "Case #363")


@pytest.mark.world(at="2026-01-05 23:50")
async def test_just_after_midnight_only_a_latecomer_is_told_that_it_will_not_count(
    world, server, ann
):
    await ann.slash("board")
    await world.jump(minutes=20)
    assert "will not count" not in await ann.slash("archive", case="yesterday")
    assert "will not count" in await server.add_member("Bob").slash("archive", case="yesterday")


async def test_the_question_of_which_case_shows_the_progress_of_both(world, ann):
    await place_all(ann, daily(world).solution)
    code = re.search(r"code:(\w+)", (await ann.slash("practice", difficulty=1)).text)[1]
    await place_all(ann, practice(world, code).solution)
    question = await ann.slash("hint")
    assert "Locked 12/12" in question and "Locked 16/16" in question


async def test_a_case_that_cannot_be_stored_is_not_made_again_for_each_try(world, ann):
    generator = cases.generator
    with patch.object(generator, "daily_case", wraps=generator.daily_case) as make:
        async with read_only_disk(world):
            for _ in range(3):
                assert "not saved" in await ann.slash("archive", case="6")
        assert "Locked 0/12" in await ann.slash("archive", case="6")
    assert make.call_count == 1


async def test_a_practice_code_gives_a_friend_the_same_case(world, server, ann):
    dealt = await ann.slash("practice", difficulty=1)
    code = re.search(r"code:(\w+)", dealt.text)[1]
    assert "Locked 0/16" in dealt
    await world.restart(seed="changed")
    friend = await server.add_member("Bob").slash("practice", code=f" {code.lower()} ")
    assert friend.embeds[0].to_dict() == dealt.embeds[0].to_dict()
    victory = await place_all(ann, practice(world, code).solution)
    assert f"code:{code}" in await ann.press(victory, "Share")
    assert "Solved: **0**" in await ann.slash("stats")
    for guess in ("2026-01-06", "d371", "' OR 1=1 --", "!"):
        assert "No practice case has that code" in await ann.slash("practice", code=guess)


async def test_practice_comes_from_a_stock_made_ahead(world, ann):
    await ann.slash("practice", difficulty=0)
    await world.advance(minutes=20)
    stock = dict(query(world, "SELECT code, weekday FROM practice_cases WHERE NOT dealt"))
    assert sorted(stock.values()) == [0, 0, *range(7)]
    assert "No practice case" in await ann.slash("practice", code=next(iter(stock)))
    dealt = await ann.slash("practice", difficulty=6)
    assert stock[re.search(r"code:(\w+)", dealt.text)[1]] == 6
    assert query(world, "SELECT count(*) FROM practice_cases WHERE NOT dealt") == [(9,)]


async def test_practice_is_rate_limited_per_player(world, server, ann):
    titles = {(await ann.slash("practice")).embeds[0].title for _ in range(10)}
    assert len(titles) == 10
    await world.restart()
    assert "10 fresh practice cases within an hour" in await ann.slash("practice")
    assert "Locked 0/12" in await server.add_member("Bob").slash("practice")
    await world.jump(hours=1)
    assert "Locked 0/12" in await ann.slash("practice")

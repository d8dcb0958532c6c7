"""A server's chosen hour: each case is still posted exactly once."""

import random
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.engine.daily.calendar import case_number, number_at, opens, posted_at
from tests.daily.moves import case_numbers

ZONES = [
    ZoneInfo(name)
    for name in (
        *("America/New_York", "America/Los_Angeles", "America/Santiago", "America/Havana"),
        *("Europe/London", "Europe/Berlin", "Asia/Kathmandu", "Australia/Sydney"),
        *("Australia/Lord_Howe", "Pacific/Kiritimati", "Pacific/Pago_Pago"),
    )
]
# Every one of those zones that changes its clocks does so in these weeks.
NUMBERS = [case_number(date(2027, month, 1)) + day for month in (3, 9) for day in range(72)]
QUARTER = timedelta(minutes=15)


def offsets(number, zone):
    return {opens(number + day).astimezone(zone).utcoffset() for day in (0, 1)}


@pytest.mark.parametrize("zone", ZONES, ids=str)
def test_a_case_is_due_on_its_own_day_when_the_clock_first_strikes_the_hour(zone):
    changes = [n for n in NUMBERS if len(offsets(n, zone)) > 1 or len(offsets(n, ZONES[0])) > 1]
    for number in (*changes, *random.Random(1).sample(NUMBERS, 5)):
        start = opens(number)
        day = [start + QUARTER * n for n in range((opens(number + 1) - start) // QUARTER)]
        for hour in range(24):
            due = posted_at(number, hour, zone)
            assert number_at(due) == number
            strikes = [at for at in day if f"{at.astimezone(zone):%H%M}" == f"{hour:02}00"]
            if due not in strikes[:1]:
                assert number in changes
                has_skipped_it = due.astimezone(zone).hour in (hour, hour + 1)
                assert has_skipped_it or (due == start and not strikes)


async def test_the_hour_is_set_shown_kept_and_cleared(world, server):
    admin = server.admin
    done = await admin.slash("alibi setup", channel=server.channel, hour=18)
    assert "**18:00** Eastern" in done and "will be posted" in done
    assert "not both" in await admin.slash("alibi setup", hour=0, clear_hour=True)
    await admin.slash("alibi setup", discussion=False)
    status = await admin.slash("alibi status")
    assert "**18:00** Eastern" in status and "Case #370 will be posted" in status
    await world.jump_to("2026-01-05 16:00")
    await world.advance_to("2026-01-05 17:59:59")
    assert case_numbers(server.channel) == []
    await world.advance(seconds=2)
    assert case_numbers(server.channel) == [370]
    await world.jump_to("2026-01-06 09:00")
    assert case_numbers(server.channel) == [370]
    assert "at midnight Eastern." in await admin.slash("alibi setup", clear_hour=True)
    assert case_numbers(server.channel) == [370, 371]


async def test_a_new_hour_or_zone_in_mid_day_neither_skips_nor_repeats(world, server):
    admin = server.admin
    await admin.slash("alibi setup", channel=server.channel, hour=12)
    assert "**12:00** in **Europe/London**" in await admin.slash("alibi timezone", zone="London")
    assert case_numbers(server.channel) == [370]
    await admin.slash("alibi setup", hour=20)
    await world.jump_to("2026-01-05 16:00")
    await world.jump_to("2026-01-06 09:00")
    await admin.slash("alibi timezone", zone="Kolkata")
    await world.advance_to("2026-01-06 09:29:59")
    assert case_numbers(server.channel) == [370]
    await world.advance(seconds=2)
    await admin.slash("alibi timezone", zone="New York")
    await world.jump_to("2026-01-06 23:00")
    assert case_numbers(server.channel) == [370, 371]


@pytest.mark.world(at="2027-03-13 09:00")
async def test_a_clock_change_and_downtime_leave_one_post_a_case(one_daily, world, server):
    await server.admin.slash("alibi timezone", zone="London")
    # It is 04:00 in London at 23:00 in New York, until New York's clocks go forward.
    await server.admin.slash("alibi setup", channel=server.channel, hour=4)
    await world.advance_to("2027-03-15 00:01")
    assert case_numbers(server.channel) == [802, 803, 804]
    await server.admin.slash("alibi setup", hour=12)
    await world.restart(downtime=timedelta(days=2, hours=7))
    assert case_numbers(server.channel) == [802, 803, 804]
    await world.restart(downtime=timedelta(hours=3))
    await world.restart()
    assert case_numbers(server.channel) == [802, 803, 804, 806]

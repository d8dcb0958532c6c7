"""Times as hosts type them, at 15:00 on the Friday before New York's clocks go forward."""

import random
from contextlib import suppress
from zoneinfo import ZoneInfo

import pytest

from bot.engine.night.refusals import Reason, Refused
from bot.engine.typed.start_times import Start, a_week_on, read_time
from bot.engine.typed.time_phrase import UnknownWord
from tests.harness.world import eastern

ZONE = ZoneInfo("America/New_York")
NOW = eastern("2026-03-06 15:00")
SURE = {
    "03-06 15:30": "in half an hour|30m|in 30 mins",
    "03-06 16:30": "in 1.5 hours|1h30m|in 1 hour and 30 minutes|in an hour and a half",
    "03-06 17:00": "in 2 hours|In two hours.|2h|2 hours from now|<t:1772834400:R>|1772834400",
    "03-06 20:00": "8pm|8 P.M.|Friday 8pm|this fri at 20:00|tonight at 8"
    "|８ｐｍ|\u200e8pm |friday night at 8",
    "03-06 21:00": "8pm CT Friday|Friday (CST) 8pm|tomorrow 4am GMT+2|9pm New York time",
    "03-06 20:30": "20:30|20.30|20h30|8.30pm|tonight 8:30|8:30|today @ 8:30pm",
    "03-07 00:00": "midnight|Friday midnight|tonight at midnight|Friday night at 12|tonight at 12"
    "|Friday night at midnight|this evening at 12",
    "03-07 01:00": "Friday night at 1|Friday night 1am|tonight at 1|tonight 01:00",
    "03-07 11:00": "in 20h|20 hours",
    "03-07 16:00": "tomorrow evening at 4|tomorrow afternoon at 4|Saturday 16h",
    "03-08 00:30": "tomorrow night at 12:30|7 March night 0:30",
    "03-07 12:00": "tomorrow noon|tomorrow 12 noon|12 noon Saturday|tmrw 12pm|12:00pm on Saturday",
    "03-09 20:00": "Monday 8pm|8pm on mon|in 3 days at 8pm|Monday evening at 8",
    "03-13 20:00": "next Friday 8pm|8pm Friday next week|a week from today at 8pm",
    "03-14 20:00": "March 14 8pm|14th of March at 8pm|Sat, 14 March 20:00|14/3 8pm"
    "|3/14 8pm|14.3. 20:00"
    "|2026-03-14 20:00|2026-03-14T20:00|2026-03-15T01:00+01:00|the 14th at 8pm|2026-03-15T00:00Z",
}


def read(typed, now=NOW):
    reading = read_time(typed, now, ZONE.key)
    return [f"{s.at.astimezone(ZONE):%m-%d %H:%M}" for s in reading.starts], reading.is_sure


@pytest.mark.parametrize(("typed", "meant"), [(t, at) for at in SURE for t in SURE[at].split("|")])
def test_a_clear_time_is_read(typed, meant):
    assert read(typed) == ([meant], True)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Saturday at 8", ["03-07 08:00", "03-07 20:00"]),
        ("sat 8", ["03-07 08:00", "03-07 20:00"]),
        ("tomorrow 8:30", ["03-07 08:30", "03-07 20:30"]),
        ("4/5 8pm", ["04-05 20:00", "05-04 20:00"]),
        ("next Saturday 8pm", ["03-07 20:00", "03-14 20:00"]),
        ("Sunday 2:30am", ["03-08 01:30", "03-08 03:30"]),
        ("20h", ["03-06 20:00", "03-07 11:00"]),
        ("14h", ["03-07 05:00", "03-07 14:00"]),
        ("12 noon", ["03-07 12:00"]),
        ("Monday 20", ["03-09 20:00"]),
        ("Monday 12am", ["03-09 00:00", "03-10 00:00"]),
        ("Monday 8pm Regina", ["03-09 22:00"]),
        ("next Monday 8pm", ["03-09 20:00", "03-16 20:00"]),
        ("7 - 9pm", ["03-06 19:00"]),
        ("Monday 11-2pm", ["03-09 11:00"]),
        ("14:00", ["03-07 14:00"]),
        ("Friday 2pm", ["03-13 14:00"]),
    ],
)
def test_a_doubtful_time_is_a_question(typed, offered):
    assert read(typed) == (offered, False)


def test_the_hour_that_comes_twice_is_a_question():
    first, second = read_time("Sunday 1:30am", eastern("2026-10-30 12:00"), ZONE.key).starts
    assert (second.at - first.at).total_seconds() == 3600


@pytest.mark.parametrize("typed", ["tonight at 1", "Friday night 1am"])
def test_after_midnight_the_night_is_still_friday_s(typed):
    assert read(typed, eastern("2026-03-07 00:30")) == (["03-07 01:00"], True)


def test_a_date_in_january_is_next_year_s():
    assert read("2 Jan 8pm", eastern("2026-12-25 12:00")) == (["01-02 20:00"], True)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        (Reason.TIME_PAST, "yesterday 8pm|2 hours ago|today 2pm|March 1 8pm|<t:1>|in 0 minutes"),
        (Reason.TIME_MISSING, "Friday|tomorrow|tonight|March 14|tomorrow evening"),
        (Reason.TIME_TOO_FAR, f"in 100 days|1 Sep 8pm|<t:99999999999>|in {'9' * 40} days"),
        (Reason.WRONG_WEEKDAY, "Friday 14 March 8pm|tomorrow Monday 8pm"),
        (Reason.DAY_MISSING, "next week 8pm"),
        (Reason.NO_SUCH_TIME, "25:00|8:61|Feb 30 8pm|13am|tomorrow morning 8pm|11 noon"),
        (Reason.TIME_TWICE, "7pm or 9pm|14 8pm|8pm 9|Fri Sat 8pm"),
        (Reason.NO_SUCH_ZONE, "8pm GMT+20"),
        (Reason.TIME_UNREADABLE, f"banana 8pm|8pm XYZ|March 8pm|8pm west||{'8' * 5000}"),
    ],
)
def test_any_other_time_is_refused_with_its_cause(reason, texts):
    for typed in texts.split("|"):
        with pytest.raises(Refused) as refusal:
            pytest.fail(f"{typed} was read as {read(typed)}")
        assert refusal.value.reason is reason, typed


def test_the_word_that_was_not_read_is_named():
    with pytest.raises(UnknownWord) as refusal:
        read("Friday 8pm Wake")
    assert refusal.value.word == "wake"


@pytest.mark.parametrize(
    ("zone", "typed", "utc_hours"),
    [
        ("America/Phoenix", "8pm MST", [3]),
        ("America/Phoenix", "8pm MT", [2, 3]),
        ("America/Regina", "8pm central", [1, 2]),
        ("America/Toronto", "8pm ET", [0]),
        ("America/New_York", "8pm MST", [2, 3]),
        ("Asia/Shanghai", "8pm CST", [12]),
        ("Europe/Dublin", "8pm IST", [19]),
        ("Europe/London", "8pm GMT", [19]),
        ("Europe/London", "8pm UTC", [20]),
        ("Europe/London", "8pm EST", [0]),
    ],
)
def test_a_server_s_own_abbreviation_means_its_own_zone(zone, typed, utc_hours):
    reading = read_time(f"10 July {typed}", eastern("2026-07-01 12:00"), zone)
    assert [start.at.hour for start in reading.starts] == utc_hours


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("9pm", ["03-21 21:00"]),
        ("midnight", ["03-22 00:00"]),
        ("tonight 9pm", ["03-06 21:00"]),
        ("1am", ["03-21 01:00", "03-22 01:00"]),
        ("Sunday 8pm", ["03-08 20:00", "03-22 20:00"]),
    ],
)
def test_a_night_that_is_moved_keeps_its_day_unless_another_is_typed(typed, offered):
    reading = read_time(typed, NOW, ZONE.key, Start(eastern("2026-03-21 20:00"), ZONE.key))
    assert [start.at for start in reading.starts] == [eastern(f"2026-{at}") for at in offered]
    assert reading.is_sure == (len(offered) == 1)


STRAYS = (
    "west east north wake easter christmas general center casey regina victoria troll jersey "
    "second a an and or to for by in at on of the not before after maybe games ok t z h"
)


def test_a_stray_word_or_number_never_books_another_moment_unasked():
    rng = random.Random(0)
    numbers = [*map(str, range(33)), "00", "05", "45", "60", "100", "830", "2026", "2030"]
    still_booked = 0
    for typed, meant in ((t, at) for at in SURE for t in SURE[at].split("|")):
        for stray in (*rng.sample(STRAYS.split(), 20), *rng.sample(numbers, 20)):
            words = typed.split()
            words.insert(rng.randint(0, len(words)), stray)
            with suppress(Refused):
                moments, is_sure = read(" ".join(words))
                assert not is_sure or moments == [meant], words
                still_booked += is_sure
    assert still_booked > 50


def test_a_week_on_keeps_the_time_on_the_wall_and_skips_weeks_that_are_past():
    friday = Start(eastern("2026-03-06 20:00"), ZONE.key)
    assert a_week_on(friday, NOW).at == eastern("2026-03-13 20:00")
    assert a_week_on(friday, eastern("2026-03-14 09:00")).at == eastern("2026-03-20 20:00")

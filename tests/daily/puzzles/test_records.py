"""Streaks, statistics and ranks, against plainer ways of counting them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.daily.calendar import day_of
from bot.engine.daily.records import Entrant, Period, Record, Result, Tally, rank, summarise

quick = settings(max_examples=60, derandomize=True, deadline=None)
few = st.integers(0, 2)
results = st.lists(
    st.builds(Result, st.integers(1, 20), few, few, st.integers(0, 9999), st.booleans()),
    unique_by=lambda result: result.number,
)
entrants = st.lists(
    st.builds(Entrant, st.integers(), st.sampled_from("aAb"), st.builds(Tally, few, few, few, few)),
    unique_by=lambda entrant: entrant.user_id,
)


@quick
@given(results, st.integers(0, 3))
def test_a_streak_is_a_run_of_ranked_days_that_reaches_yesterday(results, days_later):
    today = max((result.number for result in results), default=1) + days_later
    ranked = {result.number for result in results if result.ranked}
    days = "".join("x" if number in ranked else " " for number in range(1, today + 1))
    record = summarise(results)
    assert record.best_streak == max(map(len, days.split(" ")))
    assert record.streak(today) == len(days.removesuffix(" ").split(" ")[-1])


@quick
@given(results)
def test_a_record_counts_every_result_once_in_any_order(results):
    record = summarise(results)
    assert record == summarise(results[::-1])
    assert record == Record.model_validate_json(record.model_dump_json())
    assert record.total.solved == len(results)
    assert record.total.flawless == sum(r.misses + r.hints == 0 for r in results)
    assert record.ranked == summarise([r for r in results if r.ranked]).total
    assert (
        tuple(map(sum, zip(Tally(), *(d.tally for d in record.weekdays), strict=True)))
        == record.total
    )
    for day in record.weekdays:
        times = sorted(r.seconds for r in results if day_of(r.number).weekday() == day.weekday)
        assert (day.best_seconds, day.median_seconds) == (times[0], times[(len(times) - 1) // 2])


@quick
@given(entrants)
def test_a_place_is_one_more_than_the_number_who_did_better(entrants):
    def score(tally):
        return tally.solved, tally.flawless, -tally.hints, -tally.misses

    ranks = rank(entrants)
    assert ranks == rank(entrants[::-1])
    assert sorted(entrant for _, entrant in ranks) == sorted(entrants)
    assert [place for place, _ in ranks] == sorted(place for place, _ in ranks)
    for place, entrant in ranks:
        assert place == 1 + sum(score(other.tally) > score(entrant.tally) for other in entrants)


@quick
@given(st.integers(7, 5000))
def test_a_week_begins_on_the_last_monday(today):
    first = Period.WEEK.first_number(today)
    assert day_of(first).weekday() == 0 and 0 <= today - first < 7

"""Streaks, statistics, leaderboards and the morning's recap."""

import re

import pytest

from bot.content.motives import load_stories
from bot.engine.daily.keys import Daily
from bot.engine.daily.teaching import TEACHING_CASE
from tests.daily.moves import DISPLAYS, board_shown, daily, place_all, solve_today


def places(page):
    return re.findall(r"^\*\*(\d+)\. (.+?)\*\*", page.text, re.MULTILINE)


@pytest.mark.parametrize("display", DISPLAYS)
async def test_the_archive_mends_no_streak(world, ann, display):
    await board_shown(ann, display)
    for streak in (1, 2, 3):
        await solve_today(ann)
        await world.jump(days=1)
        assert f"Current streak: **{streak}**" in await ann.slash("stats")
    await world.jump(days=1)
    await ann.slash("archive", case="yesterday")
    assert "unranked" in await place_all(ann, daily(world, 373).solution)
    stats = await ann.slash("stats")
    assert "Solved: **4** (1 unranked)" in stats
    assert "Current streak: **0**\nBest streak: **3**" in stats
    assert "3 solved, 3 flawless" in await ann.slash("leaderboard", period="all")


@pytest.mark.parametrize(("finished", "streak"), [("00:59", 1), ("01:01", 0)])
async def test_a_streak_allows_an_hour_after_midnight(world, ann, finished, streak):
    case, board = daily(world), await ann.slash("board")
    await world.jump_to(f"2026-01-06 {finished}")
    await ann.press(board, "More")
    await place_all(ann, case.solution)
    assert f"Current streak: **{streak}**" in await ann.slash("stats")


async def test_stats_are_kept_by_weekday(world, ann):
    await ann.slash("board")
    await world.advance(minutes=3)
    await solve_today(ann, misses=2)
    stats = await ann.slash("stats")
    assert "Monday\n1 solved, 0 flawless, 0 hints, 2 misses\nTypically 3 min 0 s" in stats


async def test_the_ranking_follows_its_rule_and_stays_in_its_server(world, server):
    slow, quick, missing, hinted = (server.add_member(n) for n in ("Abe", "Bea", "Cy", "Di"))
    await solve_today(world.add_server("Elsewhere").add_member("Stranger"))
    await slow.slash("board")
    await hinted.slash("hint")
    await solve_today(hinted)
    await solve_today(missing, misses=2)
    await solve_today(quick)
    await world.jump(hours=2)
    await solve_today(slow)
    today = await slow.slash("leaderboard")
    assert places(today) == [("1", "Abe"), ("1", "Bea"), ("3", "Cy"), ("4", "Di")]
    assert "time never counts" in today
    await world.jump(days=1)
    await solve_today(hinted, misses=1)
    assert places(await slow.slash("leaderboard")) == [("1", "Di")]
    assert places(await slow.press(today, "This week"))[:2] == [("1", "Di"), ("2", "Abe")]
    await world.jump_to("2026-01-12 09:00")
    assert places(await slow.slash("leaderboard", period="week")) == []
    assert len(places(await slow.slash("leaderboard", period="all"))) == 4


async def test_a_long_leaderboard_is_paged_and_always_shows_you(server):
    *others, last = server.add_members(11)
    for person in others:
        await solve_today(person)
    await solve_today(last, misses=1)
    first = await last.slash("leaderboard")
    assert "Page 1 of 2" in first
    assert places(first)[-1] == ("11", "Player11")
    assert places(await last.press(first, "Next")) == [("11", "Player11")]


async def test_the_morning_post_recaps_yesterday_without_the_hidden(world, server, ann, post):
    shy = server.add_member("Shy")
    loud = server.add_member("Loud", nick="`[a](b)` @everyone")
    await solve_today(ann)
    await solve_today(shy)
    await solve_today(loud, misses=1)
    hidden = await shy.press(await shy.slash("leaderboard"), "Hide me")
    assert "Shy" not in hidden
    await world.jump(days=1)
    morning = server.channel.last
    assert "Flawless: Ann\n" in morning
    assert "✅ Solved: \\`\\[a\\](b)\\` \\@everyone\n" in morning
    assert "Shy" not in morning
    assert not morning.pings
    await solve_today(ann)
    await world.jump(days=1)
    assert "Server streak: 2 days" in server.channel.last
    await world.jump(days=1)
    assert "Yesterday" not in server.channel.last
    assert "Shy" in await shy.press(await shy.press(hidden, "Show me"), "All time")


async def test_the_victory_card_closes_the_story_and_its_text_spoils_nothing(world, ann):
    await ann.slash("board")
    case, victory = daily(world), await solve_today(ann)
    story = victory.embeds[0].description.splitlines()[-1]
    assert case.killer in story and case.victim in story
    text = (await ann.press(victory, "Copy as text")).content
    assert text.startswith("Alibi · Case #370 · Monday\n💎")
    assert text.endswith("🟩🟩 🟩🟩 🟩🟩\n🔥 Streak: 1 day")
    assert not [name for name in case.emoji if name in text]


def test_no_motive_comes_twice_in_three_months_and_no_story_in_years():
    stories = load_stories()
    told = [stories.for_case(Daily(number), TEACHING_CASE) for number in range(1, 2000)]
    assert len(set(told)) == len(told)
    assert len(set(stories.motives)) >= 90
    assert all("Vesper" in story and "Mr. Tuttle" in story for story in told)


async def test_a_replay_says_from_the_start_that_it_is_unranked(ann):
    assert "unranked" not in await ann.slash("board")
    asked = await ann.slash("forgetme")
    await ann.press(asked, asked.labels[0])
    assert "An unranked replay" in await ann.slash("board")

"""Every name on a leaderboard is isolated, current and distinct."""

import re

from tests.daily.moves import solve_today
from tests.harness.moderation import rename

HEBREW, OVERRIDE = "שרה 7", "\u202e"


def cannot_reorder_a_line(text):
    outside = re.sub("\u2068[^\u2066-\u2069\n]*\u2069", "", text)
    return not re.search("[\u0590-\u06ff\u202a-\u202e\u2066-\u2069]", outside)


async def test_right_to_left_names_in_the_daily(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    for number, nick in enumerate((HEBREW, f"Bob{OVERRIDE}", f"\u2069{HEBREW}!\u2067")):
        person = server.add_member(f"user{number}", nick=nick)
        await person.press(await solve_today(person), "Share")
    board = await person.slash("leaderboard")
    await world.jump(days=1)
    for text in (board.text, server.channel.last.text, server.channel.text):
        assert HEBREW in text and cannot_reorder_a_line(text)


async def test_namesakes_are_told_apart_on_the_leaderboard_and_in_the_recap(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    for username in ("kim", "lee"):
        await solve_today(server.add_member(username, nick="S" * 32))
    board = await server.admin.slash("leaderboard")
    await world.jump(days=1)
    for shown in (board, server.channel.last):
        assert "S (kim)" in shown and "S (lee)" in shown


async def test_a_new_nickname_shows_without_playing_again(server):
    ann = server.add_member("Ann")
    await solve_today(ann)
    await rename(ann, "Annabel")
    assert "1. Annabel" in await server.admin.slash("leaderboard")

"""F9: every name is isolated, current and distinct."""

import re

from tests.faults.silencing import rename
from tests.night import conftest as night
from tests.night.party import at_the_floor, at_the_vote
from tests.play.moves import solve_today

world, extra_cases = night.world, night.extra_cases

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


async def test_right_to_left_names_servers_and_questions_at_a_table(world):
    server = world.add_server(f"שרת{OVERRIDE}")
    nicks = (HEBREW, f"Bob{OVERRIDE}", "مريم", "Dan", "Eve")
    players = [server.add_member(f"user{n}", nick=nick) for n, nick in enumerate(nicks)]
    party = await at_the_floor(server, players)
    await party.ask(players[0], "bob", f"Do you take sugar{OVERRIDE} in your תה?")
    await world.add_server().add_member(players[0]).slash("night start")
    which = await players[0].slash("night status", where=players[0].dm)
    shown = (party.lobby, party.thread, await party.controls(), players[1].dm, which)
    for place in shown:
        assert cannot_reorder_a_line(place.text), place


async def test_namesakes_are_told_apart_in_menus_and_as_winners(server):
    nicks = ("Sam", "sam\u200b", "Cy", "Di", "\u3164")
    players = [server.add_member(f"user{n}", nick=nick) for n, nick in enumerate(nicks)]
    party = await at_the_vote(server, players)
    labels = {option.label for option in (await party.controls()).options}
    assert {"sam\u200b (user1)", "user4"} <= labels
    await party.vote(ann="cat", bob="cat")
    await party.close_vote()
    assert "Won by **Sam (user0)** and **sam\u200b (user1)**" in party.thread.text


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


async def test_a_new_nickname_reaches_the_table(server):
    party = await at_the_floor(server)
    await rename(party["bob"], "Roberta")
    await party.share_all(party["bob"])
    assert "Roberta" in party.thread.find("Statement bob 1b.")

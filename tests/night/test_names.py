"""Every name at a table is isolated, current and distinct."""

import re

from tests.harness.moderation import rename
from tests.night.party import at_the_floor, at_the_vote

HEBREW, OVERRIDE = "שרה 7", "\u202e"
HOSTILE = "`a` [b](https://c.d) @everyone"
AS_TYPED = r"\`a\` \[b\](https\://c.d) \@everyone"


def cannot_reorder_a_line(text):
    outside = re.sub("\u2068[^\u2066-\u2069\n]*\u2069", "", text)
    return not re.search("[\u0590-\u06ff\u202a-\u202e\u2066-\u2069]", outside)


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


async def test_a_new_nickname_reaches_the_table(server):
    party = await at_the_floor(server)
    await rename(party["bob"], "Roberta")
    await party.share_all(party["bob"])
    assert "Roberta" in party.thread.find("Statement bob 1b.")


async def test_names_and_questions_are_shown_as_typed_and_ping_nobody(server):
    party = await at_the_floor(server, [server.add_member("Mallory", nick=HOSTILE)])
    await party.ask(party.host, "bob", f"{HOSTILE} <@{server.admin.id}>")
    assert party.thread.find("asks").text.count(AS_TYPED) == 2
    await party.skip_to("The vote")
    await party.vote(team="cat")
    await party.close_vote()
    for message in (*party.thread.messages, party.lobby):
        assert message.pings <= {party.host.id}
        assert all(HOSTILE not in (embed.description or "") for embed in message.embeds)
        assert HOSTILE not in message.content

"""F8: the bot speaks for nobody whom the server has silenced, and names nobody who has left."""

import pytest

from tests.faults.silencing import mute, time_out
from tests.night import conftest as night
from tests.night.party import at_the_floor
from tests.play.moves import query, solve_today

world, extra_cases = night.world, night.extra_cases

WORDS = "Why are the moderators such walruses?"
SILENCES = {
    "timed out": lambda person: time_out(person, hours=1),
    "no longer in": lambda person: person.server.remove_member(person),
    "does not let you": lambda person: mute(person, "send_messages_in_threads"),
}


@pytest.mark.parametrize("told", SILENCES)
async def test_ask_from_dms_posts_nothing(server, told):
    party = await at_the_floor(server)
    bob = party["bob"]
    await SILENCES[told](bob)
    refusal = await bob.slash("ask", where=bob.dm, suspect="cat", question=WORDS)
    assert WORDS not in party.thread.text + party["cat"].dm.text
    assert told in refusal


async def test_nor_does_the_form_or_a_command_in_another_channel(server):
    party = await at_the_floor(server)
    bob = party["bob"]
    form = await bob.press(await bob.press(party.status, "Ask"), "Cat")
    await mute(bob, "send_messages_in_threads")
    await bob.submit(form, WORDS)
    await bob.slash("ask", where=server.add_channel("art"), suspect="cat", question=WORDS)
    assert WORDS not in party.thread.text


async def test_a_card_in_dms_waits_for_the_timeout_to_end(world, server):
    party = await at_the_floor(server, pace="untimed")
    bob = party["bob"]
    card = party.dm(bob, "Round 1 of 5")
    label = next(button.label for button in card.buttons if button.emoji == "💬")
    await time_out(bob, minutes=1)
    before = party.times_said("Statement bob")
    assert "timed out" in await bob.press(card, label)
    assert party.times_said("Statement bob") == before
    await world.jump(minutes=2)
    await bob.press(card, label)
    assert party.times_said("Statement bob") == before + 1


async def test_when_discord_will_not_say_a_card_plays_on_and_a_question_waits(world, server):
    party = await at_the_floor(server)
    bob = party["bob"]
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=100)
    assert "ask again" in await bob.slash("ask", where=bob.dm, suspect="cat", question=WORDS)
    await party.share_all(bob)
    assert party.times_said("Statement bob 1b.") == 1


async def test_neither_a_result_nor_a_lobby_is_posted_for_someone_muted(server):
    ann = server.add_member("Ann")
    victory = await solve_today(ann)
    await mute(ann, "send_messages")
    await ann.press(victory, "Share")
    await ann.slash("night start")
    assert not server.channel.messages


async def solvers(server, *names):
    await server.admin.slash("alibi setup", channel=server.channel)
    people = [server.add_member(name) for name in names]
    for person in people:
        await solve_today(person)
    return people


async def test_an_ex_member_drops_off_the_leaderboard_and_returns_with_their_record(server):
    ann, bob = await solvers(server, "Ann", "Bob")
    await server.remove_member(ann)
    board = await bob.slash("leaderboard", period="all")
    assert "Ann" not in board and "1. Bob" in board
    await server.add_member(ann).slash("board")
    assert "1. Ann" in await bob.slash("leaderboard", period="all")


async def test_someone_who_leaves_just_before_midnight_is_not_in_the_post(world, server):
    ann, _ = await solvers(server, "Ann", "Bob")
    await world.jump_to("2026-01-05 23:55")
    await server.remove_member(ann)
    await world.jump_to("2026-01-06 00:00:01")
    recap = server.channel.last.embeds[-1].fields[0].value
    assert recap == "Bob"
    intents = world.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_past_its_share_of_midnight_a_post_relies_on_an_earlier_look(
    world, server, monkeypatch
):
    monkeypatch.setattr("bot.services.daily.standings._LOOK_UPS_A_MINUTE", 0, raising=False)
    ann, _ = await solvers(server, "Ann", "Bob")
    await server.remove_member(ann)
    await world.jump_to("2026-01-05 23:31")
    await world.jump_to("2026-01-06 00:00:01")
    assert server.channel.last.embeds[-1].fields[0].value == "Bob"


async def test_an_outage_drops_nobody(world, server):
    (ann,) = await solvers(server, "Ann")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=100)
    assert "1. Ann" in await ann.slash("leaderboard")


async def test_an_admin_removes_a_name_until_they_restore_it(server):
    ann, bob = await solvers(server, "Ann", "Bob")
    await server.admin.slash("alibi remove", member=ann)
    await ann.slash("board")
    assert "Ann" not in await bob.slash("leaderboard")
    assert "Solved: **1**" in await ann.slash("stats")
    await server.admin.slash("alibi restore", member=ann)
    assert "1. Ann" in await bob.slash("leaderboard")


async def test_erasing_does_not_put_a_removed_name_back(world, server):
    ann, bob = server.add_member("Ann"), server.add_member("Bob")
    await solve_today(ann)
    await server.admin.slash("alibi remove", member=ann)
    await ann.press(await ann.slash("forgetme"), "Erase")
    await world.jump(days=1)
    await solve_today(ann)
    assert "Ann" not in await bob.slash("leaderboard")
    await ann.press(await ann.slash("forgetme"), "Erase")
    await server.admin.slash("alibi restore", member=ann)
    assert query(world, "SELECT * FROM members WHERE name = 'Ann'") == []
    await world.jump(days=1)
    await solve_today(ann)
    assert "1. Ann" in await bob.slash("leaderboard")

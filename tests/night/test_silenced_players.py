"""The bot speaks for nobody whom the server has silenced."""

import pytest

from tests.daily.moves import solve_today
from tests.harness.moderation import mute, time_out
from tests.night.party import at_the_floor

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

"""A reply that is lost, or a post that is blocked, doubles nothing and loses nothing."""

from datetime import timedelta

import pytest

from bot.delivery.outbox.job import Attempt
from tests.night.party import Party, at_the_floor


@pytest.mark.parametrize(
    ("words", "button", "left"),
    [("Round 2 of 5", "Ready", 1), ("A question for you", "Not my secret", 0)],
)
async def test_a_dm_that_was_pressed_before_its_retry_is_not_sent_again(
    world, server, monkeypatch, words, button, left
):
    party, send = await at_the_floor(server, pace="untimed"), Attempt.send

    async def lose_the_reply(attempt, channel, page, **options):
        sent = await send(attempt, channel, page, **options)
        if any(words in embed.title for embed in page.embeds):
            raise TimeoutError
        return sent

    bob = party["bob"]
    with monkeypatch.context() as outage:
        outage.setattr(Attempt, "send", lose_the_reply)
        await party.ask(party["ann"], "bob", "What flies on a string?")
        if button == "Ready":
            await bob.press(party.dm(bob, "A question for you"), "Not my secret")
            await party.move_on_to("Round 2")
        await bob.press(party.dm(bob, words), button)
    await world.restart(downtime=timedelta(minutes=30))
    await world.advance(seconds=30)
    assert bob.dm.text.count(words) == left


async def test_a_lost_reply_doubles_no_statement_even_after_a_long_outage(world, server):
    party = await at_the_floor(server, 1, pace="untimed")
    world.discord.replies_to_lose = 1
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=4)
    await party.host.press(party.status, "Bob (2)")
    await world.restart(downtime=timedelta(minutes=30))
    await world.advance(seconds=30)
    assert party.times_said("Gist bob 1a") == 1 and "Bob (2)" not in party.status.labels


async def test_a_dm_card_catches_up_when_the_reply_to_its_press_is_lost(server, monkeypatch):
    party = await at_the_floor(server)
    ann = party["ann"]
    card = party.dm(ann, "Round 1")

    async def redraw_nothing(interaction, page):
        await interaction.response.defer()

    monkeypatch.setattr("bot.cogs.night.play.moves.update", redraw_nothing)
    await ann.press(card, "Gist ann 1b")
    assert "Face down" in card.labels


async def test_a_thread_whose_making_went_unrecorded_is_found_again(world, server, monkeypatch):
    party = await Party(server, 1).gather()
    make = world.bot.http.start_thread_without_message

    async def make_and_lose_the_reply(*arguments, **options):
        await make(*arguments, **options)
        raise ConnectionResetError

    monkeypatch.setattr(world.bot.http, "start_thread_without_message", make_and_lose_the_reply)
    await party.begin()
    assert len(server.channel.threads) == 1 and "Round 1" in party.heading


async def test_what_automod_blocks_can_still_be_read(world, server):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    party = await at_the_floor(server, 1)
    assert party.thread.name == "Game night · Mon 5 Jan, 9:00 am EST"
    world.env.inject_error("POST", f"/channels/{party.thread.id}/messages", status=400, code=200000)
    await party.host.press(party.status, "Bob (2)")
    shown = await party.host.press(party.thread.find("filter held back"), "Read it")
    assert shown.private and "Statement bob 1a." in shown


async def test_a_retry_takes_no_other_nights_thread_for_its_own(world, server):
    first, second = (Party(server, [player]) for player in server.add_members(2))
    await second.gather()
    await first.begin()
    world.env.inject_error("POST", f"/channels/{server.channel.id}/threads", status=503, times=1)
    await second.host.press(second.lobby, "Begin")
    await world.advance(minutes=1)
    assert {thread.name for thread in server.channel.threads} == {
        "The Sample Affair · Mon 5 Jan, 9:00 am EST"
    }
    assert [thread.member_ids for thread in server.channel.threads] == [
        {party.host.id} for party in (first, second)
    ]

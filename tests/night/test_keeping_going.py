"""A night does not stall, misreport a move, or lose what a player typed."""

from itertools import pairwise

import discord
import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Pace, Phase
from tests.night.engine_table import EngineTable, of_kind
from tests.night.party import SAMPLE, Party, at_the_floor

BOBS_TOPIC = SAMPLE.suspect("bob").rounds[0].secret.topic


def at_the_opening(players, pace):
    table = EngineTable(players, pace=pace).begin().move_on_to(Phase.OPENING)
    return table, next(p for p, seat in table.game.seating.items() if seat != table.game.star)


@pytest.mark.parametrize("pace", [Pace.LIVE, Pace.POST])
@pytest.mark.parametrize(("players", "why"), [(5, Reason.STAR_OPENS), (6, Reason.DETECTIVE_OPENS)])
def test_having_said_it_all_opens_nobody_elses_round(pace, players, why):
    table, other = at_the_opening(players, pace)
    assert table.refusal(c.Finish(other, 1, own_words=True)) is why


def test_by_voice_it_opens_the_floor_and_leaves_the_star_their_own_words():
    table, other = at_the_opening(5, Pace.UNTIMED)
    said = of_kind(e.Testified, table.do(c.Finish(other, 1, own_words=True)))
    assert {event.testimony.suspect for event in said} == {table.game.seating[other]}
    assert table.game.phase is Phase.TALK and 0 in table.game.unsaid(table.game.star)


async def test_a_question_that_ends_the_last_call_gets_its_own_receipt(server):
    party = await at_the_floor(server, 5)
    await party.talk()
    for player in (party["bob"], party["cat"], party["dev"], party["eve"]):
        await player.press(party.status, "No more questions")
    await party.ask(party["cat"], "bob", "Is it raining?")
    await party["ann"].press(party.status, "No more questions")
    assert "That did it" in await party.ask(party["ann"], "bob", f"What about {BOBS_TOPIC}?")
    assert party.round == 2


async def test_ask_refuses_before_the_typing_and_gives_back_what_was_typed(server):
    party = await at_the_floor(server, 1)
    host = party.host
    whom = await host.press(party.status, "Ask")
    form = await host.press(whom, "Bob")
    await host.press(await party.controls(), "Pause")
    assert "paused" in await host.press(party.status, "Ask")
    assert "paused" in await host.press(whom, "Bob")
    refusal = await host.submit(form, "Why the long face?")
    assert "paused" in refusal and "Why the long face?" in refusal


@pytest.mark.parametrize("path", ["/users/@me/channels", "/channels/{dm}/messages"])
async def test_a_dm_that_discord_keeps_putting_off_counts_as_closed(world, server, path):
    party = await Party(server, 2).gather()
    late = server.add_member("Late")
    path = path.format(dm=late.dm.id)
    world.env.inject_error("POST", path, status=400, code=40003, times=1000)
    await late.press(party.lobby, "Join")
    await party.begin()
    await world.advance(seconds=45)
    assert "cannot DM you" not in party.thread.text
    await world.advance(seconds=30)
    assert party.thread.find("cannot DM you").pings == {late.id}
    await world.advance(minutes=8)
    assert "Still here?" in party.thread.text


async def test_dms_are_opened_one_at_a_time_and_spaced(world, server):
    lobby = await server.admin.slash("night start", case="sample")
    guests = server.add_members(4)
    async with world.at_once():
        for guest in guests:
            await guest.press(lobby, "Join")
    await world.advance(seconds=5)
    times = sorted(discord.utils.snowflake_time(guest.dm.last.id) for guest in guests)
    assert min((later - earlier).total_seconds() for earlier, later in pairwise(times)) > 0.4


async def test_notices_of_arrivals_move_the_status_down_without_a_sound(world, server):
    party = await Party(server, 2).begin()
    backend, buried = world.env.backend, party.status.id
    for _ in range(8):
        notice = discord.MessageType.recipient_add.value
        backend.create_message(party.thread.id, world.bot.user.id, "added", message_type=notice)
    await world.settle()
    assert party.status.id != buried and "My card" in party.status.labels
    assert discord.MessageFlags._from_value(party.status.stored.flags).suppress_notifications

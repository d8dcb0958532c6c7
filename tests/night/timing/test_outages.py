"""The bot is running, but cannot hear the players or cannot save what they do."""

import asyncio

from bot.delivery.night.jobs import ReadBallot
from bot.services.night.lobby.planning import Planning
from bot.store import nights
from bot.store.night_messages import dm_lane
from tests.harness.disk import read_only_disk, refuse_writes
from tests.night.party import at_the_vote


async def _gateway_event(world, name):
    world.bot.dispatch(name, 0)


async def test_a_reaction_that_could_not_be_saved_is_found_when_the_disk_is_back(world, server):
    party = await at_the_vote(server, pace="untimed")
    async with read_only_disk(world):
        await party.vote(bob="cat")
    await world.advance(seconds=30)
    assert "You accuse 🐈 Cat" in party.ballot(party["bob"])


async def test_a_vote_that_closes_while_the_disk_is_out_gets_extra_time(world, server):
    party = await at_the_vote(server)
    async with read_only_disk(world):
        await world.advance(minutes=3)
    await world.advance(seconds=25)
    assert "extra time" in party.heading


async def test_a_vote_stays_open_until_the_bot_can_hear_again(world, server):
    party = await at_the_vote(server)
    await world.run(_gateway_event(world, "shard_disconnect"))
    await world.advance(minutes=10)
    assert party.heading == "The vote"
    await world.run(_gateway_event(world, "shard_connect"))
    assert "extra time" in party.heading


async def test_a_slow_lobby_is_not_promised_unless_it_is_saved(world, server, monkeypatch):
    opening = Planning.open

    async def open_slowly_then_lose_the_disk(planning, new, when, show):
        async def show_late(view):
            await asyncio.sleep(2)
            await refuse_writes(world)
            await show(view)

        return await opening(planning, new, when, show_late)

    monkeypatch.setattr(Planning, "open", open_slowly_then_lose_the_disk)
    with world.expect_error("refused a write"):
        answer = await server.admin.slash("night start")
    assert "not saved" in answer
    assert "on its way" not in answer


async def test_a_ballot_that_is_read_after_the_countdown_began_still_counts(world, server):
    party = await at_the_vote(server, pace="untimed")
    async with read_only_disk(world):
        await party.vote(bob="cat")

    async def read_as_asked_for_while_seeding():
        async with world.bot.core.db.transaction() as tx:
            (night,) = await nights.in_thread(tx, party.thread.id)
            phase_id, user = (await nights.load(tx, night)).game.phase_id - 1, party["bob"].id
            job = ReadBallot(night=night, user=user, phase_id=phase_id)
            await world.bot.outbox.queue(tx, dm_lane(night, user), job)

    await world.run(read_as_asked_for_while_seeding())
    assert "You accuse 🐈 Cat" in party.ballot(party["bob"])

"""No clock runs on a message that has not been delivered."""

import pytest

from bot.ops.monitor import _Monitor
from tests.night.party import Party, at_the_floor, at_the_vote


def refuse(world, method="POST", channel="*", status=503):
    world.env.inject_error(method, f"/channels/{channel}/messages*", status=status, times=None)


async def recover(world, until):
    """Discord answers again, and the bot's next retry finds that out."""
    world.env.backend.faults.clear()
    for _ in range(60):
        await world.advance(seconds=3)
        if until():
            return
    raise AssertionError("nothing was delivered")


async def health(world):
    return (await world.run(_Monitor(world.bot).health(None))).text.strip()


async def test_an_outage_at_presenting_costs_no_turn_and_no_vote(world, server):
    party = await (await Party(server, 5).begin()).skip_to("Presenting")
    refuse(world)
    await world.advance(minutes=15)
    await recover(world, until=lambda: party.times_said("🎤") > 1)
    await world.advance(seconds=50)
    assert party.times_said("🎤") == 2 and "Presenting" in party.heading
    await world.advance(seconds=15)
    assert party.times_said("🎤") == 3


@pytest.mark.parametrize("restart", [False, True])
async def test_the_vote_waits_for_the_last_ballot_and_then_has_its_full_time(
    world, server, restart
):
    party = await (await Party(server, 5).begin()).skip_to("Presenting")
    late = party["dev"]
    refuse(world, channel=late.dm.id)
    await world.advance(minutes=20)
    if restart:
        await world.restart()
    assert not party.times_said("was killed by")
    await recover(world, until=lambda: "Your ballot" in late.dm.text)
    await world.advance(seconds=110)
    await party.vote(dev="cat")
    assert "Won by **Player4**" in await party.close_vote()


async def test_no_seat_is_lost_to_a_nudge_that_is_late(world, server):
    party = await Party(server, 5).begin()
    for player in party.players[:4]:
        await player.press(party.status, "Ready")
    refuse(world, channel=party.thread.id)
    await world.advance(minutes=30)
    await recover(world, until=lambda: party.times_said("Still here?"))
    await world.advance(seconds=110)
    assert "stepped away" not in party.thread.text
    await world.advance(seconds=15)
    assert "stepped away" in party.thread.text


async def test_no_seat_is_lost_to_a_nudge_that_discord_refused(world, server):
    party = await Party(server, 5).begin()
    for player in party.players[:4]:
        await player.press(party.status, "Ready")
    refuse(world, channel=party.thread.id, status=400)
    await world.advance(minutes=15)
    assert "Private character" in await party.card(party["eve"])


async def test_a_question_is_not_judged_before_it_has_been_put(world, server):
    party = await at_the_floor(server)
    refuse(world)
    await party.ask(party["ann"], "bob", "What flies on a string?")
    await world.advance(minutes=5)
    await recover(world, until=lambda: party.times_said("flies on a string"))
    await world.advance(seconds=100)
    assert "Not my secret" in party.dm(party["bob"], "A question for you").labels


async def test_ballots_that_cannot_be_read_back_are_not_counted_unread(world, server):
    party = await at_the_vote(server)
    refuse(world, "GET")
    await world.advance(minutes=10)
    assert not party.times_said("was killed by")
    await recover(world, until=lambda: party.times_said("was killed by"))


async def test_another_tables_outage_stops_no_clock(world, server):
    stuck, free = await at_the_vote(server), await at_the_vote(world.add_server())
    refuse(world, "*", stuck.thread.id)
    await stuck.vote(ann="cat")
    await free.vote(ann="cat")
    assert "Won by" in await free.close_vote()
    assert stuck.heading == "The vote"


async def test_health_shows_a_stall_for_as_long_as_it_lasts(world, server):
    refuse(world)
    await server.admin.slash("alibi setup", channel=server.channel)
    assert await health(world) == "ok"
    await world.advance(seconds=90)
    assert await health(world) == "deliveries have stalled"
    await recover(world, until=lambda: server.channel.messages)
    assert await health(world) == "ok"

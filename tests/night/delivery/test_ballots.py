"""Votes that the bot did not hear, and ballots that are slow to arrive."""

import pytest

from tests.night.party import Party, at_the_vote


async def test_the_countdown_starts_only_once_the_ballots_are_seeded(world, server):
    party = await (await Party(server, 2).begin()).skip_to("Revelation")
    world.env.inject_error("PUT", "*/reactions/*", status=503, times=8)
    await party.move_on_to("The vote")
    assert "on their way" in party.status and "<t:" not in party.status
    await world.advance(seconds=20)
    assert len(party.ballot(party.host).reactions) == 5 and "Voting closes <t:" in party.status


async def test_reactions_of_unknown_order_earn_that_voter_extra_time(world, server):
    party = await at_the_vote(server)
    await party.vote(dev="bob")
    await world.stop()
    await party.vote(ann="bob", bob="ann")
    await party.vote(ann="cat", bob="cat")
    await world.start()
    assert "cannot tell which came last" in party.ballot(party["ann"])
    await world.jump(minutes=2)

    assert "extra time" in party.heading and "extra time" in party["ann"].dm.last
    await party["ann"].unreact(party.ballot(party["ann"]), "🎩")
    await party.vote(dev="cat")
    await party.close_vote()
    count = party.thread.find("The accusations")
    assert "(Player1) accuses **🐈 Cat**" in count
    assert "(Player2) abstains" in count
    assert "(Player4) accuses **🎩 Bob**" in count


async def test_everyone_gets_extra_time_if_the_bot_was_down_at_the_close(world, server):
    party = await at_the_vote(server, 2)
    await world.stop()
    await party.vote(team="bob")
    await world.jump(hours=3)
    await world.start()
    assert "extra time" in party.heading and "You accuse 🎩 Bob" in party.ballot(party.host)
    await party.vote(team="cat")
    assert "is caught" in await party.close_vote()


async def test_a_reaction_that_the_gateway_never_reported_is_found_at_the_close(world, server):
    party = await at_the_vote(server, 2)
    await world.run(world.bot.remove_cog("NightListeners"))
    await party.vote(team="cat")
    assert "You accuse nobody" in party.ballot(party.host)
    assert "is caught" in await party.close_vote()


@pytest.mark.parametrize("heard", [True, False], ids=["heard", "found at the close"])
async def test_a_super_reaction_is_a_vote(world, server, monkeypatch, heard):
    """The simulator has none. On Discord it is counted, but left out of the listing of users."""
    party = await at_the_vote(server, 2)
    ballot, fetch = party.ballot(party.host).stored, world.bot.http.get_message

    async def fetch_with_a_super_reaction(*where):
        message = await fetch(*where)
        cat = next(each for each in message["reactions"] if each["emoji"]["name"] == "🐈")
        cat.update(count=2, count_details={"normal": 1, "burst": 1})
        return message

    async def report_it():
        ids = {"user_id": party.host.id, "channel_id": ballot.channel_id, "message_id": ballot.id}
        event = {"emoji": {"id": None, "name": "🐈"}, "burst": True, "type": 1}
        world.env.backend.emit("MESSAGE_REACTION_ADD", ids | event)

    monkeypatch.setattr(world.bot.http, "get_message", fetch_with_a_super_reaction)
    if heard:
        await world.run(report_it())
    assert ("You accuse 🐈 Cat" in party.ballot(party.host)) == heard
    assert "is caught" in await party.close_vote()

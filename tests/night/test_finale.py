import pytest

from tests.night.party import Party, at_the_floor, at_the_vote


async def test_each_suspect_learns_the_truth_in_private_and_then_speaks_in_turn(world, server):
    party = await (await Party(server, 6).begin()).move_on_to("Last call")
    assert not any("Private revelation" in player.dm.text for player in party.players)
    await party.skip_to("Revelation")
    guilty = [player for player in party.players if "You are the killer" in player.dm.text]
    assert guilty == [party["cat"]] and "Private closing." in party.team[0].dm.text
    for player in party.voters:
        assert "Revelation" in party.heading
        await player.press(party.dm(player, "The Revelation"), "Ready")

    assert "<t:" in party.status
    assert "whoever has the floor" in await party.team[0].press(party.status, "Done")
    await world.advance(minutes=5, seconds=1)
    speakers = [message.pings for message in party.thread.messages if "🎤" in message]
    assert sorted(*zip(*speakers, strict=True)) == sorted(player.id for player in party.players)
    assert speakers[-1] == {party.team[0].id}
    await party.team[0].press(party.status, "Done")
    assert party.heading == "The vote"


@pytest.mark.parametrize(
    ("votes", "title", "winners"),
    [
        ({"ann": "cat", "bob": "cat", "cat": "ann"}, "is caught", "**Player1** and **Player2**"),
        ({"ann": "cat", "cat": "bob"}, "is caught", "**Player1**"),
        ({"ann": "cat", "cat": "bob", "dev": "bob"}, "gets away", "**Player1** and **Player3**"),
        ({"ann": "bob"}, "has escaped", "**Player3**"),
        ({}, "has escaped", "**Player3**"),
    ],
    ids=["most accused", "tied", "outvoted", "never accused", "no votes"],
)
async def test_verdicts(server, votes, title, winners):
    party = await at_the_vote(server)
    await party.vote(**votes)
    (verdict,) = (await party.close_vote()).embeds
    assert title in verdict.title and verdict.description.endswith(f"Won by {winners}")
    assert party.times_said("Private ending 2.") == 1


async def test_an_inquest_that_accuses_the_wrong_suspect_loses(server):
    party = await at_the_vote(server, 2)
    await party.vote(team="bob")
    assert "No player wins" in await party.close_vote()


async def test_the_recap_has_the_hidden_secrets_and_the_questions_turned_down(server):
    party = await at_the_floor(server, 2)
    await party.ask(party.host, "bob", "the kite")
    await party.ask(party.host, "dev", "Do you like *jam*?")
    await party.skip_to("The vote")
    await party.close_vote()
    recap = party.thread.find("## Recap")
    assert "**1 of 25**" in recap and "Secret bob 1." not in recap
    assert "Secret ann 1." in recap and "Find 11." in recap
    assert r"Player1 to 🎻 Dev: “Do you like \*jam\*?”" in party.thread.text


async def test_the_countdown_starts_only_once_the_ballots_are_seeded(world, server):
    party = await (await Party(server, 2).begin()).skip_to("Presenting")
    world.env.inject_error("PUT", "*/reactions/*", status=503, times=4)
    await party.host.press(party.status, "Done")
    assert "on their way" in party.status and "<t:" not in party.status
    await world.advance(seconds=20)
    assert len(party.ballot(party.host).reactions) == 5 and "Voting closes <t:" in party.status


async def test_the_teams_vote_outlasts_its_lead(server):
    party = await at_the_vote(server, 2)
    lead, heir = party.team
    await party.vote(team="cat")
    await party.leave(lead)
    assert "You accuse 🐈 Cat" in party.ballot(heir)
    assert "Won by **Player1** and **Player2**" in await party.close_vote()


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


@pytest.mark.parametrize("fate", ["locked", "deleted"])
async def test_an_ending_that_the_thread_never_got_comes_by_dm(world, server, fate):
    party = await at_the_vote(server, 2)
    await party.vote(team="cat")
    world.env.inject_error("POST", f"/channels/{party.thread.id}/messages", status=503, times=8)
    await world.advance(seconds=21)
    assert "was killed by" not in party.thread.text
    await server.channel.deny_bot("manage_threads")
    await (party.thread.archive(locked=True) if fate == "locked" else party.thread.delete())
    await world.advance(minutes=5)
    for player in party.players:
        for words in ("is caught", "Private ending 2.", "## Recap"):
            assert player.dm.text.count(words) == 1
        assert all("The Sample Affair" in message for message in player.dm.messages)


async def test_deleting_the_thread_after_the_ending_sends_no_dm(server):
    party = await at_the_vote(server, 2)
    await party.close_vote()
    before = party.host.dm.text
    await party.thread.delete()
    assert party.host.dm.text == before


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


async def test_the_vote_says_who_casts_the_teams_and_when_an_untimed_one_closes(server):
    party = await at_the_vote(server, 2, pace="untimed")
    assert "**Player1** votes for the Detective team" in party.status
    assert "closes soon after everyone has chosen" in party.status
    assert "Player1 casts the team's one vote" in await party.card(party.team[1])

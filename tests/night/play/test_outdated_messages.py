"""No message goes on inviting what is over."""

import pytest

from tests.night.party import Party, at_the_floor, at_the_vote


async def end(party):
    await party.host.press(await party.host.press(await party.controls(), "End"), "Yes")


async def test_a_round_card_is_put_away_on_leaving_at_the_next_round_and_at_the_end(server):
    party = await at_the_floor(server)
    bob, dev = party["bob"], party["dev"]
    leavers, last_rounds = party.dm(dev, "Round 1 of 5"), party.dm(bob, "Round 1 of 5")
    await party.leave(dev)
    assert "Statement dev 1a." in leavers and not leavers.labels
    assert "You have a seat" not in dev.dm.text

    await party.move_on_to("Round 2")
    assert "Statement bob 1a." in last_rounds and not last_rounds.labels
    assert "You have a seat" in bob.dm.text

    card = party.dm(bob, "Round 2 of 5")
    await end(party)
    assert "Statement bob 2a." in card and not card.labels
    assert "You have a seat" not in bob.dm.text


def is_closed(ballot):
    return "is closed" in ballot and "React below" not in ballot and not ballot.labels


@pytest.mark.parametrize("finish", [Party.close_vote, end], ids=["counted", "ended"])
async def test_a_ballot_is_closed_on_leaving_and_when_the_vote_is_over(server, finish):
    party = await at_the_vote(server)
    bob, leaver = party["bob"], party["dev"]
    await party.leave(leaver)
    assert is_closed(party.ballot(leaver)) and not is_closed(party.ballot(bob))
    await finish(party)
    assert is_closed(party.ballot(bob))


async def test_a_question_that_ran_out_waits_for_nobody(server):
    party = await at_the_floor(server)
    await party.ask(party["ann"], "bob", "Do you like trains?")
    post, dm = party.thread.find("Do you like trains?"), party.dm(party["bob"], "trains")
    assert post.labels and dm.labels
    await server.world.jump(minutes=2)
    assert "Do you like trains?" in post and "your answer?" not in post
    assert not post.labels and not dm.labels


async def test_a_nudge_that_was_answered_threatens_nobody(server):
    party = await Party(server, 2).begin()
    await server.world.jump(minutes=8)
    nudge = party.thread.find("Still here?")
    await party.host.press(nudge, "Still here")
    assert "without you" not in nudge and not nudge.labels


async def test_someone_removed_from_a_lobby_is_told_and_left_out_of_the_thread(server):
    party = await Party(server, 2).gather()
    guest = party.players[1]
    await party.host.choose(await party.host.press(party.lobby, "Settings"), guest.name)
    assert "removed" in guest.dm.last and "You have a seat" not in guest.dm.text
    assert (await party.begin()).thread.member_ids == {party.host.id}


async def test_only_the_lead_is_told_to_open_the_round(server):
    party = await Party(server, 7).begin()
    second = party.team[1]
    assert "You open" not in await second.press(party.status, "Ready")
    assert "Your opening" not in second.dm.text
    assert all("Private lead on ann." in party.dm(each, "Round 1") for each in party.team)
    assert "⭐" not in party["ann"].dm.text
    await party.open_floor()
    assert "Detective's opening 1." in party.thread.text

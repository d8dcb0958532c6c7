"""The Revelation, the speeches, the vote and who wins."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night.play.verdict import Outcome
from bot.engine.night.state import Phase
from bot.engine.night.views.table import final_report
from tests.night.engine_table import EngineTable
from tests.night.party import Party, at_the_floor, at_the_vote


def verdict_at(table):
    return final_report(table.move_on_to(Phase.SOLVED).game).verdict


@pytest.mark.parametrize(
    ("votes", "outcome", "winners"),
    [
        ({1: "cat", 2: "cat", 3: "ann"}, Outcome.CAUGHT, (1, 2)),
        ({1: "cat", 3: "bob"}, Outcome.CAUGHT, (1,)),
        ({1: "cat", 3: "bob", 4: "bob"}, Outcome.OUTVOTED, (1, 3)),
        ({1: "bob"}, Outcome.ESCAPED, (3,)),
        ({}, Outcome.ESCAPED, (3,)),
    ],
    ids=["most accused", "tied", "outvoted", "never accused", "no votes"],
)
def test_who_wins(votes, outcome, winners):
    table = EngineTable(5).begin()
    table.do(*(c.StillHere(player) for player in table.game.players))
    verdict = verdict_at(table.vote(votes))
    assert (verdict.outcome, verdict.winners) == (outcome, winners)


def test_a_vote_cast_before_leaving_stands():
    table = EngineTable(5).begin().vote({1: "cat", 2: "cat", 3: "dev"})
    table.do(c.Leave(2), c.Leave(5))
    verdict = verdict_at(table)
    assert dict(verdict.tally) == {"cat": 2, "dev": 1} and verdict.winners == (1, 2)
    assert "eve" not in [accusation.seat for accusation in verdict.accusations]


def test_a_teams_vote_outlasts_the_whole_team():
    table = EngineTable(7).begin()
    table.vote({table.game.lead: "cat"}).do(c.Leave(6), c.Leave(7))
    assert dict(verdict_at(table).tally) == {"cat": 2}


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
        ({"ann": "cat", "cat": "bob", "dev": "bob"}, "gets away", "**Player1** and **Player3**"),
        ({}, "has escaped", "**Player3**"),
    ],
    ids=["outvoted", "no votes"],
)
async def test_the_verdict_is_posted_with_its_winners(server, votes, title, winners):
    party = await at_the_vote(server, 6)
    await party.vote(**votes)
    await party.leave(party["eve"])
    (verdict,) = (await party.close_vote()).embeds
    assert title in verdict.title and verdict.description.endswith(f"Won by {winners}")
    count = party.thread.find("The accusations")
    assert "the Detective abstains" in count and "Eve" not in count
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


async def test_the_vote_says_who_casts_the_teams_and_it_outlasts_that_lead(server):
    party = await at_the_vote(server, 7, pace="untimed")
    lead, heir = party.team
    assert "**Player6** votes for the Detective team" in party.status
    assert "closes soon after everyone has chosen" in party.status
    assert "Player6 casts the team's one vote" in await party.card(heir)

    await party.vote(team="cat")
    await party.leave(lead)
    assert "You accuse 🐈 Cat" in party.ballot(heir)
    await party.host.press(await party.host.press(await party.controls(), "Move on"), "Yes")
    assert "Won by **Player6** and **Player7**" in party.thread.text


async def test_the_last_to_leave_has_their_vote_counted(server):
    party = await at_the_vote(server, 1)
    await party.vote(team="cat")
    await party.host.press(await party.host.slash("night leave"), "Yes")
    assert "The killer is caught" in party.thread.text


async def test_one_ballot_a_seat_and_the_teams_counts_double(server):
    party = await Party(server, 8).gather()
    for detective in party.team:
        await detective.choose(party.lobby, "The Detective team")
    await (await party.begin()).skip_to("The vote")
    ann, bob = party["ann"], party["bob"]
    await party.vote(ann="bob", bob="ann", cat="bob", team="cat")
    await party.vote(ann="dev")
    assert "You accuse 🎻 Dev" in party.ballot(ann)
    await ann.unreact(party.ballot(ann), "🎻")
    await bob.react(party.ballot(bob), "🍕")
    await bob.react(party.ballot(bob), "🎩")  # himself
    for other in party.team[1:]:
        assert "Your ballot" not in other.dm.text
        assert "Your ballot" not in await other.press(party.status, "My ballot")
        await other.react(other.dm.last, "🎩")

    verdict = await party.close_vote()
    count = party.thread.find("The count").embeds[0].fields[0].value
    assert set(count.splitlines()) == {"🎩 Bob: **2**", "🐈 Cat: **2**", "🌷 Ann: **1**"}
    assert "tied" in verdict and "Won by **Player6**, **Player7** and **Player8**" in verdict

"""A case can be played once, so nothing may waste it."""

import shutil

import pytest

from tests.night.party import Party, at_the_floor, at_the_vote

ENDING = "Private ending 2."


@pytest.mark.parametrize("pace", ["live", "untimed", "post"])
async def test_no_clock_runs_for_someone_alone(server, pace):
    party = await at_the_floor(server, 1, pace=pace)
    await server.world.jump(days=20)
    assert party.heading == "Round 1 of 5 · The floor is open"
    await party.skip_to("The vote")
    await server.world.jump(days=20)
    assert party.heading == "The vote"
    assert "Still here" not in party.thread.text

    await party.accuse(party.host, "ann")
    await party.host.unreact(party.ballot(party.host), "🌷")
    await server.world.jump(hours=1)
    assert party.heading == "The vote", "taking the vote back stops its countdown"
    await party.accuse(party.host, "cat")
    await server.world.jump(minutes=6)
    assert "The killer is caught" in party.thread.text


async def test_the_clock_starts_again_with_company(server):
    party = await at_the_floor(server, 1)
    friend = server.add_member("Friend")
    await party.unlock()
    await friend.press(await friend.press(party.lobby, "Take a seat"), "Detective")
    await server.world.advance(minutes=7)
    assert party.thread.find("Still here?").pings == {party.host.id}


@pytest.mark.parametrize("way", ["night end", "night leave", "Give up my seat", "End the night"])
async def test_whatever_ends_a_night_asks_first(server, way):
    party = await at_the_floor(server, 1)
    if way.startswith("night"):
        question = await party.host.slash(way)
    else:
        question = await party.host.press(await party.controls(), way)
    assert "start the case afresh" in question
    assert "floor is open" in party.heading
    await party.host.press(question, "Yes")
    assert party.heading == "Over"
    assert ENDING not in party.thread.text
    assert "The Sample Affair" in await party.host.suggestions("night start", "case")
    assert ENDING not in await party.host.slash("night solution", case="sample")


async def test_cutting_extra_time_short_asks_first(world, server):
    party = await at_the_vote(server, 2)
    await world.stop()
    await world.jump(hours=3)
    await world.start()
    question = await party.host.press(await party.controls(), "Move on")
    assert "extra time" in party.heading and "extra time" in question
    await party.host.press(question, "Yes")
    assert party.heading == "Case closed"


async def test_closing_the_vote_on_someone_asks_first(server):
    party = await at_the_vote(server, 1)
    question = await party.host.press(await party.controls(), "Move on")
    assert party.heading == "The vote"
    await party.host.press(question, "Yes")
    assert party.heading == "Case closed"


@pytest.mark.parametrize("way", ["ended", "abandoned"])
async def test_a_night_closed_after_the_revelation_shows_its_solution(server, way):
    party = await (await Party(server, 5).begin(pace="untimed")).skip_to("The Revelation")
    if way == "ended":
        question = await party.host.slash("night end")
        assert "the case is used up" in question
        await party.host.press(question, "Yes")
    else:
        await server.world.jump(days=3, minutes=1)
    assert party.heading == "Over"
    assert party.times_said(ENDING) == 1


async def test_a_used_up_case_can_be_read_after_night_and_case_are_gone(server, tmp_path):
    world = server.world
    await world.restart(cases=shutil.copytree(world.settings.cases, tmp_path / "cases"))
    party = await at_the_vote(server)
    leaver = party["eve"]
    await party.leave(leaver)
    await party.leave(leaver)
    for early in (leaver, party.host):
        assert "after the vote" in await early.slash("night solution")
    await party.close_vote()
    await world.jump(days=2)
    shutil.rmtree(tmp_path / "cases" / "sample")
    await world.restart()

    assert "over" in await party.host.press(party.status, "Notebook")
    assert await leaver.suggestions("night solution", "case") == {"The Sample Affair": "sample"}
    read = await leaver.slash("night solution", case="sample affair")
    assert read.private and ENDING in read
    assert ENDING not in await server.admin.slash("night solution", case="sample")


async def test_a_vote_cast_before_leaving_stands(server):
    party = await at_the_vote(server)
    await party.vote(ann="cat", bob="cat", cat="dev")
    bob = party["bob"]
    await party.leave(bob)
    await party.leave(party["eve"])
    verdict = await party.close_vote()
    assert "Cat: **2**" in party.thread.find("The accusations")
    assert "Eve" not in party.thread.find("The accusations")
    assert bob.name in verdict


async def test_a_teams_vote_outlasts_the_whole_team(server):
    party = await at_the_vote(server, 7)
    await party.vote(team="cat")
    for detective in party.team:
        await party.leave(detective)
    await party.close_vote()
    assert "Cat: **2**" in party.thread.find("The accusations")


async def test_the_last_to_leave_has_their_vote_counted(server):
    party = await at_the_vote(server, 1)
    await party.vote(team="cat")
    await party.host.press(await party.host.slash("night leave"), "Yes")
    assert "The killer is caught" in party.thread.text

"""A case can be played once, so nothing may waste it."""

import shutil

import pytest

from tests.night.party import Party, at_the_floor, at_the_vote

ENDING = "Private ending 2."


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
        assert "closed itself" in party.thread.text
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

"""Nobody can hog a table or a server."""

from tests.night.party import Party, at_the_floor


async def test_sitting_and_leaving_is_limited_but_leaving_never_is(world, server):
    party = await at_the_floor(server, pace="untimed")
    bob = party["bob"]

    async def leave_and_sit():
        await party.leave(bob)
        seats = await bob.press(party.status, "Take a seat")
        return await bob.press(seats, "Bob")

    for _ in range(6):
        assert "That is" not in await leave_and_sit()
    refusal = await leave_and_sit()
    assert "6 times in and out" in refusal and ":R>" in refusal
    assert "no seat" in await party.card(bob)
    await world.jump(minutes=11)
    await bob.press(await bob.press(party.status, "Take a seat"), "Bob")
    assert "Round 1" in await party.card(bob)


async def test_one_person_cannot_open_night_after_night(world, server):
    hog = server.add_member("Hog")
    for _ in range(12):
        await hog.slash("night start", case="sample")
        await hog.slash("night leave")
    refusal = await world.add_server().add_member(hog).slash("night start")
    assert refusal.private and "12 game nights" in refusal and ":R>" in refusal


async def test_a_lobby_cannot_be_kept_flickering(server):
    party = await Party(server, 1).gather()
    hog = server.add_member("Hog")
    for turn in range(41):
        answer = await hog.choose(party.lobby, party.case.suspects[turn % 2].name)
    assert "40 changes" in answer


async def test_nor_a_table_kept_pausing(server):
    party = await Party(server, 2).begin()
    controls = (await party.controls()).snapshot()
    for _ in range(10):
        await party.host.press(controls, "Pause")
        await party.host.press(party.status, "Resume")
    assert "10 pauses" in await party.host.press(controls, "Pause")

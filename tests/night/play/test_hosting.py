"""The host's controls during play."""

from tests.night.party import Party


async def test_a_pause_stops_moves_and_clocks(world, server):
    party = await (await Party(server, 5).begin()).move_on_to("Last call")
    await world.advance(seconds=40)
    await party.host.press(await party.controls(), "Pause")
    await world.jump(hours=5)
    assert "keeps for 30 days" in party.status
    assert "paused" in await party.ask(party["bob"], "ann", "kite")
    assert "Only the host" in await party["bob"].press(party.status, "Resume")
    await party.host.press(party.status, "Resume")
    await world.advance(seconds=19)
    assert party.round == 1
    await world.advance(seconds=2)
    assert party.round == 2


async def test_the_controls_are_for_the_host_and_moderators(server):
    party = await Party(server, 5).begin()
    assert (await party.controls(party["bob"])).labels == ["Give up my seat"]
    assert "Only the host" in await party["bob"].slash("night end")
    controls = await party.controls(server.admin)
    stale = controls.snapshot()
    await server.admin.press(controls, "Move on")
    assert "has moved on" in await server.admin.press(stale, "Move on")
    assert "Opening" in party.heading

    await server.admin.choose(await server.admin.press(controls, "Table"), "Player1")
    assert party.thread.find("now the host").pings == {party["bob"].id}
    assert "Gist ann 1a" in party.thread.text  # the stand-in had the star
    await party["bob"].press(
        await party["bob"].press(await party.controls(party["bob"]), "End"), "Yes"
    )
    assert "called off" in party.lobby and "Private ending" not in party.thread.text

"""A restart, or a press that races the clock, changes nothing."""

from datetime import timedelta

from tests.casebook.sample import sample_files, write_case
from tests.night.party import Party


async def test_a_restart_in_any_phase_changes_nothing_that_anyone_sees(world, server):
    party = await Party(server, 5).gather()

    async def restart():
        def screens():
            places = (server.channel, *server.channel.threads, *(p.dm for p in party.players))
            return [place.text for place in places]

        before = screens()
        await world.restart(downtime=timedelta(seconds=5))
        assert screens() == before

    await restart()
    await party.begin()
    old_card = party.dm(party["bob"], "Round 1").snapshot()
    for phase in ("Reading", "Opening", "floor", "Last call", "Revelation", "Presenting"):
        await (party.skip_to if phase == "Revelation" else party.move_on_to)(phase)
        card = (await party.card(party["bob"])).text
        await restart()
        assert (await party.card(party["bob"])).text == card
    await party.skip_to("The vote")
    await party.vote(ann="cat", bob="dev")
    await restart()
    await world.stop()
    await party.vote(bob="cat")
    await world.start()
    assert "round that is over" in await party["bob"].press(old_card, "Gist bob 1a")
    assert "Won by **Player1** and **Player2**" in await party.close_vote()
    await world.restart(downtime=timedelta(days=2))
    assert "night is over" in await party["bob"].press(old_card, "Ready")


async def test_a_night_plays_the_copy_of_the_case_that_it_began_with(world, server, tmp_path):
    party = await Party(server, 1).gather()
    files = sample_files()
    files["detective"]["rounds"][0]["opening"] = "Mended before Begin."
    await world.restart(cases=write_case(tmp_path / "sample", files))
    await party.begin()
    await world.restart(cases=None)
    await party.open_floor()
    assert "Mended before Begin." in party.thread.text


async def test_presses_that_land_with_the_timer_advance_the_game_once(world, server):
    party = await Party(server, 5).begin(pace="post")
    for player in party.players[:3]:
        await player.press(party.status, "Ready")
    cards = {player: party.dm(player, "Round 1").snapshot() for player in party.players[3:]}
    async with world.at_once():
        await world.jump(hours=8)
        for player, card in cards.items():
            await player.press(card, "Ready")
    assert party.times_said("you speak first") == 1 and "Opening" in party.heading
    await party.move_on_to("Round 2")
    stale = await party["eve"].press(cards[party["eve"]], "Ready")
    assert stale.private and "round that is over" in stale
    assert "**Player5**" in party.status

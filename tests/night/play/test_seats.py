"""Players leave, the bot stands in, and newcomers take over."""

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.play.verdict import Outcome
from bot.engine.night.state import Phase
from bot.engine.night.views.table import final_report
from tests.night.engine_table import EngineTable
from tests.night.party import Party


async def take_a_seat(party, person, name):
    return await person.press(await person.press(party.lobby, "Take a seat"), name)


def test_the_game_finishes_though_the_unready_the_host_and_the_killer_all_go():
    table = EngineTable(5).begin().get_ready(1, 2, 3, 4)
    table.do(c.Leave(5))
    assert table.game.phase is Phase.OPENING
    assert e.HostPassed(2) in table.wait(minutes=10)  # The host has the star, and has gone quiet.
    table.move_on_to(Phase.REVELATION).do(c.Leave(3))
    report = final_report(table.vote({2: "cat"}).move_on_to(Phase.SOLVED).game)
    assert report.verdict.outcome is Outcome.CAUGHT
    assert len(table.said) == len(set(table.said)) == 50


def test_a_stand_in_speaks_after_each_player_and_finishes_before_the_last_call():
    table = EngineTable(5).begin().move_on_to(Phase.TALK)
    table.do(c.Ask(1, "eve", "Your hobby?"), c.Leave(5))
    assert table.said == ["Statement ann 1a.", "Secret eve 1."]
    table.do(c.Share(2, 1, "bob", 1))
    assert table.said[2:] == ["Statement bob 1b.", "Statement eve 1a."]
    assert table.talk().game.phase is Phase.LAST_CALL
    assert table.said.count("Statement eve 1b.") == 1


async def test_a_newcomer_gets_the_seats_cards_so_far_and_one_seat_only(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 3")
    bob, dev, newcomer = party["bob"], party["dev"], server.add_member("New")
    assert "No seat is free" in await newcomer.press(party.lobby, "Take a seat")
    card = party.dm(bob, "Round 3").snapshot()
    await party.leave(bob)
    await party.leave(dev)
    assert (await bob.press(party.status, "Take a seat")).labels == ["Bob McBobson"]

    await take_a_seat(party, newcomer, "Bob")
    assert newcomer.id in party.thread.member_ids
    for words in ("Private character of bob.", "Secret bob 1.", "Secret bob 2.", "Secret bob 3."):
        assert words in newcomer.dm.text
    assert "that seat only" in await bob.press(party.status, "Take a seat")
    assert "no seat" in await bob.press(card, "Gist bob 3a")


async def test_from_the_revelation_only_a_seats_last_holder_can_take_it(server):
    party = await Party(server, 5).begin()
    first, second = party["cat"], server.add_member("New")
    await party.leave(first)
    await take_a_seat(party, second, "Cat")
    await party.leave(second)
    offer = await first.press(party.lobby, "Take a seat")
    await party.skip_to("The vote")
    assert "last player" in await first.press(offer, "Cat")
    assert "last player" in await server.admin.press(party.lobby, "Take a seat")
    await take_a_seat(party, second, "Cat")
    assert "You are the killer" in second.dm.text and "killer" not in first.dm.text
    assert party.ballot(second).reactions == ["🌷", "🎩", "🎻", "🍎"]

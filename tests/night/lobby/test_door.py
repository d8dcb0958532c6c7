"""Who may come in: removals, locks and watchers."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.refusals import Reason
from tests.night.engine_table import EngineTable, person
from tests.night.party import Party, at_the_floor

KEPT_OUT = "were removed from this game night"
SHUT_OUT = "erased your data during this game night"


async def watch(person, party):
    warning = await person.press(party.lobby, "Watch")
    return await person.press(warning, "Watch anyway") if warning.labels else warning


async def door(party):
    return await party.host.press(await party.controls(), "Door")


async def forget(person):
    await person.press(await person.slash("forgetme"), "Erase")


async def replace(party, player):
    await party.host.choose(await party.controls(), player.name, menu="Replace")


def test_a_lock_stops_newcomers_but_not_someone_who_idled():
    table, watcher, late = EngineTable(4), person(5), person(6)
    table.do(c.Watch(watcher), c.Lock(*table.host, True))
    assert {table.refusal(c.Join(late)), table.refusal(c.Wish(late, "eve"))} == {Reason.LOCKED}
    table.begin().get_ready(1, 2, 3)
    assert e.SeatLeft(4, "dev", e.Departure.IDLE) in table.wait(minutes=12)
    assert table.refusal(c.TakeSeat(watcher, "dev")) is Reason.LOCKED
    assert e.SeatTaken(4, "dev") in table.do(c.TakeSeat(person(4), "dev"))


@pytest.mark.parametrize("erased", [False, True])
async def test_someone_removed_from_a_lobby_stays_out_until_let_back(server, erased):
    party = await Party(server, 2).gather()
    host, troll = party.players
    old_warning = await troll.press(party.lobby, "Watch")
    await host.choose(await host.press(party.lobby, "Settings"), troll.name)
    assert KEPT_OUT in troll.dm.last
    if erased:
        await forget(troll)
    refusal = SHUT_OUT if erased else KEPT_OUT
    assert refusal in await troll.press(party.lobby, "Join")
    assert refusal in await troll.choose(party.lobby, "Bob")
    assert refusal in await troll.choose(party.lobby, "Leave it to chance")
    assert refusal in await troll.press(party.lobby, "Watch")
    assert refusal in await troll.press(old_warning, "Watch anyway")
    assert troll.name not in party.lobby
    if erased:
        return

    menu = await host.press(await host.press(party.lobby, "Settings"), "Door")
    await host.press(menu, "Lock")
    await host.choose(menu, troll.name, menu="Let someone back")
    assert "You're in" in await troll.press(party.lobby, "Join")


@pytest.mark.parametrize("erased", [False, True])
async def test_someone_replaced_has_no_way_back_in(world, server, erased):
    party = await at_the_floor(server, 4)
    troll = party["bob"]
    await troll.slash("night leave", where=party.thread)
    old_seats = (await troll.press(party.lobby, "Take a seat")).snapshot()
    await troll.press(old_seats, "Bob")
    old_card = party.dm(troll, "Round 1 of 5").snapshot()
    old_notebook = (await troll.slash("clues", where=troll.dm)).snapshot()
    await replace(party, troll)
    assert troll.id not in party.thread.member_ids and KEPT_OUT in troll.dm.text
    if erased:
        await forget(troll)
    await world.restart()

    posted = len(party.thread.messages)
    for old in (old_card, old_notebook):
        answers = [await troll.press(old, str(each)) for each in old.buttons if each.enabled]
        assert answers
        assert all("no seat" in each or "not playing or watching" in each for each in answers)
    for command in ("card", "clues", "night status", "night leave", "night end"):
        assert "not at a game night" in await troll.slash(command, where=troll.dm)
    asked = await troll.slash("ask", where=troll.dm, suspect="ann", question="where were you?")
    assert "not at a game night" in asked
    assert "not playing or watching" in await troll.slash("clues")
    refusal = SHUT_OUT if erased else KEPT_OUT
    assert refusal in await troll.press(party.lobby, "Take a seat")
    assert refusal in await troll.press(old_seats, "Bob")
    assert refusal in await troll.press(party.lobby, "Watch")
    assert troll.id not in party.thread.member_ids and len(party.thread.messages) == posted
    if erased:
        return

    await party.host.choose(await door(party), troll.name, menu="Let someone back")
    await troll.press(await troll.press(party.lobby, "Take a seat"), "Bob")
    assert troll.id in party.thread.member_ids


async def test_the_host_sees_watchers_by_name_and_removes_one(server):
    party = await Party(server, 2).begin()
    watcher = server.add_member("Wat")
    await watch(watcher, party)
    assert "Wat" in (await party.controls()).embeds[-1].fields[0].value
    assert "Door" not in (await party.controls(watcher)).labels
    menu = await door(party)
    await party.host.choose(menu, "Wat", menu="Remove")
    assert watcher.id not in party.thread.member_ids and "removed" in watcher.dm.last
    assert KEPT_OUT in await watch(watcher, party)
    await party.host.choose(menu, "Wat", menu="Let someone back")
    assert ["come back" in news for news in watcher.dm.messages] == [False, True]
    await watch(watcher, party)
    assert watcher.id in party.thread.member_ids


async def test_a_solo_inquest_is_locked_until_it_is_opened(server):
    party, stranger = await Party(server, 1).begin(), server.add_member("Stranger")
    assert "locked" in party.lobby
    assert "is locked" in await stranger.press(party.lobby, "Take a seat")
    assert "is locked" in await watch(stranger, party)
    await party.unlock()
    await stranger.press(await stranger.press(party.lobby, "Take a seat"), "Detective")
    assert stranger.id in party.thread.member_ids


async def test_a_running_table_is_told_who_has_seen_its_case(world, server):
    party = await Party(server, 2).begin()
    host, guest = party.players
    elsewhere = world.add_server("Elsewhere")
    solo = await Party(elsewhere, [elsewhere.add_member(guest)]).begin()
    assert "seen this case" not in party.thread.text
    await solo.skip_to("Revelation")
    assert f"**{guest.name}** has seen this case" in party.thread.text
    assert "seen this case" not in solo.thread.text

    await guest.slash("night leave", where=party.thread)
    await guest.slash("night leave", where=party.thread)
    await watch(guest, party)
    assert party.times_said("has seen this case") == 2

    await host.press(await host.slash("night end"), "Yes")
    later = await Party(server, [host]).gather()
    await watch(guest, later)
    assert f"**{guest.name}** has seen this case" in later.lobby
    assert "has seen this case" in (await later.begin()).thread.text


async def test_someone_removed_is_kept_out_of_every_table_that_the_lobby_becomes(server):
    host, troll, *rest = server.add_members(11)
    lobby = await host.slash("night start", case="sample")
    for guest in (troll, *rest):
        await guest.press(lobby, "Join")
    await host.choose(await host.press(lobby, "Settings"), troll.name)
    offer = await host.press(lobby, "Begin")
    await host.press(offer, offer.labels[0])
    tables = [message for message in server.channel.messages if "Watch" in message.labels]
    assert len(tables) == 2
    for table in tables:
        assert KEPT_OUT in await troll.press(table, "Watch")
    await host.choose(await host.press(await host.press(tables[0], "Table"), "Door"), troll.name)
    warning = await troll.press(tables[0], "Watch")
    assert "You can watch" in await troll.press(warning, "Watch anyway")

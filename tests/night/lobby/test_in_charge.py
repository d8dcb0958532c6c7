"""Who has the host's controls."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night.events import ClosingSoon, HostPassed
from bot.engine.night.lobby.splitting import split
from bot.engine.night.refusals import Reason
from bot.engine.night.saved import dump_state
from bot.engine.night.state import TEAM, Pace
from tests.night.engine_table import HOST, MODERATOR, EngineTable, of_kind, person
from tests.night.party import Party

GUEST = 2, False


def called(players=3):
    table = EngineTable(players).plan(hours=2)
    table.wait(hours=2)
    return table


def second_of_two_tables():
    table = EngineTable(10)
    table.game = split(table.game, 2, first_night=1)[1]
    return table.begin()


def lobby_orders(table, by):
    return (
        c.Begin(*by, table.game.case),
        c.SetUp(*by, pace=Pace.POST),
        c.Reschedule(*by, table.now.replace(day=20)),
        c.Replace(*by, HOST),
        c.Lock(*by, True),
        c.End(*by),
    )


@pytest.mark.parametrize("press", [None, c.KeepOpen(HOST), c.Lock(HOST, False, False)])
def test_every_player_is_in_charge_ten_minutes_after_the_call_or_the_hosts_last_press(press):
    table = called()
    if press:
        table.wait(minutes=8)
        table.do(press)
    table.wait(minutes=9, seconds=59)
    table.do(c.KeepOpen(3), c.Watch(person(7)))
    assert {table.refusal(order) for order in lobby_orders(table, GUEST)} == {Reason.NOT_HOST}
    table.wait(seconds=1)
    assert {table.refusal(order) for order in lobby_orders(table, GUEST)} == {None}
    assert {table.refusal(order) for order in lobby_orders(table, (7, False))} == {Reason.NOT_HOST}


def test_a_host_who_waits_and_then_leaves_strands_nobody():
    table = called()
    assert of_kind(HostPassed, table.do(c.KeepOpen(HOST), c.Leave(HOST))) == [HostPassed(2)]
    table.wait(minutes=10)
    assert table.refusal(c.Begin(3, False, table.game.case)) is None


def test_a_host_who_comes_late_has_the_night_back():
    table = called()
    table.wait(minutes=30)
    table.do(c.KeepOpen(HOST))
    assert table.refusal(c.End(*GUEST)) is Reason.NOT_HOST


def test_no_guest_is_in_charge_of_a_lobby_with_no_date_or_before_the_call():
    for table in (EngineTable(3), EngineTable(3).plan(hours=1)):
        table.wait(minutes=45)
        assert table.refusal(c.End(*GUEST)) is Reason.NOT_HOST


def test_whoever_begins_for_a_late_host_hosts_and_the_organiser_keeps_the_controls():
    table = called()
    table.wait(minutes=10)
    assert HostPassed(3) in table.do(c.Begin(3, False, table.game.case))
    refusals = [table.refusal(c.Pause(player, False)) for player in (HOST, 2, 3)]
    assert refusals == [None, Reason.NOT_HOST, None]


@pytest.mark.parametrize("by", [(HOST, False), MODERATOR])
def test_the_organiser_and_moderators_reach_a_table_from_outside(by):
    table = second_of_two_tables()
    host = table.game.host
    assert table.game.person(by[0]) is None and HostPassed(host) in table.events
    table.do(c.Lock(host, False, True), c.Pause(host, False))
    table.do(c.Resume(*by), c.Lock(*by, False), c.Replace(*by, host))
    assert not (table.view.paused or table.view.locked) and host not in table.game.players


def test_an_organiser_whom_a_moderator_removed_cannot_let_themselves_back():
    table = EngineTable(3).begin()
    table.do(c.Replace(*MODERATOR, HOST))
    assert table.refusal(c.LetBack(HOST, False, HOST)) is Reason.NOT_HOST


@pytest.mark.parametrize("as_player", [False, True])
def test_a_host_cannot_put_a_table_out_of_the_organisers_reach(as_player):
    table = second_of_two_tables()
    if as_player:
        seat = table.game.seating[leaver := table.game.players[-1]]
        table.do(c.Leave(leaver), c.TakeSeat(person(HOST), seat), c.Replace(*table.host, HOST))
    else:
        table.do(c.Watch(person(HOST)), c.RemoveWatcher(*table.host, HOST))
    table.do(c.Pause(*table.host))
    assert table.refusal(c.Resume(HOST, False)) is None


def test_an_organiser_is_erased_from_a_table_that_they_never_sat_at():
    table = second_of_two_tables()
    assert '"organiser":1' in dump_state(table.game)
    table.do(c.Forget(HOST))
    assert '"organiser":null' in dump_state(table.game)


@pytest.mark.parametrize(
    "steps_out", [[c.Leave(2)], [c.Watch(person(2))], [c.Watch(person(2)), c.Leave(2)]]
)
def test_a_locked_lobby_takes_back_its_own_players(steps_out):
    table = EngineTable(3)
    table.do(c.Lock(*table.host, True), *steps_out)
    assert table.refusal(c.Join(person(2))) is None
    assert table.refusal(c.Join(person(4))) is Reason.LOCKED
    assert table.begin().refusal(c.TakeSeat(person(2), TEAM)) is None


def test_no_lobby_closes_unwarned_after_downtime():
    table = EngineTable(2)
    table.now = table.now.replace(day=20)
    assert [type(event) for event in table.do(c.Tick(up_since=table.now))] == [ClosingSoon]


async def test_the_controls_of_another_table_are_on_its_card_and_under_night_status(server):
    organiser, *guests = server.add_members(8)
    party = await Party(server, [organiser, *guests]).gather()
    await organiser.press(await organiser.press(party.lobby, "Begin"), "2 tables")
    card, thread = server.channel.find("table 2 of 2"), server.channel.threads[-1]
    (host,) = (guest for guest in guests if guest.id in thread.find("now the host").pings)
    controls = await host.slash("night status", where=thread)
    await host.press(controls, "Pause")
    await host.press(await host.press(controls, "Door"), "Lock")

    which = await organiser.slash("night status")
    await organiser.press(await organiser.press(which, f"{host.name}'s table"), "Resume")
    assert "Paused" not in thread.last
    door = await server.admin.press(await server.admin.press(card, "Table"), "Door")
    assert "is open" in await server.admin.press(door, "Unlock")
    assert not (await server.add_member("Passer-by").press(card, "Table")).labels
    assert not {organiser.id, server.admin.id} & thread.member_ids

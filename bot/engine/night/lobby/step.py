"""What each command does to a lobby."""

from datetime import datetime

from bot.engine.night import commands as c
from bot.engine.night import erasing, people
from bot.engine.night.authority import stands_in_for_host
from bot.engine.night.lobby import beginning, door, joining, schedule, splitting
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Ending, Lobby
from bot.engine.night.turn import AnyTurn, LobbyTurn


def step_lobby(lobby: Lobby, command: c.Command, now: datetime) -> AnyTurn:
    turn = LobbyTurn(lobby, now)
    if isinstance(command, c.Begin | c.Split) and stands_in_for_host(lobby, command.by, now):
        turn.change(host=command.by)  # A table needs a host who is there.
    if isinstance(command, c.Begin):
        return beginning.begin(turn, command.case)
    _apply(turn, command)
    if isinstance(command, c.HostCommand):
        schedule.note_activity(turn, command.by)
    return turn


def _apply(turn: LobbyTurn, command: c.Command) -> None:
    lobby = turn.state
    match command:
        case c.Join(person):
            joining.join(turn, person)
            schedule.note_activity(turn, person.id)
        case c.Wish(person, seat):
            joining.wish(turn, person, seat)
            schedule.note_activity(turn, person.id)
        case c.Watch(person):
            joining.watch(turn, person)
        case c.Leave(player, sure):
            joining.leave(turn, player, sure=sure)
        case c.LeftServer(person):
            joining.leave(turn, person)
        case c.Replace(by, moderator, player):
            people.require_replaceable(lobby, player)
            joining.leave(turn, player)
            if player != by:
                door.bar(turn, player, by_moderator=moderator)
        case c.LeaveOut(busy, tables):
            joining.leave_out(turn, busy, tables)
        case c.Forget(player):
            erasing.shut_out(turn, command)
            if player in lobby.players and not lobby.is_over:
                joining.leave(turn, player)
            erasing.erase_person(turn, player)
        case c.SetUp(by, _, case, pace):
            joining.set_up(turn, case or lobby.case, pace or lobby.pace, by)
        case c.Reschedule(by, _, at, zone):
            schedule.reschedule(turn, at, zone, by)
        case c.Split(tables=tables, night=night):
            turn.state = splitting.split(lobby, tables, night)[0]
        case c.KeepOpen(player):
            require(player in lobby.players, Reason.NOT_SEATED)
            schedule.note_activity(turn, player)
        case c.WasActive(person):
            if person in lobby.players:
                schedule.note_activity(turn, person)
        case c.Tick():
            schedule.tick(turn)
        case c.Delayed(lost):
            schedule.give_back(turn, lost)
        case c.LobbyRefused(channel_gone, was_shown):
            # A planned lobby keeps nobody from playing, so it waits for a permission to come back.
            if channel_gone or not (lobby.plan and was_shown):
                turn.close(Ending.NO_THREAD)
        case _ if isinstance(command, c.Shared):
            people.apply(turn, command)
        case _:
            raise Refused(Reason.NOT_BEGUN)

"""Time passing: nudges, limits, pauses and nights that were walked away from."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine.night.events import Departure, Nudged, Paused, Resumed
from bot.engine.night.lobby import schedule
from bot.engine.night.play import ballots, flow, questions, seats, seen
from bot.engine.night.state import AT_THE_POLL, OVER, TEAM, Ending, Game, Phase
from bot.engine.night.timing.paces import LONGEST_PAUSE, TIMINGS
from bot.engine.night.turn import Turn

_NOT_WORTH_SAVING = timedelta(seconds=15)


def next_due(game: Game) -> datetime | None:
    """When a `Tick` will next do something. Every night that is not over has such a time."""
    if game.phase in OVER:
        return None
    if game.phase is Phase.LOBBY:
        return schedule.next_due(game)
    clock = game.clock
    times = [_abandoned_at(game)]
    if not game.paused:
        nudge = clock.nudge_ends if clock.nudged else clock.nudge_at
        times += filter(None, (clock.deadline, nudge, *(q.due for q in game.pending)))
    return min(times)


def tick(turn: Turn, up_since: datetime | None) -> None:
    def due(time: datetime | None) -> bool:
        return time is not None and time <= turn.now

    def missed(time: datetime | None) -> bool:
        return time is not None and up_since is not None and time < up_since

    if turn.game.phase is Phase.LOBBY:
        schedule.tick(turn)
        return
    spare_lone_player(turn)  # An earlier release may have left them a deadline.
    if missed(_abandoned_at(turn.game)):
        turn.set_clock(last_move=turn.now)  # The silence may have been the bot's.
    if due(_abandoned_at(turn.game)):
        _abandon(turn)
        return
    if turn.game.paused:
        return

    for question in turn.game.pending:
        if due(question.due):
            questions.referee(turn, question.number)

    clock = turn.game.clock
    if due(clock.nudge_ends):
        if missed(clock.nudge_ends):
            turn.set_clock(nudged=(), nudge_ends=None, nudge_at=turn.now)
        else:
            _give_up_on(turn, clock.nudged)
    if turn.game.paused:
        return

    clock, phase = turn.game.clock, turn.game.phase
    if due(clock.deadline):
        if missed(clock.deadline) and phase in (Phase.SEEDING, Phase.COUNTING):
            turn.wind_clock()
            return
        if phase is Phase.VOTING:
            turn.change(close_missed=missed(clock.deadline))
        flow.move_on(turn)
    elif not clock.nudged and due(clock.nudge_at):
        _nudge(turn)


def heard_from(turn: Turn, player: int) -> None:
    """A player did something, so they are not idle and the table is not quiet."""
    schedule.note_press(turn, player)
    seen.took_part(turn, player)
    clock = turn.game.clock
    nudged = tuple(other for other in clock.nudged if other != player)
    turn.set_clock(
        last_move=turn.now,
        nudge_at=turn.out_of_patience() or clock.nudge_at,
        nudged=nudged,
        nudge_ends=clock.nudge_ends if nudged else None,
    )


def present(turn: Turn, person: int, *, spoke: bool) -> None:
    """Talk among the others does not put off the nudge for someone whom they are waiting for."""
    game, clock = turn.game, turn.game.clock
    if person not in game.players:
        return
    seen.took_part(turn, person)
    schedule.note_press(turn, person)
    if clock.dozing and spoke:
        resume(turn)
    awaited = person in game.waiting_for()
    if awaited and game.phase in turn.timing.warning and person not in clock.present:
        turn.set_clock(present=(*clock.present, person))
    patience = turn.out_of_patience()
    running_out = patience and (not clock.nudge_at or patience - clock.nudge_at > _NOT_WORTH_SAVING)
    if person in clock.nudged or (awaited and running_out):
        heard_from(turn, person)
    elif turn.now - clock.last_move > _NOT_WORTH_SAVING:
        turn.set_clock(last_move=turn.now)


def spare_lone_player(turn: Turn) -> None:
    """No clock runs for one, but for the countdown that their own vote starts."""
    game = turn.game
    if not game.alone or game.phase in (Phase.SEEDING, Phase.COUNTING):
        return
    turn.set_clock(nudge_at=None, nudged=(), nudge_ends=None)
    ballot = game.ballot(game.players[0])
    if game.phase not in AT_THE_POLL or not (ballot and ballot.choice):
        turn.set_clock(deadline=None)
    elif not game.paused:
        ballots.count_down(turn)


def pause(turn: Turn, *, dozing: bool = False) -> None:
    turn.set_clock(paused_at=turn.now, dozing=dozing, nudged=(), nudge_ends=None)
    turn.tell(Paused())


def resume(turn: Turn) -> None:
    clock = turn.game.clock
    assert clock.paused_at is not None
    lost = turn.now - clock.paused_at

    def later(time: datetime | None) -> datetime | None:
        return time + lost if time else None

    turn.change(questions=tuple(replace(q, due=later(q.due)) for q in turn.game.questions))
    turn.set_clock(
        paused_at=None,
        dozing=False,
        round_began=turn.now if clock.dozing else clock.round_began + lost,
        deadline=later(clock.deadline),
        floor_opened=later(clock.floor_opened),
        nudge_at=turn.out_of_patience() or later(clock.nudge_at),
    )
    if clock.dozing:
        turn.wind_clock()
    turn.tell(Resumed())


def _nudge(turn: Turn) -> None:
    game = turn.game
    awaited = tuple(player for player in game.waiting_for() if player not in game.clock.present)
    if game.phase is Phase.VOTING:  # Anyone may abstain, but not for teammates who have no ballot.
        has_teammates = len(game.holders(TEAM)) > 1
        awaited = tuple(voter for voter in awaited if voter == game.lead and has_teammates)
    turn.set_clock(nudge_at=None)
    if awaited:
        until = game.clock.deadline or turn.now + turn.timing.grace
        turn.set_clock(nudged=awaited, nudge_ends=until)
        turn.tell(Nudged(awaited, until))


def _give_up_on(turn: Turn, idle: tuple[int, ...]) -> None:
    if _looks_like_a_break(turn.game, idle):  # Stand-ins would only play to an empty room.
        turn.set_clock(has_dozed=True)
        pause(turn, dozing=True)
        return
    for player in idle:
        seats.unseat(turn, player, Departure.IDLE)
    turn.set_clock(nudged=(), nudge_ends=None, nudge_at=turn.out_of_patience())
    if turn.game.phase is Phase.VOTING:  # The team's new lead has only now got the ballot.
        turn.wind_clock()


def _looks_like_a_break(game: Game, idle: tuple[int, ...]) -> bool:
    """Those who owe nothing are not nudged, so most seats count as all, but once a phase."""
    most_seats = len(idle) > max(1, len(game.voters) / 2)
    return set(idle) >= set(game.players) or (most_seats and not game.clock.has_dozed)


def _abandon(turn: Turn) -> None:
    game = turn.game
    if game.phase is Phase.VOTING and not game.paused and any(b.choice for b in game.ballots):
        turn.set_clock(last_move=turn.now)
        flow.move_on(turn)  # Those who did vote are owed the count.
    else:
        turn.close(Ending.ABANDONED)


def _abandoned_at(game: Game) -> datetime:
    if game.alone or (game.paused and not game.clock.dozing):
        return game.clock.last_move + LONGEST_PAUSE
    return game.clock.last_move + TIMINGS[game.pace].abandoned

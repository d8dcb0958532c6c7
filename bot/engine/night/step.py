"""The one way that a night changes: `step`."""

from datetime import datetime

from bot.engine.night import commands as c
from bot.engine.night import reports
from bot.engine.night.authority import is_in_charge, stands_in_for_host
from bot.engine.night.events import Event, MovedOn, SettingsChanged
from bot.engine.night.lobby import door, joining, schedule, splitting
from bot.engine.night.play import ballots, erasing, finale, flow, questions, rounds, seats, seen
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import IN_ROUND, OVER, Ending, Game, Phase
from bot.engine.night.timing import deadlines, delays
from bot.engine.night.turn import Turn


def step(game: Game, command: c.Command, now: datetime) -> tuple[Game, tuple[Event, ...]]:
    """The game after a command, and what happened on the way. Raises `Refused`."""
    outlasts_the_night = isinstance(command, c.Forget | c.FoundInThread)
    require(game.phase not in OVER or outlasts_the_night, Reason.NIGHT_OVER)
    turn = Turn(game, now)
    match command:
        case c.PlayerMove():
            _play(turn, command)
        case c.Order():
            _obey(turn, command)
        case c.Tick(up_since):
            deadlines.tick(turn, up_since)
        case c.Delayed(lost, post_lost):
            delays.make_up_for(turn, lost)
            if post_lost:
                delays.withdraw_nudge(turn)
        case c.Present(person, spoke):
            deadlines.present(turn, person, spoke=spoke)
        case c.Excuse(people, tables):
            joining.excuse(turn, people, tables)
        case c.KeepOpen(player):
            require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
            require(player in game.players, Reason.NOT_SEATED)
            deadlines.heard_from(turn, player)
        case _ if isinstance(command, c.Report):
            reports.act_on(turn, command)
        case c.Accuse() | c.Retract() | c.BallotSeeded() | c.BallotRead():
            _poll(turn, command)
        case _:
            _seat(turn, command)
    if game.alone and len(turn.game.players) > 1:
        turn.wind_clock()
    flow.settle(turn)
    deadlines.spare_lone_player(turn)
    return turn.game, tuple(turn.events)


def _seat(turn: Turn, command: c.Seating) -> None:
    match command:
        case c.Join(person):
            joining.join(turn, person)
            deadlines.heard_from(turn, person.id)
        case c.Wish(person, seat):
            joining.wish(turn, person, seat)
            deadlines.heard_from(turn, person.id)
        case c.TakeSeat(person, seat):
            seats.take(turn, person, seat)
            deadlines.heard_from(turn, person.id)
        case c.Watch(person):
            seats.watch(turn, person)
        case c.Leave(player, sure):
            require(sure or not seats.is_last(turn.game, player), Reason.ENDS_THE_NIGHT)
            seats.leave(turn, player)
        case c.GiveUpSeat(player):
            require(player in turn.game.players, Reason.SEAT_GIVEN_UP)
            _seat(turn, c.Leave(player, sure=False))
        case c.Forget(player, marker, cases):
            erasing.forget(turn, player, marker, cases)
        case c.Rename(person, name, username):
            seats.rename(turn, person, name, username)
        case c.SawElsewhere(person, case):
            seen.saw_elsewhere(turn, person, case)


def _play(turn: Turn, move: c.PlayerMove) -> None:
    game = turn.game
    require(move.player in game.players, Reason.NOT_SEATED)
    require(game.phase is not Phase.LOBBY, Reason.NOT_BEGUN)
    if isinstance(move, c.RoundMove):
        require(move.round == game.round and game.phase in IN_ROUND, Reason.ROUND_OVER)
    if game.clock.dozing:
        deadlines.resume(turn)
    require(not turn.game.paused, Reason.PAUSED)
    deadlines.heard_from(turn, move.player)
    match move:
        case c.Ready(player):
            rounds.ready(turn, player)
        case c.OpenRound(player):
            rounds.open_round(turn, player)
        case c.Share(player, _, suspect, statement, own_words):
            rounds.share(turn, player, suspect, statement, own_words=own_words)
        case c.Finish(player, _, own_words):
            rounds.finish(turn, player, own_words=own_words)
        case c.CallOn(_, _, suspect, left):
            rounds.call_on(turn, suspect, left)
        case c.FaceDown(player):
            rounds.face_down(turn, player)
        case c.NoMoreQuestions(player):
            rounds.no_more_questions(turn, player)
        case c.Reveal(player, _, suspect):
            rounds.take_as_opened(turn)
            questions.reveal(turn, player, suspect)
        case c.Ask(player, suspect, text):
            questions.ask(turn, player, suspect, text)
        case c.PutLead(player, _, lead):
            questions.put_lead(turn, player, lead)
        case c.Answer(player, question, reveal):
            questions.answer(turn, player, question, reveal)
        case c.ReadyToPresent(player):
            finale.ready(turn, player)
        case c.DonePresenting(player):
            finale.done_presenting(turn, player)


def _poll(turn: Turn, command: c.Polling) -> None:
    # A pause does not stop these: a reaction cannot be handed back.
    match command:
        case c.Accuse(player, suspect, by_button):
            ballots.accuse(turn, player, suspect, by_button)
            deadlines.heard_from(turn, player)
        case c.Retract(player, suspect):
            ballots.retract(turn, player, suspect)
        case c.BallotSeeded(player):
            ballots.seeded(turn, player)
        case c.BallotRead(player, standing, beat):
            ballots.read(turn, player, standing, beat)


def _obey(turn: Turn, order: c.Order) -> None:
    game = turn.game
    waking = isinstance(order, c.Resume) and game.clock.dozing and order.by in game.players
    in_charge = is_in_charge(game, order.by, turn.now, moderator=order.moderator)
    require(in_charge or waking, Reason.NOT_HOST)
    if isinstance(order, c.Begin | c.Split) and stands_in_for_host(game, order.by, turn.now):
        turn.change(host=order.by)  # A table needs a host who is there.
    if isinstance(order, c.Pause | c.MoveOn):
        require(game.phase is not Phase.LOBBY, Reason.NOT_BEGUN)
        require(not game.paused, Reason.PAUSED)
    deadlines.heard_from(turn, order.by)
    match order:
        case c.SetUp(case=case, pace=pace):
            joining.set_up(turn, case, pace)
            if (turn.game.case.id, turn.game.pace) != (game.case.id, game.pace):
                turn.tell(SettingsChanged(order.by))
        case c.Reschedule(at=at, zone=zone):
            schedule.reschedule(turn, at, zone, order.by)
        case c.Split(tables=tables, night=night):
            turn.game = splitting.split(turn.game, tables, night)[0]
        case c.Begin(case=case):
            joining.begin(turn, case)
        case c.Pause():
            deadlines.pause(turn)
        case c.Resume():
            require(game.paused, Reason.NOT_PAUSED)
            deadlines.resume(turn)
        case c.MoveOn(beat=beat, sure=sure):
            require(beat == game.beat, Reason.MOVED_ON)
            require(sure or not ballots.are_awaited(game), Reason.ENDS_THE_NIGHT)
            turn.tell(MovedOn())
            flow.move_on(turn)
        case c.Replace(player=player):
            require(player in game.players, Reason.NO_SUCH_PLAYER)
            require(len(game.players) > 1, Reason.LAST_PLAYER)
            seats.remove(turn, player, by=order.by)
        case c.RemoveWatcher(person=person):
            door.remove_watcher(turn, person)
        case c.LetBack(person=person):
            door.let_back(turn, person)
        case c.Lock(locked=locked):
            turn.change(locked=locked)
        case c.End():
            turn.close(Ending.CALLED_OFF, order.by)

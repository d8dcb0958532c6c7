"""What each command does to a game."""

from datetime import datetime

from bot.engine.night import commands as c
from bot.engine.night import erasing, people, phases
from bot.engine.night.events import MovedOn
from bot.engine.night.inquest import confrontations, proof
from bot.engine.night.lobby import door
from bot.engine.night.play import ballots, finale, flow, questions, rounds, seats, seen
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import IN_ROUND, Game, PauseCause
from bot.engine.night.timing import deadlines, nudges, pauses
from bot.engine.night.turn import GameTurn


def step_game(game: Game, command: c.Command, now: datetime) -> GameTurn:
    turn = GameTurn(game, now)
    if isinstance(command, c.HostCommand):
        nudges.note_move(turn, command.by)
    _apply(turn, command)
    if game.alone and len(turn.state.players) > 1:
        turn.restart_phase_clocks()
    flow.advance(turn)
    nudges.drop_those_not_awaited(turn)
    deadlines.stop_clocks_if_alone(turn)
    if turn.state.is_over and seen.is_used_up(turn.state):
        seen.dismiss_those_who_never_came(turn)
    return turn


def _apply(turn: GameTurn, command: c.Command) -> None:
    game = turn.state
    match command:
        case c.PlayerMove():
            _play(turn, command)
        case _ if isinstance(command, c.Voting):
            _vote(turn, command)
        case c.Tick(up_since):
            deadlines.tick(turn, up_since)
        case c.WasActive(person, spoke):
            nudges.note_presence(turn, person, spoke=spoke)
        case c.Delayed(lost, post_lost):
            pauses.give_back(turn, lost)
            if post_lost:
                nudges.withdraw(turn)
        case c.Pause():
            require(not game.paused, Reason.PAUSED)
            pauses.pause(turn, PauseCause.ORDERED)
        case c.Resume():
            require(game.paused, Reason.NOT_PAUSED)
            pauses.resume(turn)
        case c.MoveOn(phase_id=phase_id, sure=sure):
            require(not game.paused, Reason.PAUSED)
            require(phase_id == game.phase_id, Reason.MOVED_ON)
            require(sure or not ballots.are_awaited(game), Reason.ENDS_THE_NIGHT)
            turn.emit(MovedOn())
            flow.move_on(turn)
        case _ if isinstance(command, c.Shared):
            people.apply(turn, command)
        case _:
            _come_or_go(turn, command)


def _come_or_go(turn: GameTurn, command: c.Command) -> None:
    game = turn.state
    match command:
        case c.TakeSeat(person, seat):
            seats.take(turn, person, seat)
            nudges.note_move(turn, person.id)
        case c.Watch(person):
            seats.watch(turn, person)
        case c.Leave(player, sure):
            seats.leave(turn, player, sure=sure)
        case c.GiveUpSeat(player):
            require(player in game.players, Reason.SEAT_GIVEN_UP)
            seats.leave(turn, player, sure=False)
        case c.LeftServer(person):
            if person in game.players:
                seats.leave(turn, person)  # They give up their seat, and then stop watching.
            seats.leave(turn, person)
        case c.Replace(by, moderator, player):
            seats.replace_player(turn, player, by, by_moderator=moderator)
        case c.Forget(player):
            erasing.shut_out(turn, command)
            erasing.erase_from_game(turn, player)
        case c.Join(person):
            require(person.id not in game.players, Reason.ALREADY_SEATED)
            door.require_open(game, person.id, to_play=True)
            raise Refused(Reason.ALREADY_BEGUN)
        case _:
            raise Refused(Reason.ALREADY_BEGUN)


def _play(turn: GameTurn, move: c.PlayerMove) -> None:
    game = turn.state
    require(move.player in game.players, Reason.NOT_SEATED)
    if isinstance(move, c.RoundMove):
        require(move.round == game.round and game.phase in IN_ROUND, Reason.ROUND_OVER)
    if game.table_away:
        pauses.resume(turn)
    require(not turn.state.paused, Reason.PAUSED)
    phases.require_taken(game, type(move))
    nudges.note_move(turn, move.player)
    match move:
        case c.Ready(player):
            rounds.ready(turn, player)
        case c.OpenRound(player):
            rounds.open_round(turn, player)
        case c.Share(player, _, suspect, statement, own_words):
            rounds.share(turn, player, suspect, statement, own_words=own_words)
        case c.Finish(player, _, own_words):
            rounds.finish(turn, player, own_words=own_words)
        case c.CallOn(_, _, suspect, statements):
            rounds.call_on(turn, suspect, statements)
        case c.HearEveryone():
            rounds.hear_everyone(turn)
        case c.Confront():
            confrontations.confront(turn, move)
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


def _vote(turn: GameTurn, command: c.Voting) -> None:
    """A pause does not stop these: a reaction cannot be handed back."""
    require(command.player in turn.state.players, Reason.NOT_SEATED)
    phases.require_taken(turn.state, type(command))
    require(command.player in turn.state.voters, Reason.NOT_LEAD)
    match command:
        case c.Accuse(player, suspect, by_button):
            ballots.accuse(turn, player, suspect, by_button)
            nudges.note_move(turn, player)
        case c.Retract(player, suspect):
            ballots.retract(turn, player, suspect)
        case c.OfferProof(player, key):
            proof.offer(turn, player, key)
        case c.TakeBackProof(player, key):
            proof.take_back(turn, player, key)
        case c.RestCase(player):
            proof.rest(turn, player)
        case c.BallotSent(player):
            turn.mark_done(player)
        case c.BallotRead(player, standing, phase_id):
            ballots.read(turn, player, standing, phase_id)

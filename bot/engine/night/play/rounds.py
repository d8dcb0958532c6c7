"""The five rounds: reading, the opening, sharing Statements and the last call."""

from bot.engine.casebook.case import ROUNDS
from bot.engine.casebook.record import Line
from bot.engine.night.events import DetectiveSpoke
from bot.engine.night.phases import require_round_opened
from bot.engine.night.play import questions
from bot.engine.night.play.testimony import testify
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import TEAM, Game, Pace, Phase, Table
from bot.engine.night.timing.clock import has_run_out
from bot.engine.night.turn import GameTurn


def ready(turn: GameTurn, player: int) -> None:
    game = turn.state
    require(game.seating[player] != TEAM, Reason.NOTHING_TO_DO)
    require(player not in game.done, Reason.ALREADY_DONE)
    turn.mark_done(player)


def start(turn: GameTurn) -> None:
    """Everyone has read their card."""
    game = turn.state
    if game.table is Table.FOUR:
        _say_the_rest(turn, game.case.left_out)
        if game.star == game.case.left_out:
            turn.enter(Phase.TALK)
            return
    turn.enter(Phase.OPENING)


def open_round(turn: GameTurn, player: int) -> None:
    require(player == turn.state.lead, Reason.NOT_LEAD)
    open_floor(turn)


def open_floor(turn: GameTurn, *, own_words: bool = False) -> None:
    game = turn.state
    if game.has_team:
        turn.emit(DetectiveSpoke(game.case.detective.rounds[game.round - 1].opening))
    else:
        testify(turn, Line(game.star, 0), own_words=own_words)
    turn.enter(Phase.TALK)


def take_as_opened(turn: GameTurn) -> None:
    """A table that talks aloud opens its rounds unheard. The star still marks their own words."""
    game = turn.state
    if game.phase is not Phase.OPENING or game.pace is not Pace.UNTIMED:
        return
    if game.has_team:
        open_floor(turn)
    else:
        turn.enter(Phase.TALK)


def share(turn: GameTurn, player: int, suspect: str, statement: int, *, own_words: bool) -> None:
    game = turn.state
    require(game.seating[player] == suspect != TEAM, Reason.NOT_YOUR_CARD)
    require(statement in game.unsaid(suspect), Reason.ALREADY_SHARED)
    if game.phase is Phase.OPENING and not game.has_team and suspect == game.star:
        require(statement == 0, Reason.FIRST_STATEMENT_OPENS)
        open_floor(turn, own_words=own_words)
    else:
        require_round_opened(game)
        testify(turn, Line(suspect, statement), own_words=own_words)
    for stand_in in game.playable:
        if game.holder(stand_in) is None and (unsaid := game.unsaid(stand_in)):
            testify(turn, Line(stand_in, unsaid[0]))


def finish(turn: GameTurn, player: int, *, own_words: bool) -> None:
    seat = turn.state.seating[player]
    require(seat != TEAM, Reason.NOT_YOUR_CARD)
    if own_words:
        take_as_opened(turn)
    for statement in turn.state.unsaid(seat):
        share(turn, player, seat, statement, own_words=own_words)
    face_down(turn, player)


def call_on(turn: GameTurn, suspect: str, statements: int | None) -> None:
    game = turn.state
    require(game.is_inquest, Reason.NOT_YOUR_CARD)
    require(suspect in game.accusable, Reason.NO_SUCH_SUSPECT)
    require(unsaid := game.unsaid(suspect), Reason.NOTHING_MORE_TO_SAY)
    for statement in unsaid[:statements]:
        testify(turn, Line(suspect, statement))


def hear_everyone(turn: GameTurn) -> None:
    game = turn.state
    require(game.is_inquest, Reason.NOT_YOUR_CARD)
    require(any(map(game.unsaid, game.accusable)), Reason.NOTHING_MORE_TO_SAY)
    for suspect in game.accusable:
        _say_the_rest(turn, suspect)


def face_down(turn: GameTurn, player: int) -> None:
    game = turn.state
    seat = game.seating[player]
    require(seat != TEAM, Reason.NOT_YOUR_CARD)
    require(not game.unsaid(seat), Reason.STATEMENTS_LEFT)
    require(player not in game.done, Reason.ALREADY_DONE)
    _require_no_question_owed(game, seat)
    turn.mark_done(player)


def no_more_questions(turn: GameTurn, player: int) -> None:
    game = turn.state
    if game.phase is Phase.TALK:
        all_said = not any(game.unsaid(suspect) for suspect in game.accusable)
        require(game.is_inquest and all_said, Reason.STATEMENTS_LEFT)
        last_call(turn)
    require(player not in turn.state.done, Reason.ALREADY_DONE)
    _require_no_question_owed(game, game.seating[player])
    turn.mark_done(player)


def close_floor(turn: GameTurn) -> None:
    """Every card is down. A last call comes only if a Secret could be lost to haste."""
    game = turn.state
    was_brief = not has_run_out(game.clocks.floor, turn.now)
    if was_brief or game.pending or any(game.unsaid(suspect) for suspect in game.accusable):
        last_call(turn)
    else:
        end(turn)


def last_call(turn: GameTurn) -> None:
    for suspect in turn.state.case.suspects:
        _say_the_rest(turn, suspect.id)
    turn.enter(Phase.LAST_CALL)


def end(turn: GameTurn) -> None:
    for question in turn.state.pending:
        questions.referee(turn, question.number)
    # Only the questions that were turned down are needed again, for the recap.
    turn.change(questions=tuple(q for q in turn.state.questions if q.turned_down))
    if turn.state.round < ROUNDS:
        turn.change(record=(*turn.state.record, ()))
        turn.enter(Phase.READING)
    else:
        turn.enter(Phase.REVELATION)
        if turn.state.is_inquest:
            turn.emit(DetectiveSpoke(turn.state.case.detective.closing))


def _say_the_rest(turn: GameTurn, suspect: str) -> None:
    for statement in turn.state.unsaid(suspect):
        testify(turn, Line(suspect, statement))


def _require_no_question_owed(game: Game, seat: str) -> None:
    require(all(question.suspect != seat for question in game.pending), Reason.ANSWER_FIRST)

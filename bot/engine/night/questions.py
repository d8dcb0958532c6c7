"""Questions on the record, and the Secrets that they bring out."""

from dataclasses import replace

from bot.engine.night.events import Asked, TurnedDown
from bot.engine.night.referee import Match, is_list, judge
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import ON_THE_FLOOR, TEAM, Game, Line, Phase, Question, Table
from bot.engine.night.testimony import testify
from bot.engine.night.turn import Turn

LONGEST_QUESTION = 300
QUESTIONS_EACH = 3
QUESTIONS_EACH_IN_AN_INQUEST = 6


def require_open_floor(game: Game) -> None:
    require(game.phase is not Phase.READING, Reason.NOT_ALL_READY)
    opener = Reason.DETECTIVE_OPENS if game.has_team else Reason.STAR_OPENS
    require(game.phase is not Phase.OPENING, opener)
    require(game.phase in ON_THE_FLOOR, Reason.QUESTIONS_OVER)


def questions_left(game: Game, asker: int, suspect: str) -> int:
    allowed = QUESTIONS_EACH_IN_AN_INQUEST if game.table is Table.INQUEST else QUESTIONS_EACH
    put = (game.round, asker, suspect)
    return allowed - sum((q.round, q.asker, q.suspect) == put for q in game.questions)


def require_may_ask(game: Game, asker: int, suspect: str) -> None:
    require_open_floor(game)
    require(any(known.id == suspect for known in game.case.suspects), Reason.NO_SUCH_SUSPECT)
    require(game.seating[asker] != suspect, Reason.ASKING_YOURSELF)
    require(not game.exposed(suspect), Reason.SECRET_OUT)
    require(all(question.asker != asker for question in game.pending), Reason.QUESTION_PENDING)
    require(questions_left(game, asker, suspect) > 0, Reason.OUT_OF_QUESTIONS)


def ask(turn: Turn, asker: int, suspect: str, text: str) -> None:
    game = turn.game
    text = " ".join(text.split())
    require_may_ask(game, asker, suspect)
    require(text, Reason.EMPTY_QUESTION)
    require(len(text) <= LONGEST_QUESTION, Reason.QUESTION_TOO_LONG)

    holder = game.holder(suspect)
    names = game.case.names
    wordy = is_list(text, names)
    require(holder is not None or not wordy, Reason.ASK_SHORTER)
    secret = game.card(suspect).secret
    match = Match.NONE
    if secret and not wordy:
        match = judge(
            text, topic=secret.topic, keywords=secret.keywords, loose=secret.loose, names=names
        )

    number = game.asked + 1
    due = turn.now + turn.timing.answer if turn.timing.answer else None
    question = Question(number, game.round, asker, suspect, text, match is not Match.NONE, due=due)
    turn.change(questions=(*game.questions, question), asked=number)
    put_to = None if match is Match.SURE else holder
    turn.tell(Asked(number, asker, suspect, text, put_to))
    if put_to is None:
        referee(turn, number)


def answer(turn: Turn, player: int, number: int, reveal_it: bool) -> None:
    game = turn.game
    question = next((q for q in game.pending if q.number == number), None)
    require(question, Reason.ALREADY_ANSWERED)
    assert question is not None
    require(game.seating[player] == question.suspect, Reason.NOT_YOUR_CARD)
    if reveal_it:
        require(game.card(question.suspect).secret, Reason.NO_SECRET)
        _expose(turn, question.suspect)
    else:
        _turn_down(turn, question, deflection=None)


def reveal(turn: Turn, player: int, suspect: str) -> None:
    """For a question that was put in table talk."""
    game = turn.game
    require(game.seating[player] == suspect != TEAM, Reason.NOT_YOUR_CARD)
    require_open_floor(game)
    require(not game.exposed(suspect), Reason.SECRET_OUT)
    require(game.card(suspect).secret, Reason.NO_SECRET)
    _expose(turn, suspect)


def referee(turn: Turn, number: int) -> None:
    """Settle a question as the bot would for a suspect whom it voices."""
    game = turn.game
    question = next((q for q in game.pending if q.number == number), None)
    if question is None:  # An earlier question has just brought the Secret out.
        return
    if question.close:
        _expose(turn, question.suspect)
        return
    lines = game.case.suspect(question.suspect).deflections
    used = sum(q.turned_down and q.suspect == question.suspect for q in game.questions)
    _turn_down(turn, question, lines[(game.seed + used) % len(lines)] if lines else None)


def _expose(turn: Turn, suspect: str) -> None:
    turn.change(
        questions=tuple(
            replace(q, pending=False, due=None) if q.pending and q.suspect == suspect else q
            for q in turn.game.questions
        )
    )
    testify(turn, Line(suspect, None))


def _turn_down(turn: Turn, question: Question, deflection: str | None) -> None:
    settled = replace(question, pending=False, turned_down=True, due=None)
    turn.change(questions=tuple(settled if q is question else q for q in turn.game.questions))
    turn.tell(TurnedDown(question.asker, question.suspect, deflection))

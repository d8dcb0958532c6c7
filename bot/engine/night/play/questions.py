"""Questions on the record, and the Secrets and answers that they bring out."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.casebook.record import Line, key_of
from bot.engine.names import visible
from bot.engine.night.commands import Ask
from bot.engine.night.events import Answered, Asked, PutOff, Replied, TurnedDown
from bot.engine.night.inquest.confrontations import crack
from bot.engine.night.inquest.credit import Find
from bot.engine.night.phases import require_round_opened, require_taken
from bot.engine.night.play.testimony import put_on_record, testify, testimony_of
from bot.engine.night.referee.leads import addressee
from bot.engine.night.referee.matching import Match
from bot.engine.night.referee.replies import Reply, deflection
from bot.engine.night.referee.ruling import Ruling, rule, rule_on_lead
from bot.engine.night.referee.suggestions import suggestions
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import FLOOR_OPEN, TEAM, Game, Question
from bot.engine.night.turn import GameTurn

LONGEST_QUESTION = 300
LONGEST_SUGGESTION = 100
QUESTIONS_EACH = 3
QUESTIONS_EACH_IN_AN_INQUEST = 6


class Receipt(NamedTuple):
    """What the asker is told of the question that they have just put."""

    drew_secret: bool
    caught_lie: bool
    left: int | None
    """How many more they may put to that suspect this round. None if it ended the round."""


def receipt(before: Game, after: Game, asker: int, suspect: str) -> Receipt:
    secret = Line(suspect, None)
    rounds = zip(before.record, after.record, strict=False)
    drew_secret = any(secret in now and secret not in was for was, now in rounds)
    goes_on = after.round == before.round and after.phase in FLOOR_OPEN
    left = questions_left(after, asker, suspect) if goes_on else None
    return Receipt(drew_secret, after.cracks != before.cracks, left)


def questions_left(game: Game, asker: int, suspect: str) -> int:
    allowed = QUESTIONS_EACH_IN_AN_INQUEST if game.is_inquest else QUESTIONS_EACH
    return allowed - game.put_by(asker).count(suspect)


def suggested(game: Game, suspect: str, typed: str = "") -> list[str]:
    """None for a suspect whom a player voices, as they need no set questions."""
    is_voiced = any(s.id == suspect for s in game.case.suspects) and not game.holder(suspect)
    offered = suggestions(game.heard, suspect, typed) if is_voiced else []
    return [question for question in offered if len(question) <= LONGEST_SUGGESTION]


def require_may_ask(game: Game, asker: int, suspect: str | None) -> None:
    """Every refusal that does not depend on the words. With no suspect, those that hold for all."""
    require(not game.paused or game.table_away, Reason.PAUSED)
    require_taken(game, Ask)
    require(all(question.asker != asker for question in game.pending), Reason.QUESTION_PENDING)
    if suspect is not None:
        require(any(known.id == suspect for known in game.case.suspects), Reason.NO_SUCH_SUSPECT)
        require(game.seating[asker] != suspect, Reason.ASKING_YOURSELF)
        require(questions_left(game, asker, suspect) > 0, Reason.OUT_OF_QUESTIONS)


def ask(turn: GameTurn, asker: int, suspect: str, text: str) -> None:
    game = turn.state
    text = " ".join(text.split())
    require_may_ask(game, asker, suspect)
    require(visible(text), Reason.EMPTY_QUESTION)
    require(len(text) <= LONGEST_QUESTION, Reason.QUESTION_TOO_LONG)

    ruling = _rule(game, suspect, text)
    require(not ruling.is_list, Reason.LIST_OF_NOUNS)
    _put(turn, asker, suspect, text, ruling)


def put_lead(turn: GameTurn, asker: int, index: int) -> None:
    """Ask a lead's own words of the suspect whom it names."""
    game = turn.state
    leads = game.case.detective.rounds[game.round - 1].leads
    require(game.seating[asker] == TEAM and 0 <= index < len(leads), Reason.NOT_YOUR_CARD)
    lead = leads[index]
    suspect = addressee(game.case, lead.text) or ""
    require(all((q.round, q.lead) != (game.round, index) for q in game.questions), Reason.LEAD_PUT)
    require_may_ask(game, asker, suspect)
    _put(turn, asker, suspect, lead.text, _rule(game, suspect, lead.text, index), index)


def _put(
    turn: GameTurn, asker: int, suspect: str, text: str, ruling: Ruling, lead: int | None = None
) -> None:
    game = turn.state
    number, holder = game.asked + 1, game.holder(suspect)
    clock = turn.new_clock(turn.timing.answer)
    question = Question(
        number, game.round, asker, suspect, text, bool(ruling.match), clock=clock, lead=lead
    )
    turn.change(questions=(*game.questions, question), asked=number)
    asked = Asked(number, asker, suspect, text, put_to=None, is_lead=lead is not None)
    if holder is None or ruling.match is Match.SURE:
        turn.emit(asked)
        _answer_for_suspect(turn, question, ruling)
    elif game.exposed(suspect):  # There is nothing left to decide, so no press is owed.
        turn.emit(replace(asked, over_to=holder))
        _settle(turn, question)
    else:
        turn.emit(replace(asked, put_to=holder))


def answer(turn: GameTurn, player: int, number: int, reveal_it: bool) -> None:
    game = turn.state
    question = next((q for q in game.pending if q.number == number), None)
    require(question, Reason.ALREADY_ANSWERED)
    assert question is not None
    require(game.seating[player] == question.suspect, Reason.NOT_YOUR_CARD)
    if reveal_it:
        require(game.card(question.suspect).secret, Reason.NO_SECRET)
        _expose(turn, question.suspect)
    else:
        _turn_down(turn, question, None)


def reveal(turn: GameTurn, player: int, suspect: str) -> None:
    """For a question that was put in table talk."""
    game = turn.state
    require(game.seating[player] == suspect != TEAM, Reason.NOT_YOUR_CARD)
    require_round_opened(game)
    require(not game.exposed(suspect), Reason.SECRET_OUT)
    require(game.card(suspect).secret, Reason.NO_SECRET)
    _expose(turn, suspect)


def referee(turn: GameTurn, number: int) -> None:
    """Settle a question as the bot would for a suspect whom it voices."""
    game = turn.state
    # An earlier question may just have brought the Secret out, and so settled this one.
    if question := next((q for q in game.pending if q.number == number), None):
        ruling = _rule(game, question.suspect, question.text, question.lead)
        _answer_for_suspect(turn, question, ruling)


def _rule(game: Game, suspect: str, text: str, lead: int | None = None) -> Ruling:
    if lead is not None:
        put = game.case.detective.rounds[game.round - 1].leads[lead]
        return rule_on_lead(game.heard, suspect, put, inquest=game.is_inquest)
    # Or running through the suggestions would catch lies, with nothing spotted and nothing risked.
    inquest = game.is_inquest and text not in suggestions(game.heard, suspect, text)
    return rule(game.heard, suspect, text, detective=game.has_team, inquest=inquest)


def _answer_for_suspect(turn: GameTurn, question: Question, ruling: Ruling) -> None:
    game = turn.state
    if question.close:
        _expose(turn, question.suspect, ruling.round)
        if game.is_inquest:
            key = key_of(ruling.round or game.round, Line(question.suspect, None))
            found = Find(question.asker, key, is_lie=False, by_lead=question.lead is not None)
            turn.change(finds=(*game.finds, found))
    elif ruling.answer:
        _reply(turn, question, ruling.answer)
    else:
        used = sum(q.turned_down and q.suspect == question.suspect for q in game.questions)
        words = deflection(game.case.suspect(question.suspect), game.seed + used)
        _turn_down(turn, question, words)
    if ruling.ask_again:
        turn.emit(PutOff(question.suspect, ruling.ask_again))


def _expose(turn: GameTurn, suspect: str, round: int | None = None) -> None:
    turn.change(
        questions=tuple(
            replace(q, pending=False, clock=None) if q.pending and q.suspect == suspect else q
            for q in turn.state.questions
        )
    )
    testify(turn, Line(suspect, None), round=round)


def _reply(turn: GameTurn, question: Question, reply: Reply) -> None:
    _settle(turn, question)
    game, said = turn.state, reply.said
    if reply.crack:
        crack(turn, question.asker, reply.crack, None, by_lead=question.lead is not None)
        return
    if not (said and said.line):
        turn.emit(Replied(question.asker, question.suspect, reply.text))
        return
    again = said.line in game.record[said.round - 1]
    if not again:
        put_on_record(turn, said.round, said.line)
    testimony = testimony_of(game.case, said.round, said.line)
    conceded = tuple(reaction.card.text for reaction in game.heard.reactions_to(said))
    turn.emit(Answered(question.asker, testimony, again, reply.nearest, conceded))


def _turn_down(turn: GameTurn, question: Question, words: str | None) -> None:
    _settle(turn, question, turned_down=True)
    turn.emit(TurnedDown(question.asker, question.suspect, words))


def _settle(turn: GameTurn, question: Question, *, turned_down: bool = False) -> None:
    settled = replace(question, pending=False, turned_down=turned_down, clock=None)
    turn.change(questions=tuple(settled if q is question else q for q in turn.state.questions))

"""What the referee makes of a question: a Secret, an answer, or neither."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.casebook.case import Lead, Secret
from bot.engine.casebook.record import Record
from bot.engine.night.referee.answers import find_answer
from bot.engine.night.referee.lists import is_list
from bot.engine.night.referee.matching import Match
from bot.engine.night.referee.question import GOOD_FIT, Question
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.secrets import closeness, match_terms
from bot.engine.night.referee.words import fold

_MOST_READ = 400
"""Characters. No question or lead is longer, but folding can turn one character into eighteen."""


class Ruling(NamedTuple):
    match: Match = Match.NONE
    """A suspect whom the bot voices reveals the Secret on any match. None once it is out."""
    round: int | None = None
    """Of the Secret that matches."""
    answer: Reply | None = None
    """What they say if they reveal nothing. With none, they deflect."""
    is_list: bool = False
    ask_again: int | None = None
    """In an Inquest, the later round whose Secret it surely asks for."""


def rule(
    record: Record, suspect: str, text: str, *, detective: bool = True, inquest: bool = False
) -> Ruling:
    """`detective` is whether anyone holds the Detective's leads.

    In an `inquest`, a sure match draws an earlier round's Secret too, and a question that points
    out a contradiction counts as a confrontation.
    """
    case, text = record.case, fold(text)[:_MOST_READ]
    if is_list(text, case.names):
        return Ruling(is_list=True)
    question = Question(case, suspect, text)
    answer = find_answer(record, question, may_crack=inquest)
    is_news = answer and answer.is_news and answer.fit >= GOOD_FIT
    for round, secret in _within_reach(record, suspect, inquest):
        told = _told(record, secret)
        if round < record.round:
            if not is_news and match_terms(case, question, secret) is Match.SURE:
                if not told:
                    return Ruling(Match.SURE, round, answer)
                answer = answer or told
            continue
        close = closeness(record, question, secret, detective=detective)
        # In doubt they reveal, but it takes one of the Secret's terms to win a tie with an answer.
        rival = answer.fit if answer and secret.id not in answer.leads else 0
        is_likely = close.fit and close > (rival, Match.NONE)
        if is_likely or close.by_terms is Match.SURE:
            if not told:
                return Ruling(max(close.by_terms, Match.LIKELY), round, answer)
            answer = answer or (told if close.by_terms else None)
    return Ruling(answer=answer, ask_again=_ask_again(record, question) if inquest else None)


def _ask_again(record: Record, question: Question) -> int | None:
    cards = record.case.suspect(question.suspect).rounds
    for round, card in enumerate(cards[record.round :], record.round + 1):
        if card.secret and match_terms(record.case, question, card.secret) is Match.SURE:
            return round
    return None


def rule_on_lead(record: Record, suspect: str, lead: Lead, *, inquest: bool = False) -> Ruling:
    """A lead that is put as it stands gets what its author meant it to."""
    if lead.answer:
        return Ruling(answer=Reply(lead.answer))
    ruling = rule(record, suspect, lead.text, inquest=inquest)
    for round, secret in _within_reach(record, suspect, inquest):
        if secret.id == lead.secret:
            told = _told(record, secret)
            return Ruling(answer=told) if told else Ruling(ruling.match or Match.LIKELY, round)
    return ruling


def _within_reach(record: Record, suspect: str, inquest: bool) -> Iterator[tuple[int, Secret]]:
    """The Secrets that a question may draw, with their rounds, the latest first."""
    for round in range(record.round, 0, -1) if inquest else [record.round]:
        if secret := record.case.suspect(suspect).rounds[round - 1].secret:
            yield round, secret


def _told(record: Record, secret: Secret) -> Reply | None:
    return next((Reply.of(each) for each in record.evidence.values() if each.card is secret), None)

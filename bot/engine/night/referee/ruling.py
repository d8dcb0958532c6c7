"""What the referee makes of a question: the Secret, a line of the suspect's own, or neither."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.casebook.case import Case, Secret
from bot.engine.night.referee import leads
from bot.engine.night.referee.answers import Reply, find_answer
from bot.engine.night.referee.matching import Match, is_list, judge
from bot.engine.night.referee.word_overlap import Echo, Listener
from bot.engine.night.state import Line

_PART_OF_A_TERM = 0.7
_LIKELY_TERM = 0.5
_CLOSE = ((0.55, 0.75), (0.9, 0.52), (1.2, 0.4), (1.7, 0.25))
"""The weight and share of an echo that make a question close. Any one pair will do."""
_BENEFIT_OF_THE_DOUBT = 0.15
_CLEAR_ECHO = 1.3
_IN_PASSING = 0.2
"""A loose term that is no more of a long question than this is there by chance."""
_LONG = 4
_AUXILIARY = re.compile(r"\b(?:will|can|may|might|must)(?= (?:you|u|i|we|he|she|they)\b)", re.I)


class Ruling(NamedTuple):
    match: Match = Match.NONE
    """A suspect whom the bot voices reveals the Secret on any match. None once it is out."""
    by_lead: bool = False
    """The match rests on a lead's words rather than on the Secret's own terms."""
    answer: Reply | None = None
    """What they say if they reveal nothing. With none, they deflect."""
    is_list: bool = False


def rule(
    case: Case,
    suspect: str,
    round: int,
    question: str,
    *,
    record: Sequence[Sequence[Line]] | None = None,
    detective: bool = True,
) -> Ruling:
    """`record` is what the table has heard in each round: by default every Statement so far, and
    no Secret. `detective` is whether anyone at the table holds the Detective's leads.
    """
    if is_list(question, case.names):
        return Ruling(is_list=True)
    record = record or _every_statement(case, round)
    listener = Listener(case, suspect, round, question)
    answer = find_answer(case, suspect, record, question, listener)
    secret = case.suspect(suspect).rounds[round - 1].secret
    if secret is None:
        return Ruling(answer=answer)
    match = _judge(question, secret, case)
    if match is Match.LIKELY:  # "Will you sit down?" is not about a will.
        match = _judge(_AUXILIARY.sub("do", question), secret, case)
    by_lead = False
    if match is not Match.SURE:
        briefed = case.detective.rounds[round - 1 : round] if detective else ()
        echo = listener.echo(
            [
                *_terms(secret, match),
                *((x.text, 1) for card in briefed for x in card.leads if x.secret == secret.id),
                *leads.pointers(case, suspect, secret, record, listener),
            ]
        )
        in_passing = len(listener.words) >= _LONG and echo.share <= _IN_PASSING
        by_term = match is Match.LIKELY and not in_passing
        close = by_term or (bool(listener.words) and _is_close(echo))  # A time alone is no topic.
        if not close or _fits_better(answer, echo, by_term):
            return Ruling(answer=answer)
        match, by_lead = Match.LIKELY, not by_term
    if (told := Line(suspect, None)) in record[-1]:
        return Ruling(answer=Reply(round, told, fit=0))
    return Ruling(match, by_lead, answer)


def _judge(question: str, secret: Secret, case: Case) -> Match:
    return judge(
        question, topic=secret.topic, keywords=secret.keywords, loose=secret.loose, names=case.names
    )


def _fits_better(answer: Reply | None, echo: Echo, by_term: bool) -> bool:
    """In doubt they reveal, but not for one stray word of a lead that they have used themselves."""
    if answer is None:
        return False
    if by_term or echo.weight >= _CLEAR_ECHO:
        return answer.fit > echo.weight + _LIKELY_TERM * by_term + _BENEFIT_OF_THE_DOUBT
    return answer.fit > echo.weight - _BENEFIT_OF_THE_DOUBT


def _terms(secret: Secret, match: Match) -> list[tuple[str, float]]:
    strength = 1 if match else _PART_OF_A_TERM
    return [(term, strength) for term in (secret.topic, *secret.keywords, *secret.loose)]


def _is_close(echo: Echo) -> bool:
    return any(echo.weight >= weight and echo.share >= share for weight, share in _CLOSE)


def _every_statement(case: Case, rounds: int) -> list[list[Line]]:
    return [
        [
            Line(suspect.id, index)
            for suspect in case.suspects
            for card in suspect.rounds[round : round + 1]
            for index in range(len(card.statements))
        ]
        for round in range(rounds)
    ]

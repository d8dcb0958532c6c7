"""Which of a suspect's own lines answers a question.

It reads their Statements up to this round and the Secrets of theirs that are out. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.night.case import Case, Secret, Statement
from bot.engine.night.echo import Listener
from bot.engine.night.state import Line
from bot.engine.night.testimony import source
from bot.engine.night.times import DAY, Span, periods
from bot.engine.night.vocabulary import stems
from bot.engine.night.words import read

_GIST = 1.15
_CLUE_TEXT = 0.55
_PLACE = 0.8
_EARLIER_ROUND = 0.75
_AT_THAT_TIME = 1.5
_AN_ALIBI = 0.3
_NEAR = 20
"""Minutes."""

_ENOUGH_ALONE = 0.75
_ENOUGH_SHARE = 0.3

_WHERE = re.compile(
    r"\b(wh?ere? (\w+ ){0,3}(were|was|wer|did|been)|whereabouts|whered|alibi|movements|vouch"
    r"|witness\w*|alone|account for|(you|u) (been )?(doing|up to)|(you|u) with|with (you|u))\b"
)
_DID_YOU = re.compile(
    r"\b(you|u) (\w+ )?((kill|murder)\w*|(do|did|done) it|guilty|the (killer|murderer))\b"
)
_WHO_DID = re.compile(
    r"\bwho\w* (\w+ ){0,4}(suspect|(did|done) it|killed|murdered|killer|murderer|guilty|blame)\b"
)
_OF_ANY_ALIBI = stems(
    """
    whereabouts alibi movement vouch witness alone account confirm prove back anybody die dead death
    kill killer murder murderer crime guilty time moment night evening last tonight yesterday
    whole spend shoot shot poison stab dinner supper lunch morning afternoon suspect blame
    """
)


class Answer(NamedTuple):
    round: int
    line: Line
    fit: float
    """How much of the question it accounts for, in the units of `Echo.weight`."""
    nearest: bool = False
    """They have said nothing of the time that was asked about, and this comes closest."""


class _Said(NamedTuple):
    round: int
    line: Line
    source: Statement | Secret

    @property
    def headline(self) -> str:
        return self.source.gist if isinstance(self.source, Statement) else self.source.topic

    def spans(self, who: str) -> list[Span]:
        claims = (claim for claim in self.source.claims if claim.who == who)
        return [Span.between(claim.at, claim.until or claim.at) for claim in claims]


def find_answer(
    case: Case, suspect: str, record: Sequence[Sequence[Line]], question: str, listener: Listener
) -> Answer | None:
    """`record` has an entry for each round so far. None if nothing of theirs bears on it."""
    lines = list(_lines(case, suspect, record))
    plain = " ".join(word.text for word in read(question))
    others = [who for who in listener.named(question) if who != suspect]
    about = others[0] if others and not re.search(r"\b(you|u|your|ur)\b", plain) else suspect
    asks_where = bool(_WHERE.search(plain))
    times = listener.times or (periods(question) if asks_where else ())

    def answer(said: _Said) -> Answer | None:
        echo = listener.echo(_texts(case, said))
        placed = _AT_THAT_TIME * max(0, 1 - _gap(said.spans(about), times) / _NEAR)
        if not asks_where:
            placed /= 2
        fit = echo.weight + placed
        if fit < _ENOUGH_ALONE and echo.share < _ENOUGH_SHARE:
            return None
        fit += _AN_ALIBI * (asks_where and not times and bool(said.spans(about)))
        return Answer(said.round, said.line, fit)

    def rank(found: Answer) -> tuple[float, int]:
        # A later line may take back an earlier one.
        return found.fit * (1 if found.round == len(record) else _EARLIER_ROUND), found.round

    best = max(filter(None, map(answer, lines)), key=rank, default=None)
    particular = sum(
        listener.weight(key) for key in listener.words if key not in {*_OF_ANY_ALIBI, f"@{about}"}
    )
    if particular >= _ENOUGH_ALONE or (best and best.fit >= _ENOUGH_ALONE):
        return best or (_alibi(lines, about, times) if asks_where and times else None)
    if _WHO_DID.search(plain):
        return _accusation(lines, suspect, listener) or best
    if (asks_where and (times or not particular)) or _DID_YOU.search(plain):
        return _alibi(lines, about, times) or best
    return best


def _lines(case: Case, suspect: str, record: Sequence[Sequence[Line]]) -> Iterator[_Said]:
    cards = case.suspect(suspect).rounds
    for round, (card, heard) in enumerate(zip(cards, record, strict=False), 1):
        lines = [Line(suspect, index) for index in range(len(card.statements))]
        lines += [line for line in heard if line == Line(suspect, None)]
        yield from (_Said(round, line, source(case, round, line)) for line in lines)


def _texts(case: Case, said: _Said) -> list[tuple[str, float]]:
    texts: list[tuple[str, float]] = [(said.headline, _GIST), (said.source.text, 1)]
    texts += [(claim.place, _PLACE) for claim in said.source.claims]
    for clue in case.clues:
        if clue.id == said.source.clue:
            texts += [(clue.title, 1), (clue.text, _CLUE_TEXT)]
    return texts


def _gap(spans: Sequence[Span], times: Sequence[Span]) -> int:
    return min((span.gap(time) for span in spans for time in times), default=DAY)


def _alibi(lines: Sequence[_Said], who: str, times: Sequence[Span]) -> Answer | None:
    """The account nearest to the time, or with no time given, the latest round's fullest."""

    def rank(said: _Said) -> tuple[int, int, int]:
        spans = said.spans(who)
        return -_gap(spans, times), said.round, sum(span.length for span in spans)

    said = max((said for said in lines if said.spans(who)), key=rank, default=None)
    return said and Answer(said.round, said.line, 0, nearest=bool(times))


def _accusation(lines: Sequence[_Said], suspect: str, listener: Listener) -> Answer | None:
    """The latest line that points at somebody else."""

    def points(text: str) -> bool:
        return any(who != suspect for who in listener.named(text))

    pointing = (said for said in lines if points(said.headline) or points(said.source.text))
    said = max(pointing, key=lambda said: (said.round, points(said.headline)), default=None)
    return said and Answer(said.round, said.line, 0)

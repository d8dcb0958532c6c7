"""Which of a suspect's own lines answers a question.

It reads their Statements up to this round and the Secrets of theirs that are out. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.engine.casebook.case import Case, Claim, Secret, Statement
from bot.engine.night.play.testimony import source
from bot.engine.night.referee.stock_questions import FEELINGS, OWNS_UP, STOCK_WORDS, Intent, intents
from bot.engine.night.referee.times_of_day import DAY, TimeRange, periods
from bot.engine.night.referee.word_overlap import Listener, reading
from bot.engine.night.state import Line

_GIST = 1.15
_CLUE_TEXT = 0.55
_PLACE = 0.8
_EARLIER_ROUND = 0.75
_AT_THAT_TIME = 2
_NAMES_THAT_TIME = 0.6
_AN_ALIBI = 0.3
_NEAR = 20
"""Minutes."""

_ENOUGH_ALONE = 0.75
_ENOUGH_SHARE = 0.3


class Reply(NamedTuple):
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

    def spans(self, who: str) -> list[TimeRange]:
        return [_span(claim) for claim in self.source.claims if claim.who == who]


def _span(claim: Claim) -> TimeRange:
    return TimeRange.between(claim.at, claim.until or claim.at)


def find_answer(
    case: Case, suspect: str, record: Sequence[Sequence[Line]], question: str, listener: Listener
) -> Reply | None:
    """`record` has an entry for each round so far. None if nothing of theirs bears on it."""
    lines = list(_lines(case, suspect, record))
    asks = intents(question)
    others = [who for who in listener.named(question) if who != suspect]
    about = others[0] if others and Intent.ABOUT_YOU not in asks else suspect
    asks_where = Intent.WHERE in asks
    times = listener.times or (periods(question) if asks_where else ())

    def fit(said: _Said) -> float:
        echo = listener.echo(_texts(case, said))
        placed = _AT_THAT_TIME * max(0, 1 - _gap(said.spans(about), times) / _NEAR)
        if about == suspect and not _gap(reading(said.source.text).times, listener.times):
            placed = max(placed, _NAMES_THAT_TIME)
        fit = echo.weight + (placed if asks_where else placed / 2)
        if fit < _ENOUGH_ALONE and echo.share < _ENOUGH_SHARE:
            return 0
        return fit + _AN_ALIBI * (asks_where and not times and bool(said.spans(about)))

    def rank(said: _Said) -> tuple[float, int]:
        return fits[said] * (1 if said.round == len(record) else _EARLIER_ROUND), said.round

    fits = {said: fit(said) for said in lines}
    best = max((said for said in lines if fits[said]), key=rank, default=None)
    best_fit = fits[best] if best else 0
    if best and Intent.CHALLENGE in asks:
        best = _latest([said for said in lines if _takes_back(said, best)]) or best
    if best_fit >= _ENOUGH_ALONE:
        return _answer(best, best_fit)

    particulars = listener.words.keys() - STOCK_WORDS - {f"@{about}"}
    in_general = sum(map(listener.weight, particulars)) < _ENOUGH_ALONE
    if asks_where and (times or Intent.WHERE_WERE_YOU in asks or not particulars):
        if (in_general or not best) and (alibi := _alibi(lines, about, times)):
            return _answer(alibi, nearest=bool(times))
    elif in_general and not (best and asks & {Intent.MOTIVE, Intent.NOTICED}):
        unheard = [said for said in lines if said.line not in record[said.round - 1]]
        best = _stock_answer(asks, lines, unheard, listener) or best
    return _answer(best, best_fit)


def _answer(said: _Said | None, fit: float = 0, *, nearest: bool = False) -> Reply | None:
    return said and Reply(said.round, said.line, fit, nearest)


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


def _gap(spans: Sequence[TimeRange], times: Sequence[TimeRange]) -> int:
    return min((span.gap(time) for span in spans for time in times), default=DAY)


def _latest(lines: Iterable[_Said]) -> _Said | None:
    return max(lines, key=lambda said: said.round, default=None)


def _takes_back(later: _Said, earlier: _Said) -> bool:
    """It puts them somewhere else at the same time, or owns up to something a round later."""
    who = earlier.line.suspect
    moved = any(
        new.who == old.who == who and new.place != old.place and not _span(new).gap(_span(old))
        for new in later.source.claims
        for old in earlier.source.claims
    )
    owns_up = later.round == earlier.round + 1 and bool(OWNS_UP.search(later.headline))
    return later.round > earlier.round and (moved or owns_up)


def _alibi(lines: Sequence[_Said], who: str, times: Sequence[TimeRange] = ()) -> _Said | None:
    """The account nearest to the time, or with no time given, the latest round's fullest."""

    def rank(said: _Said) -> tuple[int, int, int]:
        spans = said.spans(who)
        return -_gap(spans, times), said.round, sum(span.length for span in spans)

    return max((said for said in lines if said.spans(who)), key=rank, default=None)


def _stock_answer(
    asks: frozenset[Intent],
    lines: Sequence[_Said],
    unheard: Sequence[_Said],
    listener: Listener,
) -> _Said | None:
    """For a question that has none of their words in it, such as "who did it?"."""

    def accuses(said: _Said) -> tuple[bool, int, bool]:
        texts = (said.source.text, said.headline)
        in_text, in_gist = (bool({*listener.named(text)} - {said.line.suspect}) for text in texts)
        return in_text or in_gist, said.round, in_gist

    def feeling(said: _Said) -> int:
        words = reading(f"{said.headline}. {said.source.text}").words
        return len({word.stem for word in words} & FEELINGS)

    if asks & {Intent.WHO_DID, Intent.NOTICED}:
        return max((said for said in lines if accuses(said)[0]), key=accuses, default=None)
    if Intent.MOTIVE in asks:
        own = (said for said in lines if feeling(said) and not accuses(said)[2])
        return max(own, key=lambda said: (feeling(said), said.round), default=None)
    if Intent.DID_YOU in asks and lines:
        return _alibi(lines, lines[0].line.suspect)
    if Intent.CHALLENGE in asks:
        return _latest(said for said in lines if any(_takes_back(said, old) for old in lines))
    return next(iter(unheard), None) if Intent.MORE in asks else None

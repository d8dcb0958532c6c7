"""Putting Statements and Secrets on the record."""

from bot.engine.casebook.case import Case, Secret
from bot.engine.casebook.record import Line, Record, source
from bot.engine.night.events import PublicClue, Testified, Testimony
from bot.engine.night.turn import GameTurn


def testimony_of(case: Case, round: int, line: Line) -> Testimony:
    said = source(case, round, line)
    clue = case.clue(said.clue) if said.clue else None
    return Testimony(
        round=round,
        suspect=line.suspect,
        headline=said.topic if isinstance(said, Secret) else said.gist,
        text=said.text,
        secret=line.statement is None,
        clue=PublicClue(clue.title, clue.text) if clue else None,
    )


def all_testimony(record: Record) -> tuple[Testimony, ...]:
    """Every Statement, Secret and reaction that is out."""
    return tuple(
        testimony_of(record.case, said.round, said.line)
        if said.line
        else Testimony(said.round, said.speaker, said.title, said.card.text, False, None, True)
        for said in record.evidence.values()
        if said.speaker
    )


def put_on_record(turn: GameTurn, round: int, line: Line) -> None:
    record = list(turn.state.record)
    record[round - 1] += (line,)
    turn.change(record=tuple(record))


def testify(
    turn: GameTurn, line: Line, *, own_words: bool = False, round: int | None = None
) -> None:
    """`round` is given for the Secret of an earlier one."""
    round = round or turn.state.round
    put_on_record(turn, round, line)
    turn.emit(Testified(testimony_of(turn.state.case, round, line), own_words))

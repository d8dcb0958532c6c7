"""Putting Statements and Secrets on the record."""

from bot.engine.casebook.case import Case, Secret, Statement
from bot.engine.night.events import PublicClue, Testified, Testimony
from bot.engine.night.state import Line
from bot.engine.night.turn import GameTurn


def source(case: Case, round: int, line: Line) -> Statement | Secret:
    card = case.suspect(line.suspect).rounds[round - 1]
    found = card.secret if line.statement is None else card.statements[line.statement]
    assert found is not None
    return found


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


def put_on_record(turn: GameTurn, line: Line) -> None:
    record = turn.state.record
    turn.change(record=(*record[:-1], (*record[-1], line)))


def testify(turn: GameTurn, line: Line, *, own_words: bool = False) -> None:
    put_on_record(turn, line)
    turn.emit(Testified(testimony_of(turn.state.case, turn.state.round, line), own_words))

"""Putting Statements and Secrets on the record."""

from bot.engine.casebook.case import Case, Secret, Statement
from bot.engine.night.events import Exhibit, Testified, Testimony
from bot.engine.night.state import Line
from bot.engine.night.turn import Turn


def source(case: Case, round: int, line: Line) -> Statement | Secret:
    card = case.suspect(line.suspect).rounds[round - 1]
    found = card.secret if line.statement is None else card.statements[line.statement]
    assert found is not None
    return found


def read_out(case: Case, round: int, line: Line) -> Testimony:
    said = source(case, round, line)
    clue = case.clue(said.clue) if said.clue else None
    return Testimony(
        round=round,
        suspect=line.suspect,
        headline=said.topic if isinstance(said, Secret) else said.gist,
        text=said.text,
        secret=line.statement is None,
        clue=Exhibit(clue.title, clue.text) if clue else None,
    )


def put_on_record(turn: Turn, line: Line) -> None:
    record = turn.game.record
    turn.change(record=(*record[:-1], (*record[-1], line)))


def testify(turn: Turn, line: Line, *, own_words: bool = False) -> None:
    put_on_record(turn, line)
    turn.tell(Testified(read_out(turn.game.case, turn.game.round, line), own_words))

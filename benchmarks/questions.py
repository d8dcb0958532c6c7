"""How often a labelled question gets the right reply from the referee, in an Inquest.

    python -m benchmarks.questions [FILE] [--misses]

FILE has one JSON object on each line, with `case`, `round`, `suspect`, `question` and `kind`:

- "secret": a follow-up to a lead, which should draw that round's Secret;
- "statement": about something that the suspect says. `statements` lists the right answers, each
  as [round, index from 0], and the suspect's follow-up to one counts as that Statement;
- "other": anything else.

Each is put at a table that has heard every Statement so far, except the suspect's own of that
round, and no Secret. The default file is held out: tune the referee only on
`questions-tuned-on.jsonl`. Both are model-labelled, and both spoil the cases.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.content.casebook import load_casebook
from bot.engine.casebook.record import Record
from bot.engine.night.referee.ruling import rule


class Labelled(BaseModel):
    case: str
    round: int
    suspect: str
    question: str
    kind: Literal["secret", "statement", "other"]
    statements: list[tuple[int, int]] | None = None


class Standing(str):
    """The text of a standing answer."""


def read_questions(file, cases):
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            asked = Labelled.model_validate_json(line)
        except ValidationError as error:
            sys.exit(f"{file}:{number}: {error}")
        suspects = cases[asked.case].suspects if asked.case in cases else ()
        cards = next((suspect.rounds for suspect in suspects if suspect.id == asked.suspect), ())
        there = {(r, i) for r, card in enumerate(cards, 1) for i in range(len(card.statements))}
        if not {(asked.round, 0), *(asked.statements or ())} <= there:
            sys.exit(f"{file}:{number}: there is no such case, suspect, round or Statement")
        if asked.kind == "statement" and not asked.statements:
            sys.exit(f"{file}:{number}: this kind needs its statements")
        yield asked


def outcome(case, asked):
    """The word "secret", a Statement as (round, index), a standing answer, or None."""
    *earlier, now = Record.of_statements(case, asked.round).lines
    record = Record(case, [*earlier, [line for line in now if line.suspect != asked.suspect]])
    ruling = rule(record, asked.suspect, asked.question, inquest=True)
    if ruling.match:
        return "secret" if ruling.round == asked.round else "an earlier secret"
    if ruling.answer and (said := ruling.answer.said):
        return said.round, said.line.statement
    topics = case.suspect(asked.suspect).answers.topics
    for topic in (t for t in topics if ruling.answer and t.text == ruling.answer.text):
        if (card := record.by_id.get(topic.about)) and card.speaker == asked.suspect:
            return card.round, card.line.statement
    return ruling.answer and Standing(ruling.answer.text)


def marks(asked, got):
    """For each rate that the question counts towards, whether it counts as a hit."""
    if asked.kind == "secret":
        return {"secret": got == "secret"}
    if asked.kind == "other":
        return {"kept": got != "secret"}
    return {"kept": got != "secret", "answer": got in asked.statements}


def measure(cases, questions, show_misses):
    hits, totals = Counter(), Counter()
    for asked in questions:
        got = outcome(cases[asked.case], asked)
        marked = marks(asked, got)
        totals.update(marked.keys())
        hits.update(rate for rate, right in marked.items() if right)
        hits["standing"] += isinstance(got, Standing) and asked.kind == "statement"
        if show_misses and not all(marked.values()):
            print(asked.model_dump_json(exclude_none=True), repr(got)[:60])
    return hits, totals


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    default = Path(__file__).with_suffix(".jsonl")
    parser.add_argument("file", nargs="?", type=Path, default=default, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="print each wrong reply")
    options = parser.parse_args()

    cases = load_casebook(None).cases
    questions = list(read_questions(options.file, cases))
    hits, totals = measure(cases, questions, options.misses)
    for label, count, total in (
        ("follow-ups to a lead that drew the Secret", hits["secret"], totals["secret"]),
        ("other questions that drew it", totals["kept"] - hits["kept"], totals["kept"]),
        ("questions about a Statement that got it", hits["answer"], totals["answer"]),
        ("those that got a standing answer instead", hits["standing"], totals["answer"]),
    ):
        print(f"{label}: {count} of {total}" + (f" ({count / total:.1%})" if total else ""))
    print(f"{len(questions)} questions, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()

"""How often a labelled question gets the right reply from `/ask`, in an Inquest in the simulator.

    python -m benchmarks.questions [FILE] [--misses]

FILE has one JSON object on each line, with `case`, `round`, `suspect`, `question` and `kind`:

- "secret": a follow-up to a lead, which should draw that round's Secret;
- "statement": about something that the suspect says. `statements` lists the right answers, each
  as [round, index from 0];
- "other": anything else.

Each is put at a table that has heard every Statement so far, except the suspect's own of that
round, and no Secret. The reply is read from the thread. The default file is held out: tune the
referee only on `questions-tuned-on.jsonl`. Both are model-labelled, and both spoil the cases.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.app import create_bot
from bot.content.casebook import load_casebook
from bot.engine.night import commands as c
from bot.engine.night.state import Phase
from bot.engine.night.step import next_due, step
from bot.permissions import NEEDED
from bot.store import nights
from tests.harness import open_world
from tests.night.party import Party


class Labelled(BaseModel):
    case: str
    round: int
    suspect: str
    question: str
    kind: Literal["secret", "statement", "other"]
    statements: list[tuple[int, int]] | None = None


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


def ready_for(game, asked, now):
    while (game.round, game.phase) != (asked.round, Phase.TALK):
        game, _ = step(game, c.MoveOn(game.host, False, game.phase_id), now)
    for other in game.accusable:
        while other != asked.suspect and game.unsaid(other):
            game, _ = step(game, c.CallOn(game.host, game.round, other), now)
    return game


async def replies(world, case, questions):
    """What the thread shows after each question. Every one starts from the same fresh table."""
    party = await Party(world.add_server(), 1, case).begin(pace="untimed")
    db = world.bot.core.db

    async def load():
        async with db.transaction() as tx:
            (night_id,) = await nights.in_thread(tx, party.thread.id)
            return await nights.load(tx, night_id)

    async def save(game):
        night = await load()
        async with db.transaction() as tx:
            await nights.save(tx, night, game, next_due(game))

    start = (await world.run(load())).state
    for asked in questions:
        await world.run(save(ready_for(start, asked, world.now)))
        last = party.status.id
        await party.ask(party.host, asked.suspect, asked.question)
        posts = (message for message in party.thread.messages if message.id > last)
        yield asked, "\n".join(embed.description or "" for post in posts for embed in post.embeds)


def is_right(case, asked, reply):
    """For each rate that the question counts towards, whether it counts as a hit."""
    cards = case.suspect(asked.suspect).rounds
    secret = cards[asked.round - 1].secret
    drew_secret = secret is not None and secret.text in reply
    if asked.kind == "secret":
        return {"secret": drew_secret}
    if asked.kind == "other":
        return {"kept": not drew_secret}
    texts = (cards[round - 1].statements[index].text for round, index in asked.statements)
    return {"kept": not drew_secret, "answer": any(text in reply for text in texts)}


async def measure(cases, questions, show_misses):
    hits, totals = Counter(), Counter()
    for name, of_case in groupby(sorted(questions, key=lambda q: q.case), lambda q: q.case):
        with tempfile.TemporaryDirectory() as folder:
            async with open_world(create_bot, NEEDED, db=Path(folder, "alibi.db")) as world:
                async for asked, reply in replies(world, cases[name], of_case):
                    marks = is_right(cases[name], asked, reply)
                    totals.update(marks.keys())
                    hits.update(rate for rate, right in marks.items() if right)
                    if show_misses and not all(marks.values()):
                        print(asked.model_dump_json(exclude_none=True), repr(reply[:60]))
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
    hits, totals = asyncio.run(measure(cases, questions, options.misses))
    for label, count, total in (
        ("follow-ups to a lead that drew the Secret", hits["secret"], totals["secret"]),
        ("other questions that drew it", totals["kept"] - hits["kept"], totals["kept"]),
        ("questions about a Statement that got it", hits["answer"], totals["answer"]),
    ):
        print(f"{label}: {count} of {total}" + (f" ({count / total:.1%})" if total else ""))
    print(f"{len(questions)} questions, {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()

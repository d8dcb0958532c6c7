"""Every text is short enough for the message that carries it.

Discord allows 4,096 characters in an embed's description, 1,024 in a field and 6,000 in a message.
These limits leave the bot room for its own words around the fullest round card (3,330), the five
portraits (4,500) or the whole Introduction (4,740).
"""

import unicodedata
from collections.abc import Iterator

from bot.engine.casebook.case import Answers, Case
from bot.engine.casebook.fairplay.walk import (
    Problem,
    Where,
    reactions,
    secrets,
    statements,
    testimony,
)

TITLE = 80
BLURB = 500
NAME = 80
SHORT = 14
ROLE = 120
PORTRAIT = 700
CHARACTER = 1800
DEFLECTION = 300
ANSWER = 400
TOLD = 30
GIST = 70
STATEMENT = 600
TOPIC = 50
TERM = 60
CLUE = 900
INTRODUCTION = 1500
REVELATION = 1500
BRIEFING = 2500
OPENING = 1000
LEAD = 400
MOST_LEADS = 20  # each is a field, and an embed has 25
DETECTIVE_CARD = 3500
SOLUTION = 3500
MINUTES = range(5, 601)
PLAN = 1000  # with its fences, a field
PLAN_COLUMNS = 32  # a phone wraps a code block that is any wider
PLAN_LINES = 40
GLOSSARY_TERM = 60
MEANING = 200
MOST_GLOSSARY_TERMS = 50
GLOSSARY = 3500


def problems(case: Case) -> Iterator[Problem]:
    for where, text, limit in texts(case):
        if (size := length(text)) > limit:
            yield Problem(where, f"this is {size:,} characters long, and the limit is {limit:,}")
    if case.minutes is not None and case.minutes not in MINUTES:
        yield Problem(("minutes",), f"'minutes' should be from {MINUTES[0]} to {MINUTES[-1]}")
    yield from (Problem(("plan",), cause) for cause in _plan(case.plan or ""))
    yield from (Problem(("glossary",), cause) for cause in _glossary(case))
    for index, card in enumerate(case.detective.rounds):
        if len(card.leads) > MOST_LEADS:
            yield Problem(
                ("detective", "rounds", index),
                f"this card has {len(card.leads)} leads, and the limit is {MOST_LEADS}",
            )
        size = length(card.opening) + sum(length(lead.text) for lead in card.leads)
        if size > DETECTIVE_CARD:
            yield Problem(
                ("detective", "rounds", index),
                f"the opening and leads come to {size:,} characters, "
                f"and the limit is {DETECTIVE_CARD:,}",
            )


def length(text: str) -> int:
    """In UTF-16 units, the stricter way that Discord may count: most emoji are two."""
    return len(text.encode("utf-16-le")) // 2


def _plan(plan: str) -> Iterator[str]:
    lines = plan.splitlines()
    if "```" in plan:
        yield "a plan cannot have ``` in it: Alibi puts it in a code block for you"
    if "\t" in plan:
        yield "a plan cannot have tabs, whose width differs between phones; use spaces"
    if len(lines) > PLAN_LINES:
        yield f"the plan has {len(lines)} lines, and the limit is {PLAN_LINES}"
    widths = list(map(_columns, lines))
    if (widest := max(widths, default=0)) > PLAN_COLUMNS:
        hint = "; write it under `|`, which keeps line breaks" if len(lines) == 1 else ""
        yield (
            f"line {widths.index(widest) + 1} of the plan is {widest} columns wide, "
            f"and a phone shows {PLAN_COLUMNS}{hint}"
        )


def _columns(line: str) -> int:
    """In a fixed-width font, where emoji and East Asian letters take two."""
    shown = (char for char in line if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def _glossary(case: Case) -> Iterator[str]:
    if (count := len(case.glossary)) > MOST_GLOSSARY_TERMS:
        yield f"the glossary has {count} terms, and the limit is {MOST_GLOSSARY_TERMS}"
    if (size := sum(length(entry.term + entry.meaning) for entry in case.glossary)) > GLOSSARY:
        yield f"the glossary comes to {size:,} characters, and the limit is {GLOSSARY:,}"


def texts(case: Case) -> Iterator[tuple[Where, str, int]]:
    """Every text that a player can be shown, with its limit."""
    yield from _fields((), case, title=TITLE, blurb=BLURB, victim=NAME)
    if case.plan:
        yield ("plan",), case.plan, PLAN
    for index, entry in enumerate(case.glossary):
        yield from _fields(("glossary", index), entry, term=GLOSSARY_TERM, meaning=MEANING)
    for index, page in enumerate(case.introduction):
        yield from _fields(("introduction", index), page, title=TITLE, text=INTRODUCTION)
    for seat, suspect in enumerate(case.suspects):
        where: Where = ("suspects", seat)
        yield from _fields(where, suspect, name=NAME, short=SHORT, role=ROLE)
        yield from _fields(where, suspect, portrait=PORTRAIT, character=CHARACTER)
        yield from _fields(where, suspect, deflections=DEFLECTION, retorts=DEFLECTION)
        yield from _answers((*where, "answers"), suspect.answers)
        yield from _fields((*where, "revelation"), suspect.revelation, text=REVELATION)
    for statement in statements(case):
        yield from _fields(statement.where, statement.line, gist=GIST, text=STATEMENT, why=ANSWER)
    for reaction in reactions(case):
        yield (*reaction.where, "reaction"), reaction.line.text, STATEMENT
    for where, text in testimony(case):
        for index, claim in enumerate(text.claims):
            yield from _fields((*where, "claims", index), claim, told=TOLD)
    for secret in secrets(case):
        yield from _fields(secret.where, secret.line, topic=TOPIC, text=STATEMENT)
        yield from _fields(secret.where, secret.line, keywords=TERM, loose=TERM)
    yield from _fields(
        ("detective",), case.detective, name=NAME, briefing=BRIEFING, closing=BRIEFING
    )
    for index, card in enumerate(case.detective.rounds):
        where = ("detective", "rounds", index)
        yield from _fields(where, card, opening=OPENING)
        for position, lead in enumerate(card.leads):
            yield from _fields((*where, "leads", position), lead, text=LEAD, answer=ANSWER)
    for index, clue in enumerate(case.clues):
        yield from _fields(("clues", index), clue, title=TITLE, text=CLUE)
    for index, ending in enumerate(case.solution):
        yield from _fields(("solution", index), ending, title=TITLE, text=SOLUTION)


def _answers(where: Where, answers: Answers) -> Iterator[tuple[Where, str, int]]:
    yield from _fields(
        where, answers, denial=ANSWER, victim=ANSWER, motive=ANSWER, suspicion=ANSWER
    )
    yield from (((*where, "others", who), text, ANSWER) for who, text in answers.others.items())
    for index, topic in enumerate(answers.topics):
        yield from _fields((*where, "topics", index), topic, terms=TERM, text=ANSWER)


def _fields(where: Where, part: object, **limits: int) -> Iterator[tuple[Where, str, int]]:
    for key, limit in limits.items():
        value = getattr(part, key)
        if isinstance(value, str):
            yield (*where, key), value, limit
        elif value:
            yield from (((*where, key, index), text, limit) for index, text in enumerate(value))

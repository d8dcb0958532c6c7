"""Every text is written, and short enough for the message that carries it.

Discord allows 4,096 characters in an embed's description, 1,024 in a field and 6,000 in a message.
These limits leave the bot room for its own words around the fullest round card (3,330), the five
portraits (4,500) or the whole Introduction (4,740).
"""

from collections import defaultdict
from collections.abc import Iterator

from bot.engine.night.case import Case
from bot.engine.night.fairplay.walk import Problem, Where, secrets, statements

TITLE = 80
BLURB = 500
NAME = 80
SHORT = 14
ROLE = 120
PORTRAIT = 700
CHARACTER = 1800
DEFLECTION = 300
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

PLACEHOLDER = "TODO"


def problems(case: Case) -> Iterator[Problem]:
    unwritten: dict[Where, list[Where]] = defaultdict(list)
    for where, text, limit in _texts(case):
        if (size := length(text)) > limit:
            yield Problem(where, f"this is {size:,} characters long, and the limit is {limit:,}")
        if text.startswith(PLACEHOLDER):
            unwritten[_deck(where)].append(where)
    for first, *others in unwritten.values():
        more = f", like {len(others)} more in this deck" if others else ""
        yield Problem(first, f"this still says {PLACEHOLDER}{more}")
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


def _deck(where: Where) -> Where:
    if where[0] == "suspects":
        return where[:2]
    return where[:1] if where[0] in ("detective", "clues", "solution") else ()


def _texts(case: Case) -> Iterator[tuple[Where, str, int]]:
    yield from _fields((), case, title=TITLE, blurb=BLURB, victim=NAME)
    for index, page in enumerate(case.introduction):
        yield from _fields(("introduction", index), page, title=TITLE, text=INTRODUCTION)
    for seat, suspect in enumerate(case.suspects):
        where: Where = ("suspects", seat)
        yield from _fields(where, suspect, name=NAME, short=SHORT, role=ROLE)
        yield from _fields(where, suspect, portrait=PORTRAIT, character=CHARACTER)
        yield from _fields(where, suspect, deflections=DEFLECTION)
        yield from _fields((*where, "revelation"), suspect.revelation, text=REVELATION)
    for statement in statements(case):
        yield from _fields(statement.where, statement.line, gist=GIST, text=STATEMENT)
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
            yield from _fields((*where, "leads", position), lead, text=LEAD)
    for index, clue in enumerate(case.clues):
        yield from _fields(("clues", index), clue, title=TITLE, text=CLUE)
    for index, ending in enumerate(case.solution):
        yield from _fields(("solution", index), ending, title=TITLE, text=SOLUTION)


def _fields(where: Where, part: object, **limits: int) -> Iterator[tuple[Where, str, int]]:
    for key, limit in limits.items():
        value = getattr(part, key)
        if isinstance(value, str):
            yield (*where, key), value, limit
        else:
            yield from (((*where, key, index), text, limit) for index, text in enumerate(value))

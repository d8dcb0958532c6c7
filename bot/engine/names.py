"""Telling people apart by name."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from bot.engine.typed.text import fold

LONGEST_NAME = 32
"""In UTF-16 units."""
_LONGEST_USERNAME = 16


class Named(NamedTuple):
    id: int
    name: str
    username: str = ""


def visible(text: str) -> str:
    """What tells it from other text: folded, and without spaces."""
    return fold(text).replace(" ", "")


def distinct(people: Iterable[Named]) -> dict[int, str]:
    """A name for each. Those that would look alike get the username, or failing that a number."""
    named = [
        Named(each, name if visible(name) else username or "Someone", username)
        for each, name, username in sorted(people)
    ]
    uses = Counter(_look(person.name) for person in named)
    taken = {look for look, times in uses.items() if times == 1}
    shown, numbers = {}, {look: count(1) for look, times in uses.items() if times > 1}
    for person, name, username in named:
        shown[person] = name
        if next_number := numbers.get(_look(name)):
            tag = username[:_LONGEST_USERNAME] or next(next_number)
            while _look(tagged := _tagged(name, tag)) in taken:
                tag = next(next_number)
            taken.add(_look(tagged))
            shown[person] = tagged
    return shown


def _tagged(name: str, tag: object) -> str:
    ending = f" ({tag})"
    return _cut(name, LONGEST_NAME - len(ending)) + ending


def _look(name: str) -> str:
    if name.isascii():  # A leaderboard has thousands of these.
        return "".join(name.lower().split())
    return visible(_cut(name, LONGEST_NAME))


def _cut(name: str, units: int) -> str:
    return name.encode("utf-16-le", "ignore")[: 2 * units].decode("utf-16-le", "ignore")

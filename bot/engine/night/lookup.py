"""Cases and suspects by the names that people type."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence

from rapidfuzz.distance import OSA

from bot.engine.night.case import Case
from bot.engine.night.state import Game
from bot.engine.night.views import Portrait

_SHORTEST_WITH_A_TYPO = 4


def find_case(cases: Sequence[Case], typed: str, seen: Collection[str]) -> Case | None:
    """With nothing typed, the first case that has not been seen."""
    if not typed.strip():
        return min(cases, key=lambda case: case.id in seen, default=None)
    found = _find({case.id: (case.id, case.title) for case in cases}, typed)
    return next((case for case in cases if case.id == found), None)


def find_title(titles: Mapping[str, str], typed: str) -> str | None:
    """A case's id. With nothing typed, that of the only case."""
    if not typed.strip() and len(titles) == 1:
        return next(iter(titles))
    return _find({key: (key, title) for key, title in titles.items()}, typed)


def find_suspect(cast: Sequence[Portrait], typed: str) -> str:
    """The suspect's id, or an empty string if no one suspect is meant."""
    by_emoji = next((suspect.id for suspect in cast if suspect.emoji == typed.strip()), None)
    return by_emoji or _find({s.id: (s.id, s.short, s.name) for s in cast}, typed) or ""


def accused_by(game: Game, emoji: str) -> str | None:
    """Clients differ on whether an emoji carries its variation selector."""
    bare = emoji.replace("\ufe0f", "")
    return next((s.id for s in game.case.suspects if s.emoji.replace("\ufe0f", "") == bare), None)


def mentions_all(text: str, typed: str) -> bool:
    """Whether each typed word begins a word of the text, whatever its case and accents."""
    plain, words = f" {_plain(' '.join(text.split()))}", _plain(typed).split()
    return bool(words) and all(f" {word}" in plain for word in words)


def suggest(labels: Mapping[str, str], typed: str) -> list[str]:
    return [key for key, label in labels.items() if _plain(typed) in _plain(f"{label} {key}")]


def _find(names: Mapping[str, Sequence[str]], typed: str) -> str | None:
    wanted = _plain(typed)
    tests = (
        lambda name: name == wanted,
        lambda name: f" {wanted}" in f" {name}",
        lambda name: len(wanted) >= _SHORTEST_WITH_A_TYPO and OSA.distance(name, wanted) <= 1,
    )
    for test in tests:
        found = [key for key, known in names.items() if any(map(test, map(_plain, known)))]
        if found and wanted:
            return found[0] if len(found) == 1 else None
    return None


def _plain(text: str) -> str:
    """Letters and digits in lower case, without accents, with single spaces."""
    letters = (
        c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum() or c in " -"
    )
    return " ".join("".join(letters).replace("-", " ").split())

"""Cases and suspects by the names that people type."""

import re
from collections.abc import Collection, Mapping, Sequence

from rapidfuzz.distance import OSA

from bot.engine.casebook.case import Case
from bot.engine.casebook.fresh import codes
from bot.engine.night.state import NightState
from bot.engine.night.views.table import Portrait, TableView
from bot.engine.typed.text import words

_SHORTEST_WITH_A_TYPO = 4
_MENTION = re.compile(r"<@!?(\d+)>")
# What a keyboard adds to an emoji unasked, least telling first: a style, a skin tone, a gender.
_TRIMMINGS = (r"[\s\ufe0e\ufe0f]", r"[\U0001f3fb-\U0001f3ff]", r"\u200d[\u2640\u2642]")


def find_case(cases: Sequence[Case], typed: str, seen: Collection[str]) -> Case | None:
    """With nothing typed, the first that has not been seen."""
    if not typed.strip():
        return next((case for case in cases if case.id not in seen), None)
    found = _find({case.id: (case.id, case.title) for case in cases}, typed)
    return next((case for case in cases if case.id == found), None)


def find_title(titles: Mapping[str, str], typed: str) -> str | None:
    """A case's id. With nothing typed, that of the only case."""
    if not typed.strip() and len(titles) == 1:
        return next(iter(titles))
    if (code := codes.read_code(typed)) is not None:  # One digit off is another case, not a typo.
        if codes.id_of(code) in titles:
            return codes.id_of(code)
        titles = {key: title for key, title in titles.items() if codes.code_of(key) is None}
    return _find({key: (key, title) for key, title in titles.items()}, typed)


def find_suspect(cast: Sequence[Portrait], typed: str) -> str:
    """The suspect's id, or an empty string if no one suspect is meant."""
    return (
        _by_emoji({s.id: s.emoji for s in cast}, typed)
        or _find({s.id: (s.id, s.short, s.name) for s in cast}, typed)
        or ""
    )


def find_at_table(table: TableView, typed: str) -> str:
    """As `find_suspect`, but a suspect also goes by their player's mention or whole name."""
    cast = [chair.suspect for chair in table.chairs]
    if any(suspect.id == typed for suspect in cast):  # as autocomplete sends it
        return typed
    played = {
        chair.suspect.id: person
        for chair in table.chairs
        if chair.player and (person := table.attendee(chair.player))
    }
    if mention := _MENTION.fullmatch(typed.strip()):
        return next((seat for seat, person in played.items() if person.id == int(mention[1])), "")
    meant = {seat for seat, person in played.items() if "" != _plain(typed) == _plain(person.name)}
    meant |= {find_suspect(cast, typed)} - {""}
    return meant.pop() if len(meant) == 1 else ""


def accused_by(night: NightState, emoji: str) -> str | None:
    return _by_emoji({suspect.id: suspect.emoji for suspect in night.case.suspects}, emoji)


def suggest(labels: Mapping[str, str], typed: str) -> list[str]:
    """Its words may come in any order, as they may from someone who half remembers a name."""
    if by_emoji := _by_emoji(
        {key: label.partition(" ")[0] for key, label in labels.items()}, typed
    ):
        return [by_emoji]
    wanted = words(typed)
    plain = {key: _plain(f"{label} {key}") for key, label in labels.items()}
    return [key for key, label in plain.items() if all(word in label for word in wanted)]


def _by_emoji(emoji: Mapping[str, str], typed: str) -> str | None:
    if typed.isascii():
        return None
    for trimming in _TRIMMINGS:
        typed = re.sub(trimming, "", typed)
        emoji = {key: re.sub(trimming, "", each) for key, each in emoji.items()}
        if found := [key for key, each in emoji.items() if each == typed]:
            return found[0] if len(found) == 1 else None
    return None


def _find(names: Mapping[str, Sequence[str]], typed: str) -> str | None:
    wanted = _plain(typed)
    tests = (
        lambda name: name == wanted,
        lambda name: f" {wanted}" in f" {name}",
        lambda name: set(wanted.split()) <= set(name.split()),
        lambda name: len(wanted) >= _SHORTEST_WITH_A_TYPO and OSA.distance(name, wanted) <= 1,
    )
    for test in tests:
        found = [key for key, known in names.items() if any(map(test, map(_plain, known)))]
        if found and wanted:
            return found[0] if len(found) == 1 else None
    return None


def _plain(text: str) -> str:
    return " ".join(words(text))

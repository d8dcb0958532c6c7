"""Reads the daily's name lists, and checks that any draw from them makes a clear board."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import emoji
from pydantic import BaseModel, ConfigDict

from bot.content.shape import dropped, validate
from bot.content.yamlfile import Document, Fault, FileError, read_yaml
from bot.engine.daily.generation.houses import House, Houses, Name
from bot.engine.daily.puzzle import MAX_ROOMS
from bot.paths import shipped

LONGEST_NAME = 12
LONGEST_TITLE = 40
LONGEST_INTRO = 300
NEWEST_EMOJI = 12

_BOARD_SYMBOLS = "✅❌🔒📌💡❔👤📝🧱🚨"
_BOARD_SHAPES = {"SQUARE", "CIRCLE", "ARROW", "ARROWS", "TRIANGLE"}


class _CastFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    suspects: tuple[str, ...]
    victims: tuple[str, ...]
    evidence: tuple[str, ...] = ()
    regulars: tuple[str, ...] = ()


class _HouseFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    rooms: tuple[str, ...]
    intros: tuple[str, ...]
    evidence: tuple[str, ...] = ()


class _Entry(NamedTuple):
    name: Name
    document: Document
    where: tuple[str, int]

    def fault(self, cause: str) -> Fault:
        return self.document.fault(self.where, cause)


def load_houses(folder: Path | None = None) -> Houses:
    """The shipped lists, unless given another folder. Raises `FileError` with every problem."""
    folder = folder or shipped("cases") / "daily"
    cast_document = read_yaml(folder / "cast.yaml")
    cast = validate(cast_document, _CastFile)
    suspects = _entries(cast_document, "suspects", cast.suspects)
    common_evidence = _entries(cast_document, "evidence", cast.evidence)
    faults = [
        *dropped(cast_document, _CastFile),
        *_too_few_initials(cast_document, "suspects", suspects),
        *_rota_faults(cast_document, "victims", cast.victims, LONGEST_TITLE),
    ]
    houses = []
    for file in sorted((folder / "houses").glob("[!.]*.yaml"), key=lambda file: file.name):
        document = read_yaml(file)
        house = validate(document, _HouseFile)
        rooms = _entries(document, "rooms", house.rooms)
        evidence = common_evidence + _entries(document, "evidence", house.evidence)
        faults += dropped(document, _HouseFile)
        faults += _story_faults(document, house)
        faults += _too_few_initials(document, "rooms", rooms)
        faults += _too_few_initials(document, "evidence", evidence)
        faults += _name_faults(suspects + evidence + rooms)
        houses.append(
            House(house.name, _names(rooms), _names(suspects), _names(evidence), house.intros)
        )

    if not houses:
        faults.append(Fault(folder / "houses", 0, "there is no house here; add a .yaml file"))
    known = {name.text for h in houses for name in h.rooms + h.suspects + h.evidence}
    faults += (
        cast_document.fault(("regulars", index), f"the regular '{name}' is in no list")
        for index, name in enumerate(cast.regulars)
        if name not in known
    )
    if faults:
        raise FileError(faults)
    return Houses(tuple(houses), cast.victims, frozenset(cast.regulars))


def _entries(document: Document, key: str, lines: tuple[str, ...]) -> list[_Entry]:
    entries = []
    for index, line in enumerate(lines):
        symbol, *words = line.split() or [""]
        # Some keyboards add a variation selector even to an emoji that needs none.
        name = Name(" ".join(words), symbol.removesuffix("\ufe0f"))
        entries.append(_Entry(name, document, (key, index)))
    return entries


def _names(entries: list[_Entry]) -> tuple[Name, ...]:
    return tuple(entry.name for entry in entries)


def _name_faults(entries: list[_Entry]) -> Iterator[Fault]:
    sound: list[Name] = []
    for entry in entries:
        clashes = (_clash(entry.name, other) for other in sound)
        if cause := _flaw(entry.name) or next(filter(None, clashes), None):
            yield entry.fault(cause)
        else:
            sound.append(entry.name)


def _flaw(name: Name) -> str | None:
    text, symbol = name
    if not text or symbol.isascii():
        return "write an emoji, a space and a name, as in '🎩 Crowley'"
    if len(text) > LONGEST_NAME:
        return f"'{text}' is longer than {LONGEST_NAME} characters"
    if not text[0].isalpha() or not all(char.isalpha() or char in " '’-" for char in text):
        return f"'{text}' may hold only letters, spaces, hyphens and apostrophes"
    facts = emoji.EMOJI_DATA.get(symbol)
    if len(symbol) > 1 or not facts or facts["status"] != emoji.STATUS["fully_qualified"]:
        return f"{symbol} is not an emoji of one code point that always shows in colour"
    if facts["E"] > NEWEST_EMOJI:
        return f"{symbol} is newer than Unicode {NEWEST_EMOJI}, so older phones cannot show it"
    if symbol in _BOARD_SYMBOLS or _BOARD_SHAPES & set(unicodedata.name(symbol).split()):
        return f"{symbol} is one of the board's own symbols"
    return None


def _clash(name: Name, other: Name) -> str | None:
    if name.emoji == other.emoji:
        return f"{name.emoji} already stands for '{other.text}'"
    mine, theirs = name.text.casefold(), other.text.casefold()
    if mine == theirs:
        return f"the name '{name.text}' is used twice"
    if mine.startswith(theirs) or theirs.startswith(mine):
        return f"'{name.text}' and '{other.text}' clash, as one begins with the other"
    return None


def _too_few_initials(document: Document, key: str, entries: list[_Entry]) -> Iterator[Fault]:
    initials = {entry.name.text[:1].casefold() for entry in entries}
    if len(initials) < MAX_ROOMS:
        cause = f"'{key}' needs {MAX_ROOMS} different initials, and has {len(initials)}"
        yield document.fault((key,), cause)


def _story_faults(document: Document, house: _HouseFile) -> Iterator[Fault]:
    if not 0 < len(house.name) <= LONGEST_TITLE:
        yield document.fault(("name",), f"the name should be 1 to {LONGEST_TITLE} characters")
    yield from _rota_faults(document, "intros", house.intros, LONGEST_INTRO)
    for index, intro in enumerate(house.intros):
        if "{victim}" not in intro:
            yield document.fault(("intros", index), "an intro needs {victim}, in lower case")


def _rota_faults(
    document: Document, key: str, lines: tuple[str, ...], longest: int
) -> Iterator[Fault]:
    if not lines:
        yield document.fault((key,), f"'{key}' is empty")
    for index, line in enumerate(lines):
        if not 0 < len(line) <= longest:
            yield document.fault((key, index), f"this should be 1 to {longest} characters")
        elif line in lines[:index]:
            yield document.fault((key, index), "this is listed twice")

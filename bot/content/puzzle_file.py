"""Reads a puzzle from JSON that a person may have typed, or says where it is wrong."""

import json
import re
import unicodedata
from typing import Any, BinaryIO

from pydantic import ValidationError
from rapidfuzz import process, utils

from bot.engine.daily.puzzle import MAX_ROOMS, Clue, ClueKind, Puzzle
from bot.engine.typed.text import compose, fold, words
from bot.errors import AlibiError
from bot.text_files import Unreadable, read_stream

MAX_CLUES = 1000
LONGEST_NAME = 60


class _FlawError(Exception):
    """What is wrong and where, short of the file's name."""


def read_puzzle(stream: BinaryIO, source: str) -> Puzzle:
    """`source` names the file in errors. Keys that a puzzle does not need are ignored."""
    try:
        return _puzzle(_parse(read_stream(stream)))
    except (Unreadable, _FlawError) as flaw:
        raise AlibiError(f"{source}: {flaw}") from None


def _parse(text: str) -> Any:
    text = compose(text)
    if not text.strip():
        raise _FlawError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON ({error.msg.removesuffix(' at').lower()})"
        if error.msg == "Extra data":
            cause = "more follows the first puzzle, and a file holds only one"
        elif "trailing comma" in error.msg or re.search(r",\s*[]}]\Z", text[: error.pos + 1]):
            cause = "JSON allows no comma after the last item"
        elif text[error.pos : error.pos + 1] in ("/", "#", "`"):
            cause = "JSON allows no comments or code fences; remove this line"
        raise _FlawError(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except RecursionError:
        raise _FlawError("the brackets are nested too deeply") from None
    except ValueError:
        raise _FlawError("a number has too many digits") from None


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise _FlawError(f"the key {_quoted(key)} is given twice")
        fields[key] = value
    return fields


def _puzzle(data: Any) -> Puzzle:
    rows, cols = _side(data, "rows"), _side(data, "cols")
    rooms, suspects, evidence = (_names(data, key) for key in ("rooms", "suspects", "evidence"))
    # The cast is checked alone first, so that a slip in it is not blamed on a clue.
    cast = {"rows": rows, "cols": cols, "rooms": rooms, "suspects": suspects, "evidence": evidence}
    _validated(cast, [])
    items = _list(data, "clues")
    if len(items) > MAX_CLUES:
        raise _FlawError(f"clues: there are {len(items)}, and the limit is {MAX_CLUES}")
    names = rooms + suspects + evidence
    return _validated(cast, [_clue(item, f"clue {n}", names) for n, item in enumerate(items, 1)])


def _validated(cast: dict[str, Any], clues: list[Clue]) -> Puzzle:
    try:
        return Puzzle(**cast, clues=tuple(clues))
    except ValidationError as error:
        raise _FlawError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _field(data: Any, key: str, place: str = "the puzzle") -> Any:
    if not isinstance(data, dict):
        raise _FlawError(f"{place} should be an object, in curly brackets")
    values = [value for typed, value in data.items() if fold(typed) == key]
    if len(values) != 1:
        raise _FlawError(f"{place} has {'more than one' if values else 'no'} '{key}'")
    return values[0]


def _side(data: Any, key: str) -> int:
    value = _field(data, key)
    digits = re.fullmatch(r"0*([1-9][0-9]*)(\.0*)?", str(value).strip())
    if not digits:
        raise _FlawError(f"{key}: {_quoted(value)} should be a whole number from 1")
    if len(digits[1]) > 3:
        raise _FlawError(f"{key}: the house is too large: the limit is {MAX_ROOMS} rooms")
    return int(digits[1])


def _list(data: Any, key: str) -> list[Any]:
    value = _field(data, key)
    if not isinstance(value, list):
        raise _FlawError(f"{key}: this should be a list, in square brackets")
    return value


def _names(data: Any, key: str) -> tuple[str, ...]:
    return tuple(_name(item, f"{key}, item {n}") for n, item in enumerate(_list(data, key), 1))


def _name(value: Any, place: str) -> str:
    if not isinstance(value, str):
        raise _FlawError(f"{place}: {_quoted(value)} should be text, in double quotes")
    name = compose(" ".join(value.replace("\u200b", "").split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise _FlawError(f"{place}: this should be 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise _FlawError(f"{place}: {_quoted(name)} holds a control character")
    return name


def _clue(item: Any, place: str, names: tuple[str, ...]) -> Clue:
    kind, a, b = (_name(_field(item, key, place), f"{place}, {key}") for key in ("kind", "a", "b"))
    kinds = {kind.replace("_", ""): kind for kind in ClueKind}
    known = kinds.get("".join(words(kind)))
    if known is None:
        raise _FlawError(f"{place}: the kind {_quoted(kind)} is not one of {', '.join(ClueKind)}")
    return Clue(kind=known, a=_resolve(a, names, place), b=_resolve(b, names, place))


def _resolve(typed: str, names: tuple[str, ...], place: str) -> str:
    if typed in names:
        return typed
    alike = [name for name in names if name.casefold() == typed.casefold()]
    if len(alike) == 1:
        return alike[0]
    nearest = process.extractOne(typed, names, processor=utils.default_process, score_cutoff=70)
    advice = f"; did you mean {_quoted(nearest[0])}?" if nearest else ""
    raise _FlawError(f"{place}: {_quoted(typed)} is not a chip or a room{advice}")


def _quoted(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = repr(value) if isinstance(value, str) else json.dumps(value)
    return text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"

"""Loads a YAML document into a model, and says in plain words where it does not fit."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz import process

from bot.content.yamlfile import Document, Fault, FileError
from bot.engine.casebook.case import COLOUR_PATTERN, ID_PATTERN, TIME_PATTERN

Model = TypeVar("Model", bound=BaseModel)

_PATTERNS = {
    ID_PATTERN: "an id: up to 40 letters, digits and hyphens",
    TIME_PATTERN: "a time from 00:00 to 23:59, such as 21:30",
    COLOUR_PATTERN: 'a colour in quotes, such as "#aa3355"',
}
_KINDS = {
    "string_type": "text; put it in quotes if it has ': ' in it or starts with [ or {",
    "tuple_type": "a list, such as [one, two]",
    "list_type": "a list, such as [one, two]",
    "dict_type": "a set of 'key: value' lines",
    "model_type": "a set of 'key: value' lines",
    "int_parsing": "a whole number, such as 45",
    "int_type": "a whole number, such as 45",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}
_MOST_QUOTED = 40


def validate(document: Document, model: type[Model]) -> Model:
    """Raises `FileError` with every value that does not fit."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise FileError(_faults(document, model, error.errors())) from None


def dropped(document: Document, model: type[BaseModel]) -> list[Fault]:
    """What may have been meant as text, and is not in the model that `validate` gives."""
    stray = (
        Fault(document.file, line, f"{_quoted(key)} ends in a colon, so YAML takes it for a key")
        for key, line in document.blank_keys
        if key not in _keys(model)
    )
    return [*document.dropped, *stray]


def _faults(
    document: Document, model: type[BaseModel], errors: list[ErrorDetails]
) -> Iterator[Fault]:
    for error in errors:
        yield document.fault(error["loc"], _cause(error, _keys(model)))


@cache
def _keys(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    parts = (schema, *schema.get("$defs", {}).values())
    return [key for part in parts for key in part.get("properties", ())]


def _cause(error: ErrorDetails, keys: list[str]) -> str:
    where, kind, context = error["loc"], error["type"], error.get("ctx", {})
    name = next((step for step in reversed(where) if isinstance(step, str)), None)
    subject = _quoted(name) if name else "the file"
    if name and isinstance(where[-1], int):
        subject = f"item {where[-1] + 1} of {subject}"

    if kind == "missing":
        hint = '; write it in quotes, as "#aa3355"' if name == "colour" else ""
        return f"{subject} is missing{hint}"
    if kind == "extra_forbidden":
        nearest = process.extractOne(str(name), keys, score_cutoff=75)
        if nearest and nearest[0] != name:
            return f"unknown key {subject}; did you mean '{nearest[0]}'?"
        return f"the key {subject} does not belong here"
    if kind == "string_too_short":
        return f"{subject} is empty"
    if kind == "string_pattern_mismatch" and context["pattern"] in _PATTERNS:
        return f"{_quoted(error['input'])} should be {_PATTERNS[context['pattern']]}"
    if kind == "literal_error":
        return f"{subject} should be {context['expected']}"
    if kind in _KINDS:
        return f"{subject} should be {_KINDS[kind]}"
    return f"{subject}: {error['msg'].removeprefix('Value error, ')}"


def _quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= _MOST_QUOTED else f"'{text[:_MOST_QUOTED]}…'"

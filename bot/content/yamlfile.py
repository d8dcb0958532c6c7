"""Reads YAML that a person typed, remembering the line that each value came from.

Every scalar stays the string that was typed, so `no`, `10:30` and `1934` mean what they say. Keys
are put in lower case, and a key with no value counts as absent.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from bot.content import dropped_text
from bot.content.dropped_text import Scalar
from bot.engine.typed.text import compose
from bot.errors import AlibiError
from bot.text_files import MAX_BYTES, Unreadable, read_file

MAX_VALUES = 20_000
MAX_DEPTH = 20

Where = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_NOTHING = ("", "~", "null")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NUMBER_SIGN = re.compile(r" #\d")


@dataclass(frozen=True, order=True)
class Fault:
    file: Path
    line: int
    """0 when it concerns the file as a whole."""
    cause: str

    def __str__(self) -> str:
        text = (
            f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        )
        # It quotes the file, and is bound for a terminal or a log.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class FileError(AlibiError):
    """Everything found wrong with one or more files, a line each."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(set(faults)))
        super().__init__("\n".join(map(str, self.faults)))


@dataclass(slots=True)
class _Node:
    line: int
    data: Any
    children: dict[str | int, "_Node"] = field(default_factory=dict)


@dataclass(frozen=True)
class Document:
    file: Path
    _root: _Node
    dropped: tuple[Fault, ...]
    """Where YAML may have swallowed text. The rest can be used, as it may be only a comment."""
    blank_keys: tuple[tuple[str, int], ...]
    """Each key with no value, and its line."""

    @property
    def data(self) -> Any:
        return self._root.data

    def fault(self, where: Where, cause: str) -> Fault:
        """A fault on the line of the value at `where`, or of the nearest that holds it."""
        node = self._root
        for step in where:
            if step not in node.children:
                break
            node = node.children[step]
        return Fault(self.file, node.line, cause)


def read_yaml(file: Path) -> Document:
    """Raises `FileError` if the file cannot be read or is not sound YAML."""
    text = _read_text(file)
    with suppress(yaml.YAMLError):
        return _Builder(file, text, yaml.parse(text, yaml.CBaseLoader)).document()
    # libyaml is quick, but refuses some sound YAML 1.2, such as a paragraph that opens with a tab.
    try:
        return _Builder(file, text, YAML(typ="base", pure=True).parse(text)).document()
    except MarkedYAMLError as error:
        raise _refusal(file, *_explain(error)) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise _refusal(file, line, _hidden(error.character)) from None
    except (AssertionError, OverflowError, ValueError) as error:
        # How ruamel.yaml objects to an unknown %YAML version or an impossible \U escape.
        raise _refusal(file, 0, f"this is not valid YAML: {error}") from None


def _refusal(file: Path, line: int, cause: str) -> FileError:
    return FileError([Fault(file, line, cause)])


def _hidden(character: int) -> str:
    return f"remove the hidden character U+{character:04X}"


def _read_text(file: Path) -> str:
    try:
        text = compose(read_file(file))
    except Unreadable as error:
        raise _refusal(file, error.line, error.cause) from None
    return "\n".join(line.rstrip() for line in text.split("\n"))


def _explain(error: MarkedYAMLError) -> tuple[int, str]:
    problem = str(error.problem)
    unclosed = "end of stream" in problem or "expected ':'" in problem
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    line = mark.line + 1 if mark else 0
    if "'\\t'" in problem:
        return line, "YAML does not allow a tab here; use spaces"
    if "'`'" in problem:
        return line, "remove this code fence, or put text that starts with ` in quotes"
    if "mapping values are not allowed" in problem:
        return line, "check the indentation; text with ': ' in it needs quotes or a >- block"
    if error.context_mark and error.context_mark.line + 1 != line:
        problem += f" (in the part that begins on line {error.context_mark.line + 1})"
    return line, f"this is not valid YAML: {problem}"


class _Builder:
    """Builds from a parser's events, which lets it stop as soon as a limit is passed.

    The two parsers' events have the same names and fields, but no class in common.
    """

    def __init__(self, file: Path, text: str, stream: Iterator[Any]) -> None:
        self._file = file
        self._text = text
        self._stream = stream
        self._anchors: dict[str, tuple[_Node, int, int]] = {}
        self._values = 0
        self._characters = 0
        self._duplicates: list[Fault] = []
        self._scalars: list[Scalar] = []
        self._with_properties: list[Any] = []
        self._aliased: set[str] = set()
        self._blank_keys: list[tuple[str, int]] = []

    def document(self) -> Document:
        roots = [
            self._node(next(self._stream), depth=0, parent=event, key="")
            for event in self._stream
            if type(event).__name__ == "DocumentStartEvent"
        ]
        roots = [root for root in roots if root.data != ""]
        if not roots:
            raise _refusal(self._file, 0, "the file is empty")
        if len(roots) > 1:
            raise _refusal(self._file, roots[1].line, "a second document; remove the --- above it")
        if self._duplicates:
            raise FileError(self._duplicates)
        return Document(self._file, roots[0], tuple(self._dropped()), tuple(self._blank_keys))

    def _dropped(self) -> Iterator[Fault]:
        for event in self._with_properties:
            if cause := dropped_text.in_properties(event.anchor, event.tag, self._aliased):
                yield Fault(self._file, event.start_mark.line + 1, cause)
        line, counted = 1, 0
        for index, cause in sorted(dropped_text.in_text(self._text, self._scalars)):
            line, counted = line + self._text.count("\n", counted, index), index
            yield Fault(self._file, line, cause)

    def _node(self, event: Any, depth: int, parent: Any, key: str | None) -> _Node:
        kind = type(event).__name__
        line = event.start_mark.line + 1
        if depth > MAX_DEPTH:
            raise _refusal(self._file, line, f"nested more than {MAX_DEPTH} levels deep")
        if kind == "AliasEvent":
            return self._alias(event.anchor, line)
        values, characters = self._values, self._characters
        self._values += 1
        if self._values > MAX_VALUES:
            raise _refusal(self._file, line, f"the file has more than {MAX_VALUES:,} values")
        if event.anchor or event.tag:
            self._with_properties.append(event)
        if kind == "ScalarEvent":
            node = self._scalar(event, line, parent, key)
        elif kind == "SequenceStartEvent":
            items = [self._node(item, depth + 1, event, "") for item in self._until_end()]
            node = _Node(line, [item.data for item in items], dict(enumerate(items)))
        else:
            node = self._mapping(event, line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._characters - characters
        return node

    def _scalar(self, event: Any, line: int, parent: Any, key: str | None) -> _Node:
        value, style, end = event.value, event.style or "", event.end_mark.index
        self._characters += len(value)
        if style == '"':  # Only an escape gets these past the parser.
            if hidden := _CONTROL.search(value):
                raise _refusal(self._file, line, _hidden(ord(hidden[0])))
            value = _join_surrogates(value)
        if value and not style and _NUMBER_SIGN.match(self._text, end):
            raise _refusal(self._file, event.end_mark.line + 1, dropped_text.HASH)
        if value or style:
            self._scalars.append(Scalar(event.start_mark.index, end, value, style, key, parent))
        return _Node(line, value.strip("\n") if style == "|" else value.strip())

    def _alias(self, name: str, line: int) -> _Node:
        if name not in self._anchors:
            cause = f"*{name} is an alias of nothing; text that starts with * needs quotes"
            raise _refusal(self._file, line, cause)
        self._aliased.add(name)
        node, values, characters = self._anchors[name]
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_BYTES:
            cause = f"aliases expand the file past {MAX_VALUES:,} values or 1 MB"
            raise _refusal(self._file, line, cause)
        return _Node(line, node.data, node.children)

    def _mapping(self, start: Any, line: int, depth: int) -> _Node:
        mapping = _Node(line, {})
        for event in self._until_end():
            key = self._node(event, depth + 1, start, None)
            if not isinstance(key.data, str):
                raise _refusal(self._file, key.line, "a key must be a plain word")
            name = key.data.lower()
            value_event = next(self._stream)
            value = self._node(value_event, depth + 1, start, name)
            quoted = getattr(value_event, "style", None)
            if start.flow_style and value.data == "" and not quoted:
                cause = f"'{key.data}' has no value; inside {{ }}, text with a comma needs quotes"
                raise _refusal(self._file, key.line, cause)
            if first := mapping.children.get(name):
                cause = f"duplicate key '{name}', first given on line {first.line}"
                self._duplicates.append(Fault(self._file, key.line, cause))
                continue
            mapping.children[name] = _Node(key.line, value.data, value.children)
            if value.data not in _NOTHING or quoted:
                mapping.data[name] = value.data
            else:
                self._blank_keys.append((name, key.line))
        return mapping

    def _until_end(self) -> Iterator[Any]:
        while not type(event := next(self._stream)).__name__.endswith("EndEvent"):
            yield event


def _join_surrogates(text: str) -> str:
    """JSON, which is YAML too, escapes an emoji as two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

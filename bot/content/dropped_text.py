"""Finds what an author may have meant as text, and YAML takes for a comment or an instruction."""

import re
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple


class Scalar(NamedTuple):
    """A key or a value, by its place in the file's text."""

    start: int
    end: int
    value: str
    style: str
    """The quote or the block's sign that opens it, if any."""
    key: str | None
    """What it is the value of: empty for an item of a list, and None for a key."""
    indent: int
    """The column of the list or mapping that holds it."""
    in_brackets: bool


Drop = tuple[int, str]
"""Where in the text, and the cause."""

HASH = "YAML drops everything from the # on; put the text in quotes, or a comment on its own line"

_COMMENT = re.compile(r"(?<!\S)#.*")
_REMARK = re.compile(r"#+( |$)")
_BLOCK_HEADER = re.compile(r"[|>].*? (#+[^#\s])")
_ESCAPE = re.compile(r"(?s)\\.")
_USUAL_ESCAPES = frozenset('"\\/nuU \n')
_DRIVE = re.compile(r"(?<=\b[A-Z]:)\\n")
_DIRECTIVE = re.compile(r"(?m)^%(?!YAML |TAG )")
_ELLIPSIS = re.compile(r"\n*(\.\.\.)")
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")


def in_properties(anchor: str | None, tag: str | None, aliased: Set[str]) -> str | None:
    if tag and not _STANDARD_TAG.fullmatch(tag):
        return "YAML drops a first word that starts with !; put this text in quotes"
    if anchor and anchor not in aliased:
        return f"YAML drops &{anchor}, an anchor that nothing uses; put this text in quotes"
    return None


def in_text(text: str, scalars: Sequence[Scalar]) -> Iterator[Drop]:
    """`scalars` are all of the file's, in order, so that only YAML's own signs lie between."""
    for before, after in zip((None, *scalars), (*scalars, None), strict=True):
        start, end = before.end if before else 0, after.start if after else len(text)
        for comment in _COMMENT.finditer(text, start, end):
            if _may_be_text(text, comment, before, after):
                yield comment.start(), HASH
        if not before and (directive := _DIRECTIVE.search(text, start, end)):
            yield directive.start(), "YAML drops a line that starts with %"
        if before and _is_open_prose(before) and (dots := _ELLIPSIS.match(text, start, end)):
            yield dots.start(1), "YAML takes ... at the left edge for the file's end; indent it"
        if before:
            yield from _within(text, before)


def _within(text: str, scalar: Scalar) -> Iterator[Drop]:
    if header := _BLOCK_HEADER.match(text, scalar.start, scalar.end):
        yield header.start(1), HASH
    if scalar.style == '"':
        for escape in _ESCAPE.finditer(text, scalar.start, scalar.end):
            after_a_drive = _DRIVE.match(text, escape.start())
            if escape[0][1] not in _USUAL_ESCAPES or after_a_drive:
                yield escape.start(), f"in double quotes YAML replaces {escape[0]}; double the \\"


def _may_be_text(
    text: str, comment: re.Match[str], before: Scalar | None, after: Scalar | None
) -> bool:
    if before is None:
        return False
    line_start = text.rfind("\n", 0, comment.start()) + 1
    own_line = not text[line_start : comment.start()].strip()
    between = text[before.end : comment.start()]
    in_brackets = before.in_brackets and not re.search(r"[]}]", between)
    if not _REMARK.match(comment[0]) and (in_brackets or not own_line):
        return True
    if before.key is None:  # It stands between a key and its value.
        return after is not None and bool(after.key) and _is_open_prose(after)
    if between.strip():
        return False
    if own_line:
        return _is_open_prose(before) and comment.start() - line_start > before.indent
    numbered = not before.style and before.value.isalpha() and comment[0][2:3].isdigit()
    return _is_open_prose(before) or numbered


def _is_open_prose(scalar: Scalar) -> bool:
    """Words that no quote closes, unlike an id, a number or a flag."""
    if scalar.key is None or scalar.style in ("'", '"'):
        return False
    # `case new` has always written a comment after a suspect's short name.
    if scalar.key == "short" or scalar.value in ("True", "False"):
        return False
    return " " in scalar.value or scalar.value != scalar.value.lower()

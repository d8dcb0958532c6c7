"""Finds what an author may have meant as text, and YAML takes for a comment or an instruction."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from typing import Any, NamedTuple


class Scalar(NamedTuple):
    """A key or a value, by its place in the file's text."""

    start: int
    end: int
    value: str
    style: str
    """The quote or the block's sign that opens it, if any."""
    key: str | None
    """What it is the value of: empty for an item of a list, and None for a key."""
    parent: Any
    """The parser's event that opens the list or mapping that holds it."""


Drop = tuple[int, str]
"""Where in the text, and the cause."""

HASH = "YAML drops everything from the # on; put the text in quotes, or a comment on its own line"

_NEAR = 500  # characters; looking further back from each of many comments would be slow
_SIGN = re.compile(
    r"(?ms)(?=[#\\%.])"
    r"(?:(?P<hash>(?<!\S)#)|(?P<escape>\\.)|(?P<directive>^%(?!YAML |TAG ))|(?P<dots>^\.\.\.))"
)
_REMARK = re.compile(r"#+(\s|$)")
_USUAL_ESCAPES = frozenset('"\\/nuU \n')
_DRIVE = re.compile(r"(?<=\b[A-Z]:)\\n")
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")


def in_properties(anchor: str | None, tag: str | None, aliased: Set[str]) -> str | None:
    if tag and not _STANDARD_TAG.fullmatch(tag):
        return "YAML drops a first word that starts with !; put this text in quotes"
    if anchor and anchor not in aliased:
        return f"YAML drops &{anchor}, an anchor that nothing uses; put this text in quotes"
    return None


def in_text(text: str, scalars: Sequence[Scalar]) -> Iterator[Drop]:
    """`scalars` are all of the file's, in order, so that only YAML's own signs lie between."""
    starts = [scalar.start for scalar in scalars]
    position = 0
    while sign := _SIGN.search(text, position):
        position = sign.end()
        index = bisect_right(starts, sign.start())
        before = scalars[index - 1] if index else None
        after = scalars[index] if index < len(scalars) else None
        if before and sign.start() < before.end:
            cause = _lost_within(text, sign, before)
        else:
            cause = _lost_between(text, sign, before, after)
            if sign["hash"]:  # The rest of the line is the same comment.
                position = text.find("\n", position) + 1 or len(text)
        if cause:
            yield sign.start(), cause


def _lost_within(text: str, sign: re.Match[str], scalar: Scalar) -> str | None:
    if sign["escape"] and scalar.style == '"':
        if sign[0][1] not in _USUAL_ESCAPES or _DRIVE.match(text, sign.start()):
            return f"in double quotes YAML replaces {sign[0]}; double the \\"
    elif sign["hash"] and scalar.style in ("|", ">"):
        in_header = text.find("\n", scalar.start, sign.start()) < 0
        if in_header and not _REMARK.match(text, sign.start()):
            return HASH
    return None


def _lost_between(
    text: str, sign: re.Match[str], before: Scalar | None, after: Scalar | None
) -> str | None:
    if before is None:
        return "YAML drops a line that starts with %" if sign["directive"] else None
    if sign["dots"] and _follows(text, sign, before) and _is_open_prose(before):
        return "YAML takes ... at the left edge for the file's end; indent it"
    return HASH if sign["hash"] and _may_be_text(text, sign, before, after) else None


def _may_be_text(text: str, comment: re.Match[str], before: Scalar, after: Scalar | None) -> bool:
    line_start = text.rfind("\n", 0, comment.start()) + 1
    own_line = not text[line_start : comment.start()].strip()
    between = text[before.end : min(comment.start(), before.end + _NEAR)]
    in_brackets = getattr(before.parent, "flow_style", False) and not re.search(r"[]}]", between)
    if not _REMARK.match(text, comment.start()) and (in_brackets or not own_line):
        return True
    if before.key is None:  # It stands between a key and its value.
        return after is not None and bool(after.key) and _is_open_prose(after)
    if not _follows(text, comment, before):
        return False
    if own_line:
        return (
            _is_open_prose(before)
            and comment.start() - line_start > before.parent.start_mark.column
        )
    numbered = (
        not before.style
        and before.value.isalpha()
        and text[comment.end() + 1 : comment.end() + 2].isdigit()
    )
    return _is_open_prose(before) or numbered


def _follows(text: str, sign: re.Match[str], scalar: Scalar) -> bool:
    return sign.start() - scalar.end < _NEAR and not text[scalar.end : sign.start()].strip()


def _is_open_prose(scalar: Scalar) -> bool:
    """Words that no quote closes, unlike an id, a number or a flag."""
    if scalar.key is None or scalar.style in ("'", '"'):
        return False
    # `case new` has always written a comment after a suspect's short name.
    if scalar.key == "short" or scalar.value in ("True", "False"):
        return False
    return " " in scalar.value or scalar.value != scalar.value.lower()

"""Small pieces of wording, and keeping what people type from turning into markup."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime

DONE = "Done."

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]|(?<=^\d)\.")
_DIRECTION_CONTROLS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def length(text: str) -> int:
    """In UTF-16 units, the stricter reading of Discord's limits."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore").rstrip() + "…"


def isolate(text: str, limit: int = 100) -> str:
    """Somebody's words on one line, unable to reorder the words around them."""
    text = clip(" ".join(_DIRECTION_CONTROLS.sub("", text).split()), limit)
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def escape(text: str, limit: int = 100) -> str:
    """Isolated, and shown as typed where markup counts. Escaping may double the clipped length."""
    return _MARKUP.sub(r"\\\g<0>", isolate(text, limit))


def listing(items: Iterable[str], last: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *rest, final = [*items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def relative(when: datetime) -> str:
    """Each client counts down by itself, so the message needs no edits."""
    return f"<t:{int(when.timestamp())}:R>"

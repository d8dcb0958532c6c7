"""Small pieces of wording, and keeping what people type from turning into markup."""

import re
from collections.abc import Iterable
from datetime import datetime

DONE = "Done."

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]|(?<=^\d)\.")


def length(text: str) -> int:
    """In UTF-16 units, the stricter reading of Discord's limits."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore").rstrip() + "…"


def escape(text: str, limit: int = 100) -> str:
    """Somebody's words on one line, shown as typed. Escaping may double the clipped length."""
    return _MARKUP.sub(r"\\\g<0>", clip(" ".join(text.split()), limit))


def listing(items: Iterable[str], last: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *rest, final = [*items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def relative(when: datetime) -> str:
    """Each client counts down by itself, so the message needs no edits."""
    return f"<t:{int(when.timestamp())}:R>"

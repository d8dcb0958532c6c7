"""The codes of fresh cases: as ids, as people type them, and which to hand out next."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import count

from bot.engine.typed.text import fold

CODES = range(1_000_000_000)
PLOTS = 10
"""How many there are. Codes that are this far apart deal the same one."""
FRESH = "fresh"
"""Asks for the next case, whatever its code."""

_ID = re.compile(r"fresh-(0|[1-9][0-9]{0,8})")
_WARM_UP = r"(?:a\s+)?warm[\s-]?up\W*"  # Autocomplete's label is sometimes sent as typed text.
_ANY = re.compile(rf"\W*(?:(?:a\s+)?fresh(?:[\s_-]*case)?\W*(?:{_WARM_UP})?|{_WARM_UP})")
_TYPED = re.compile(rf"\W*(?:(?:fresh|case|code)[\W_]*)*(\d[\d,]{{0,30}})\W*(?:{_WARM_UP})?")


def id_of(code: int) -> str:
    return f"{FRESH}-{code}"


def code_of(case_id: str) -> int | None:
    """None for a written case."""
    found = _ID.fullmatch(case_id)
    return int(found[1]) if found else None


def asks_for_any(typed: str) -> bool:
    return _ANY.fullmatch(fold(typed)) is not None


def read_code(typed: str) -> int | None:
    """As in `fresh-12`, `Fresh 12` or `12`. It may lie outside `CODES`."""
    found = _TYPED.fullmatch(fold(typed))
    return int(found[1].replace(",", "")) if found else None


def next_code(seen: Collection[str], taken: Collection[str], after: int = 0) -> int:
    """The first that is free, of the plots that have been seen least."""
    met = Counter(code % PLOTS for code in map(code_of, seen) if code is not None)
    fewest = min(met[plot] for plot in range(PLOTS))
    codes = (code % len(CODES) for code in count(after + 1))
    used = {*seen, *taken}
    return next(code for code in codes if met[code % PLOTS] == fewest and id_of(code) not in used)

"""The five suspects of a new case, from the names that its author typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.casebook.case import VICTIM
from bot.engine.casebook.fairplay import limits
from bot.engine.typed.text import compose, fold
from bot.errors import AlibiError

_LOOKS = {
    "red": ("🔴", "#c0392b"),
    "gold": ("🟡", "#d4a017"),
    "green": ("🟢", "#2e8b57"),
    "blue": ("🔵", "#2e6fba"),
    "violet": ("🟣", "#8e44ad"),
}
_TITLES = re.compile(
    r"(?i)^((the|mr|mrs|ms|miss|mx|dr|doctor|prof|professor|sir|dame|lord|lady|madame|captain"
    r"|colonel|major|rev|reverend|father|sister|aunt|uncle)\.? )+"
)
_USUAL_KILLER = 2
_LONGEST_ID = 20  # leaves room for the ids that are made from it


@dataclass(frozen=True)
class Member:
    id: str
    name: str | None
    """None until the author gives one."""
    short: str
    emoji: str
    colour: str


def make_cast(names: Sequence[str]) -> list[Member]:
    """With no names, the suspects go by their colours."""
    if not names:
        return [Member(key, None, key.title(), *look) for key, look in _LOOKS.items()]
    if len(names) != len(_LOOKS):
        raise AlibiError(
            f"A cast is {len(_LOOKS)} names with commas between them, and this has {len(names)}."
        )
    names = [tidy_name(name) for name in names]
    shorts = _short_names(names)
    ids = [slug(short)[:_LONGEST_ID] for short in shorts]
    if len({*ids, "", VICTIM}) < len(ids) + 2:
        ids = list(_LOOKS)
    return [
        Member(id_, name, short, *look)
        for id_, name, short, look in zip(ids, names, shorts, _LOOKS.values(), strict=True)
    ]


def find_killer(cast: Sequence[Member], typed: str | None) -> Member:
    if typed is None:
        return cast[_USUAL_KILLER]
    wanted = tidy_name(typed).casefold()
    found = [m for m in cast if m.short.casefold() == wanted] or [
        m for m in cast if f" {wanted} " in f" {m.name or ''} ".casefold()
    ]
    if len(found) != 1:
        raise AlibiError(f"The killer must be one of {', '.join(m.short for m in cast)}.")
    return found[0]


def tidy_name(typed: str) -> str:
    name = " ".join(compose(typed).split())
    if any(unicodedata.category(char) in ("Cc", "Cs", "Cn") for char in name):
        raise AlibiError(f"The name {name[: limits.NAME]!a} has a hidden character in it.")
    if not 0 < limits.length(name) <= limits.NAME:
        raise AlibiError(f"A name is 1 to {limits.NAME} characters long.")
    return name


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(text)))


def _short_names(names: Sequence[str]) -> list[str]:
    """For each, the first of their first name, last name and full name that is theirs alone."""
    choices = []
    for name in names:
        words = _TITLES.sub("", name).split()
        choices.append([words[0], words[-1], name])
    shorts = []
    for seat, own in enumerate(choices):
        taken = {
            each.casefold() for other in choices[:seat] + choices[seat + 1 :] for each in other
        }
        free = [s for s in own if s.casefold() not in taken and limits.length(s) <= limits.SHORT]
        if not free:
            raise AlibiError(
                f"{names[seat]} needs a first or last name that no other suspect has, "
                f"of up to {limits.SHORT} characters, for the table to call them by."
            )
        shorts.append(free[0])
    return shorts

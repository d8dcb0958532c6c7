"""A message as plain data, so that it can be compared, stored in the outbox and sent later."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.render.action import CustomId
from bot.render.text import length

FIELD_LIMIT = 1024
EMBEDS_LIMIT = 6000
MOST_OPTIONS = 25

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    value: str


@dataclass(frozen=True, slots=True)
class Embed:
    title: str = ""
    description: str = ""
    colour: int | None = None
    author: str = ""
    fields: tuple[Field, ...] = ()
    footer: str = ""
    shows_picture: bool = False


@dataclass(frozen=True, slots=True)
class Button:
    id: CustomId
    label: str
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False
    url: str | None = None
    """Makes it a link, whose id must be empty."""


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    description: str | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    id: CustomId
    placeholder: str
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1
    disabled: bool = False


Row: TypeAlias = tuple[Button, ...] | Select


@dataclass(frozen=True, slots=True)
class Picture:
    """Never stored: a job that sends one draws it as it runs."""

    png: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Page:
    content: str = ""
    embeds: tuple[Embed, ...] = ()
    rows: tuple[Row, ...] = ()
    ping_users: tuple[int, ...] = ()
    """Nobody is pinged unless named here or in `ping_roles`."""
    ping_roles: tuple[int, ...] = ()
    picture: Picture | None = None
    silent: bool = False
    """Posting it sends no notification."""


@dataclass(frozen=True, slots=True)
class Form:
    """A dialog with one box to type in."""

    id: CustomId
    title: str
    label: str
    longest: int


def button_rows(buttons: Iterable[Button], width: int = 5) -> tuple[Row, ...]:
    flat = tuple(buttons)
    return tuple(flat[start : start + width] for start in range(0, len(flat), width))


def fields(name: str, lines: Iterable[str]) -> tuple[Field, ...]:
    """The lines in as few fields as hold them; those after the first are named “…”."""
    values: list[str] = []
    for line in (part for text in lines for part in text.split("\n")):
        if values and length(values[-1]) + 1 + length(line) <= FIELD_LIMIT:
            values[-1] += f"\n{line}"
        else:
            values.append(line)
    return tuple(Field("…" if number else name, value) for number, value in enumerate(values))


def size(embeds: Iterable[Embed]) -> int:
    """What counts toward a message's `EMBEDS_LIMIT`."""
    return sum(
        length(e.title + e.description + e.author + e.footer)
        + sum(length(field.name + field.value) for field in e.fields)
        for e in embeds
    )

"""The written material that fresh cases are dealt from. `bot.content.troupe` reads it."""

from typing import Annotated

from pydantic import Field

from bot.engine.casebook.case import Colour, Id, Part, Text
from bot.engine.casebook.fresh.plot import EachRound, Plot


class Member(Part):
    """What stays the same about a player of the troupe, whatever their role."""

    name: Text
    emoji: Text
    colour: Colour
    manner: Text
    """How to perform them."""
    denial: Text
    deflections: tuple[Text, ...]
    retorts: tuple[Text, ...]


class Inspector(Part):
    name: Text
    manner: Text
    openings: EachRound


class Company(Part):
    members: dict[Id, Member]
    detectives: Annotated[tuple[Inspector, ...], Field(min_length=1)]


class Troupe(Company):
    plots: Annotated[tuple[Plot, ...], Field(min_length=1)]
    """In the order in which codes take them."""

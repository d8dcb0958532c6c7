"""Why a request about the daily was turned down. The wording is the renderer's."""

from dataclasses import dataclass
from datetime import datetime

from bot.engine.daily.moves import Unknown


@dataclass
class CaseNotOpen(Exception):
    number: int


@dataclass
class EnoughPractice(Exception):
    deals: int
    next_deal: datetime


class NoSuchCode(Exception): ...


class NotSolved(Exception): ...


class StaleHint(Exception): ...


DailyRefusal = Unknown | CaseNotOpen | EnoughPractice | NoSuchCode | NotSolved | StaleHint

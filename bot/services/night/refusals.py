"""The refusals that a night's own rules cannot make. The wording is the renderer's."""

from dataclasses import dataclass
from datetime import datetime

from bot.engine.night.refusals import Refused
from bot.services.night.views import NightView


@dataclass
class SeatedElsewhere(Exception):
    at: NightView


@dataclass
class NoSuchNightCase(Exception):
    typed: str
    titles: list[str]


@dataclass
class UnplayableDraft(Exception):
    faults: list[str]


@dataclass
class TimedOut(Exception):
    until: datetime


@dataclass
class BotLacks(Exception):
    permissions: list[str]


NightRefusal = Refused | BotLacks | TimedOut | SeatedElsewhere | NoSuchNightCase | UnplayableDraft

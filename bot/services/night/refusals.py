"""The refusals that a night's own rules cannot make. The wording is the renderer's."""

from dataclasses import dataclass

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


NightRefusal = Refused | SeatedElsewhere | NoSuchNightCase | UnplayableDraft

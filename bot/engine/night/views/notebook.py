"""The Notebook: all that is public, arranged for looking things up. It never reads the truth."""

from typing import NamedTuple

from bot.engine.night.events import Testimony
from bot.engine.night.play.testimony import all_testimony
from bot.engine.night.state import Game
from bot.engine.night.views.table import Passage
from bot.engine.night.views.timeline import Timeline, timeline


class Notebook(NamedTuple):
    introduction: tuple[Passage, ...]
    testimony: tuple[Testimony, ...]
    timeline: Timeline
    plan: str | None
    glossary: tuple[Passage, ...]
    synonyms: tuple[tuple[str, ...], ...]
    """For searching by. They are never shown."""


def notebook(game: Game) -> Notebook:
    case, heard = game.case, game.heard
    return Notebook(
        introduction=tuple(Passage(card.title, card.text) for card in case.introduction),
        testimony=all_testimony(heard),
        timeline=timeline(heard),
        plan=case.plan,
        glossary=tuple(Passage(entry.term, entry.meaning) for entry in case.glossary),
        synonyms=case.synonyms,
    )

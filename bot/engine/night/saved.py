"""A game's saved form: versioned JSON, without the case, which is stored once beside it."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.engine.casebook.case import Case
from bot.engine.night.state import Game
from bot.errors import AlibiError

VERSION = 1


@dataclass(frozen=True, slots=True)
class _Saved:
    version: int
    game: Game


_SAVED = TypeAdapter(_Saved)


def dump_game(game: Game) -> str:
    return _SAVED.dump_json(_Saved(VERSION, game)).decode()


def load_game(text: str, case: Case) -> Game:
    saved = json.loads(text)
    if saved["version"] > VERSION:
        raise AlibiError("This game night was saved by a newer release of Alibi.")
    saved["game"]["case"] = case
    if traces := saved["game"].pop("traces", None):  # [marker, ..., whom they returned as, ...]
        saved["game"]["shut_out"] = [trace[0] for trace in traces if trace[5] is None]
    return _SAVED.validate_python(saved).game

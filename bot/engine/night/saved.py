"""A night's saved form: versioned JSON, without the case, which is stored once beside it."""

import json

from pydantic import TypeAdapter

from bot.engine.casebook.case import Case
from bot.engine.night.state import Game, Lobby, NightState, Phase
from bot.engine.night.upgrades import UPGRADES
from bot.errors import AlibiError

VERSION = len(UPGRADES) + 1
OPEN_LOBBY = "lobby"

_LOBBY, _GAME = TypeAdapter(Lobby), TypeAdapter(Game)


def dump_state(state: NightState) -> str:
    body = _LOBBY.dump_json(state) if isinstance(state, Lobby) else _GAME.dump_json(state)
    return f'{{"version":{VERSION},"game":{body.decode()}}}'


def load_state(text: str, case: Case) -> NightState:
    saved = json.loads(text)
    if saved["version"] > VERSION:
        raise AlibiError("This game night was saved by a newer release of Alibi.")
    stored = saved["game"]
    for upgrade in UPGRADES[saved["version"] - 1 :]:
        upgrade(stored)
    return (_GAME if "table" in stored else _LOBBY).validate_python(stored | {"case": case})


def stage_of(state: NightState) -> str:
    """What the store finds nights by."""
    if isinstance(state, Game):
        return state.phase
    return Phase.CLOSED if state.is_over else OPEN_LOBBY

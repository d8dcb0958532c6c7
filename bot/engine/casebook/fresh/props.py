"""Gives out a plot's props, and writes them into its slots."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from bot.engine.casebook.fresh.plot import Deck, Plot, Words
from bot.engine.casebook.fresh.troupe import Member
from bot.engine.daily.generation.rng import Rng

_SLOT = re.compile(r"\{(\w+)\.(\w+)\}")


def dress(plot: Plot, members: Mapping[str, Member], killer: str, rng: Rng) -> Plot:
    """The plot with no slot left."""
    words: dict[str, Words] = defaultdict(dict)
    for who, part in plot.parts.items():
        words[who] |= {"name": members[who].name, **part.words}
    for deck in plot.decks:
        for holder, prop in _dealt(deck, killer, rng).items():
            words[holder] |= prop
            if "id" in prop:
                words[prop["id"]] = words[holder]
    words["killer"] = words[killer]
    return Plot.model_validate(_filled(plot.model_dump(), words))


def _dealt(deck: Deck, killer: str, rng: Rng) -> dict[str, Words]:
    hands = dict(zip(deck.holders, rng.shuffled(deck.props), strict=True))
    if holder := next((who for who, prop in hands.items() if prop.get("id") == "killer"), None):
        hands[holder], hands[killer] = hands[killer], hands[holder]
    return hands


def _filled(value: Any, words: Mapping[str, Words]) -> Any:
    match value:
        case str():
            return _SLOT.sub(lambda slot: _filled(words[slot[1]][slot[2]], words), value)
        case tuple():
            return [_filled(each, words) for each in value]
        case dict():
            return {key: _filled(each, words) for key, each in value.items()}
    return value

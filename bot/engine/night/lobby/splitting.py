"""One lobby into several tables."""

from dataclasses import replace
from random import Random

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_PLAYERS, Entry, Game, Phase, Sibling

_FULL_CAST = 5
MOST_UNASKED = 7
"""Past this many, the Detective team is a crowd."""


def table_counts(players: int) -> tuple[int, ...]:
    """The numbers of tables on offer, the best first: that at which most people play a suspect.

    Eight and nine make no two full casts, so for them one table comes first.
    """
    if players <= MOST_UNASKED:
        return (1,)
    most, fewest = max(1, players // _FULL_CAST), -(-players // MOST_UNASKED)
    return tuple(dict.fromkeys((most, fewest, *[1] * (players <= MOST_PLAYERS))))


def table_sizes(players: int, tables: int) -> list[int]:
    return [len(range(number, players, tables)) for number in range(tables)]


def split(game: Game, tables: int, first_night: int) -> tuple[Game, ...]:
    """A lobby for each table. The first keeps the host and the watchers.

    Whoever was removed is kept out of them all. Whoever may pass a lock does so at the first,
    which is the largest.
    """
    require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    require(tables > 1 and tables in table_counts(len(game.players)), Reason.MOVED_ON)
    lot = Random(f"{game.seed}/tables")
    wishes = {person.id: person.wish or "" for person in game.people}
    order = lot.sample(game.players, len(game.players))
    # Dealt round like cards, those who want the same part land at different tables.
    order.sort(key=lambda p: (p != game.host, wishes[p] != wishes[game.host], wishes[p]))
    barred = {person.id for person in game.people if person.entry is Entry.BARRED}
    watchers = {person.id for person in game.people if person.present} - set(game.players)
    let_in = {p.id for p in game.people if game.locked and p.may_pass_a_lock} - set(game.players)
    lobbies = []
    for number in range(tables):
        players = tuple(player for player in game.players if player in order[number::tables])
        known = {*players, *barred, *(() if number else watchers | let_in)}
        lobbies.append(
            replace(
                game,
                seed=lot.getrandbits(52),
                host=players[0] if number else game.host,
                players=players,
                people=tuple(p for p in game.people if p.id in known),
                sibling=Sibling(first_night, number + 1, tables),
            )
        )
    return tuple(lobbies)

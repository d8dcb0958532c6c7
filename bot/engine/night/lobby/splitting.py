"""One lobby into several tables."""

from dataclasses import replace
from random import Random

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_PLAYERS, Entry, Lobby, Sibling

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


def split(lobby: Lobby, tables: int, first_night: int) -> tuple[Lobby, ...]:
    """A lobby for each table. The first keeps the host and the watchers.

    Whoever was removed is kept out of them all. Whoever may pass a lock does so at the first,
    which is the largest.
    """
    require(tables > 1 and tables in table_counts(len(lobby.players)), Reason.MOVED_ON)
    random = Random(f"{lobby.seed}/tables")
    wishes = {person.id: person.wish or "" for person in lobby.people}
    order = random.sample(lobby.players, len(lobby.players))
    # Dealt round like cards, those who want the same part land at different tables.
    order.sort(key=lambda p: (p != lobby.host, wishes[p] != wishes[lobby.host], wishes[p]))
    barred = {person.id for person in lobby.people if person.entry is Entry.BARRED}
    watchers = {person.id for person in lobby.people if person.present} - set(lobby.players)
    let_in = {p.id for p in lobby.people if lobby.locked and p.may_pass_a_lock} - set(lobby.players)
    lobbies = []
    for number in range(tables):
        players = tuple(player for player in lobby.players if player in order[number::tables])
        known = {*players, *barred, *(() if number else watchers | let_in)}
        lobbies.append(
            replace(
                lobby,
                seed=random.getrandbits(52),
                host=players[0] if number else lobby.host,
                players=players,
                people=tuple(p for p in lobby.people if p.id in known),
                sibling=Sibling(first_night, number + 1, tables),
            )
        )
    return tuple(lobbies)

"""Bringing a night that an earlier release stored up to date. A new field needs only a default."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from bot.engine.night.ballot import Ballot, Pick
from bot.engine.night.state import Pace, PauseCause, Table
from bot.engine.night.timing.clock import Clock
from bot.engine.night.timing.paces import TIMINGS, WAIT_FOR_THE_HOST

Stored: TypeAlias = dict[str, Any]


def _from_version_1(night: Stored) -> None:
    """It had one type for a lobby and a game, and moments where there are now clocks."""
    old = night.pop("clock")
    night["opened"], night["last_move"] = old["opened"], old["last_move"]
    hosts_the_first_table = (night.get("sibling") or [0, 1])[1] == 1
    night.setdefault("organiser", (night["host"] or None) if hosts_the_first_table else None)
    if traces := night.pop("traces", None):  # [marker, ..., whom they returned as, ...]
        night["shut_out"] = [trace[0] for trace in traces if trace[5] is None]
    if night["table"] is None:
        del night["table"]
        _lobby_from_version_1(night, old)
    else:
        _game_from_version_1(night, old)


def _lobby_from_version_1(lobby: Stored, old: Stored) -> None:
    timing, plan = TIMINGS[Pace(lobby["pace"])], lobby.get("plan")
    last_move, warned_at = datetime.fromisoformat(old["last_move"]), _moment(old.get("warned_at"))
    quiet_since = max(last_move, datetime.fromisoformat(plan["at"])) if plan else last_move
    lobby["warned"] = warned_at is not None and warned_at > last_move
    notice = timedelta() if lobby["warned"] else timing.lobby_warning
    lobby["clock"] = Clock(timing.lobby - notice, quiet_since)
    if plan and plan["called"]:
        since = last_move if plan.get("host_came") else _moment(plan.get("called_at") or plan["at"])
        lobby["host_clock"] = Clock(WAIT_FOR_THE_HOST, since)
    for person in lobby["people"]:  # Of those who left, only players were remembered.
        person["was_player"] = not person["present"]


def _game_from_version_1(game: Stored, old: Stored) -> None:
    timing = TIMINGS[Pace(game["pace"])]
    last_move, paused_at = datetime.fromisoformat(old["last_move"]), _moment(old["paused_at"])

    def clock(moment: str | None, plus: timedelta | None = timedelta()) -> Clock | None:
        if moment is None or plus is None:
            return None
        end = datetime.fromisoformat(moment) + plus
        return Clock(end - (paused_at or last_move), None if paused_at else last_move)

    game["clocks"] = (
        clock(old["deadline"]),
        clock(old["nudge_ends"] if old["nudged"] else old["nudge_at"]),
        clock(old["round_began"], timing.round),
        clock(old.get("floor_opened"), timing.shortest_floor),
    )
    for question in game["questions"]:
        question["clock"] = clock(question.pop("due"))
    if paused_at:
        game["pause"] = PauseCause.TABLE_AWAY if old["dozing"] else PauseCause.ORDERED
    game["nudged"], game["active"] = old["nudged"], old.get("present", ())
    game["was_away"], game["phase_id"] = old.get("has_dozed", False), game.pop("beat")
    if game["table"] == Table.INQUEST:
        _share_the_teams_vote(game)


def _share_the_teams_vote(game: Stored) -> None:
    """An Inquest's lead voted for all. That stands for each of them until they change it."""
    ballots = {ballot["voter"]: ballot for ballot in game["ballots"]}
    for lead in game["players"][:1]:
        picks = ballots[lead]["picks"] if lead in ballots else []
        if choice := Ballot(lead, tuple(Pick(*pick) for pick in picks)).choice:
            for player in game["players"][1:]:
                ballots[player] = {"voter": player, "picks": [[choice, 1, True]]}
    game["ballots"] = list(ballots.values())


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


UPGRADES: tuple[Callable[[Stored], None], ...] = (_from_version_1,)
"""Each changes the JSON of one version into that of the next."""

"""The lines about a match's players that its public message and their own pages share."""

from collections.abc import Iterator

from bot.engine.match.state import Attendance, Commit
from bot.engine.match.views import MatchView, SeatView
from bot.render.daily.style import CROSS, DIFFICULTIES, LOCK, duration
from bot.render.text import count, escape

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BAR = 8
_LONGEST_NAME = 24
_RIVALS_NAMED = 4


def title(match: MatchView) -> str:
    return "Race" if match.is_race else "Shared case"


def heading(match: MatchView) -> str:
    return f"{title(match)} · {DIFFICULTIES[match.weekday]}"


def penalty(match: MatchView) -> str:
    return "a minute" if match.penalty == 60 else count(match.penalty // 60, "minute")


def race_rules(match: MatchView) -> str:
    return (
        "One unseen case, and a private board each. The fastest wins, "
        f"and a miss or a hint adds {penalty(match)}."
    )


def name(seat: SeatView) -> str:
    return f"**{escape(seat.name, _LONGEST_NAME)}**"


def slips(seat: SeatView) -> list[str]:
    counts = ((seat.misses, "miss", "misses"), (seat.hints, "hint", "hints"))
    return [count(*each) for each in counts if each[0]]


def roll(match: MatchView) -> str:
    """Before a race."""
    return ", ".join(name(seat) + _absence(seat) for seat in match.seats)


def standings(match: MatchView, *, plain: bool = False) -> Iterator[str]:
    for seat in match.standings:
        if not match.is_race:
            facts = [f"{seat.locked} placed", *slips(seat)]
            is_invited = seat.attendance is Attendance.INVITED
            yield name(seat) + (_absence(seat) if is_invited else f" {' · '.join(facts)}")
        elif seat.place and seat.seconds is not None:
            sign = _MEDALS.get(seat.place) if match.is_over else "🏁"
            lead = f"No. {seat.place}" if plain or not sign else sign
            cost = f"with {' and '.join(slips(seat))}" if slips(seat) else "flawless"
            yield f"{lead} {name(seat)} {duration(seat.seconds)}, {cost}"
        else:
            facts = [f"{seat.locked}/{match.slots}", *slips(seat)]
            bar = "" if plain else _bar(seat.locked, match.slots)
            yield f"{bar} {name(seat)} {' · '.join(facts)}{_absence(seat)}".lstrip()


def told(match: MatchView, commit: Commit, *, plain: bool = False) -> str:
    who, sign = name(match.seats[commit.seat]), "" if plain else LOCK if commit.is_right else CROSS
    deed = f"locked {commit.chip} in" if commit.is_right else f"missed with {commit.chip} in"
    return f"{sign} {who} {deed} the {commit.room}.".lstrip()


def pointing(match: MatchView) -> Iterator[str]:
    for seat in match.seats:
        if seat.pointing is not None and seat.number != match.you:
            target = seat.pointing
            what = f"Clue {target}" if isinstance(target, int) else f"the {target}"
            yield f"{name(seat)} points at {what}."


def company(match: MatchView, *, plain: bool) -> list[str]:
    """What the others are up to, in the line or two that a board has space for."""
    if match.is_race:
        rivals = [seat for seat in match.standings if seat.number != match.you][:_RIVALS_NAMED]
        states = (f"{name(s)} {'finished' if s.place else s.locked}" for s in rivals)
        return [("Rivals: " if plain else "🏁 ") + " · ".join(states)] if rivals else []
    theirs = [commit for commit in match.commits if commit.seat != match.you][-1:]
    return [*(told(match, commit, plain=plain) for commit in theirs), *list(pointing(match))[:1]]


def _absence(seat: SeatView) -> str:
    return {Attendance.INVITED: " (not here yet)", Attendance.LEFT: " (left)"}.get(
        seat.attendance, ""
    )


def _bar(done: int, whole: int) -> str:
    filled = _BAR * done // whole or int(done > 0)
    return "▰" * filled + "▱" * (_BAR - filled)

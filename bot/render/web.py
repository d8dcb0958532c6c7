"""Views as the browser board gets them. Only what is listed here leaves the server."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from math import ceil
from typing import Any, TypeAlias

from bot.engine.daily.calendar import WEEKDAYS, day_of, number_at, opens
from bot.engine.daily.clues import clue_text
from bot.engine.daily.hints import Hint, Step, next_hint
from bot.engine.daily.keys import CaseKey, Daily, Practice, Teaching
from bot.engine.daily.moves import DEEPEST_HINT, Unknown
from bot.engine.daily.player import Player
from bot.engine.daily.records import Result
from bot.engine.daily.views import BoardView, CaseFile, HintView, Verdict
from bot.engine.match.views import MatchView
from bot.render import limits, refusals
from bot.render.daily.board import UNRANKED
from bot.render.daily.style import DIFFICULTIES, case_name, duration, long_date
from bot.render.daily.victory import result_text
from bot.render.match import lines as match_lines
from bot.render.match.web import match_json
from bot.render.text import count, listing
from bot.services.daily.refusals import HintNotAgreed, NotSolved, StaleHint
from bot.services.limits import OverLimit
from bot.store.database import NotSaved

Json: TypeAlias = dict[str, Any]

_HOW_TO_SIGN_IN = "In Discord, type /board and press Open in browser."
BAD_LINK = f"That link no longer works: each signs in once, within the hour. {_HOW_TO_SIGN_IN}"
SIGNED_OUT = f"You are not signed in here. {_HOW_TO_SIGN_IN}"
OTHER_PLAYER = "This browser is signed in as another player."
TOO_FAST = "That is too much at once. Your moves are kept, and will be sent in a moment."
TOO_MANY_PAGES = "You have too many boards open. Close one."
APOLOGY = {"refused": refusals.APOLOGY, "retry": True}


def other_origin(address: str) -> str:
    return f"This board answers only its own page, at {address}"


def switch(held: Player, linked: Player) -> Json:
    return {"refused": OTHER_PLAYER, "held": held.name, "linked": linked.name}


def unreadable(fault: str) -> str:
    return f"That request could not be read ({fault})."


def refusal(error: Exception, now: datetime) -> Json | None:
    """None for a fault of the bot's own. Chat's sentences serve, where they have no markup."""
    why: str | None
    match error:
        case Unknown():
            why = f"This case has no {error.what} “{error.name}”."
        case OverLimit(limit, again):
            wait = count(ceil((again - now) / timedelta(minutes=1)), "minute")
            why = limits.sentence(limit, f"in {wait}")
        case NotSolved():
            why = "That is for a case that you have solved."
        case StaleHint() | HintNotAgreed():
            why = "Your board has moved on since that hint. Ask for a new one."
        case _:
            why = refusals.sentence(error)
    return {"refused": why, "retry": isinstance(error, NotSaved)} if why else None


def opened(view: BoardView, now: datetime) -> Json:
    today = number_at(now)
    unranked = UNRANKED[view.unranked] if view.unranked else ""
    title = {"name": match_lines.title(view.match)} if view.match else {}
    return board(view, now) | {
        "file": _case_file(view.file) | {"unranked": unranked} | title,
        "today": str(Daily(today)),
        "next_case_in": (opens(today + 1) - now).total_seconds(),
    }


def waiting(key: CaseKey, match: MatchView, now: datetime) -> Json:
    """In place of a race's board, before Go."""
    words = {"heading": match_lines.heading(match), "rules": match_lines.race_rules(match)}
    return {"case": str(key), "waiting": match_json(match, now) | words}


def board(view: BoardView, now: datetime) -> Json:
    state = view.board
    shown: Json = {
        "locked": list(state.locked.items()),
        "missed": list(state.missed),
        "staged": list(state.staged),
        "crossed": list(state.crossed),
        "ticked": list(state.ticked),
        "pinned": state.pinned,
        "hints": len(state.hinted),  # not their chips: a hint's first stage names none
    }
    if view.match:
        shown["match"] = match_json(view.match, now)
    if view.verdict:
        shown["victory"] = _victory(view, view.verdict)
    elif isinstance(view.file.key, Teaching):
        shown["lesson"] = _lesson(view)
    return {"case": str(view.file.key), "board": shown}


def hint(view: HintView) -> Json:
    found = view.hint
    if view.depth == 1:
        steps = [_step(_where_to_look(found), found.clues)]
    elif view.depth < DEEPEST_HINT:
        # The last step's strikes would show the room that its question asks for.
        steps = [*map(_told, found.steps[:-1]), _step(found.reasoning[-1], found.steps[-1].clues)]
    else:
        steps = _placing(found)[-1:]
    if wrong := view.wrong_mark:
        why = "".join(f"\n{step.text}" for step in wrong.steps) if view.depth > 1 else ""
        text = f"You staged {wrong.chip} in the {wrong.room}, which cannot be right.{why}"
        if view.depth < DEEPEST_HINT:
            steps.insert(0, _step(text, wrong.clues, [(wrong.chip, wrong.room)]))
    return {"depth": view.depth, "steps": steps}


def walkthrough(hints: Iterable[Hint]) -> Json:
    return {"steps": [step for found in hints for step in _placing(found)]}


def archive(numbers: Sequence[int], results: Iterable[Result]) -> Json:
    solved = {r.number: "flawless" if r.flawless else "solved" for r in results}
    listed = [
        {
            "key": str(Daily(number)),
            "name": case_name(Daily(number)),
            "day": long_date(day_of(number)),
            "difficulty": DIFFICULTIES[day_of(number).weekday()],
            "state": solved.get(number, "unsolved"),
        }
        for number in numbers
    ]
    return {"cases": listed, "earlier": numbers[-1] - 1 or None}


def _case_file(file: CaseFile) -> Json:
    puzzle = file.puzzle
    return {
        "key": str(file.key),
        "name": f"Practice {file.key.code}"
        if isinstance(file.key, Practice)
        else case_name(file.key),
        "day": WEEKDAYS[file.weekday] if isinstance(file.key, Daily) else "",
        "difficulty": DIFFICULTIES[file.weekday],
        "house": file.house,
        "intro": file.intro,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "rooms": puzzle.rooms,
        "suspects": puzzle.suspects,
        "evidence": puzzle.evidence,
        "emoji": {name: file.emoji[name] for name in puzzle.rooms + puzzle.chips},
        "clues": [
            {"kind": it.kind, "a": it.a, "b": it.b, "text": clue_text(it, rooms=puzzle.rooms)}
            for it in puzzle.clues
        ],
    }


def _victory(view: BoardView, verdict: Verdict) -> Json:
    file, state, puzzle = view.file, view.board, view.file.puzzle
    rooms = [
        [state.result(chips, room) for chips in (puzzle.suspects, puzzle.evidence)]
        for room in puzzle.rooms
    ]
    rows = [rooms[start : start + puzzle.cols] for start in range(0, len(rooms), puzzle.cols)]
    return {
        "scene": verdict.scene,
        "killer": verdict.killer,
        "weapon": verdict.weapon,
        "story": verdict.story,
        "flawless": state.flawless,
        "time": duration(state.seconds),
        "streak": view.standing.streak if view.standing and not view.unranked else 0,
        "standing": _standing(view),
        "grid": [[slot.name.lower() for room in row for slot in room] for row in rows],
        "share": "" if isinstance(file.key, Teaching) or view.match else result_text(view),
    }


def _standing(view: BoardView) -> str:
    if view.unranked:
        return "Unranked, and no part of a streak"
    if not (view.standing and view.standing.place):
        return ""
    if view.standing.solvers == 1:
        return "First to solve it in your server"
    joint = "Joint no." if view.standing.equals else "No."
    return f"{joint} {view.standing.place:,} of {view.standing.solvers:,} in your server"


def _lesson(view: BoardView) -> list[Json]:
    found = next_hint(view.file.puzzle, view.board.locked)
    steps = _placing(found)
    steps[-1]["text"] += f"\nDrag {found.chip} into the {found.room}, then tap it there to commit."
    return steps


def _where_to_look(found: Hint) -> str:
    if not found.clues:
        return "You need no clue for this one. Look at the slots that are still open."
    first, *others = (f"Clue {number}" for number in found.clues)
    return f"Look at {first}" + (f", together with {listing(others)}." if others else ".")


def _placing(found: Hint) -> list[Json]:
    *before, last = map(_told, found.steps)
    return [*before, last | {"place": (found.chip, found.room)}]


def _told(step: Step) -> Json:
    return _step(step.text, step.clues, step.strikes)


def _step(text: str, clues: Sequence[int], strikes: Sequence[tuple[str, str]] = ()) -> Json:
    return {"text": text, "clues": clues, "strikes": strikes}

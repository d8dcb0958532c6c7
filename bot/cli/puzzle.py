"""`alibi-bot puzzle`: print this installation's dailies."""

import json
from datetime import date, timedelta
from typing import Annotated

import typer

from bot.cli.floor_plan import print_floor_plan
from bot.engine.daily.calendar import FIRST_DAY, WEEKDAYS, case_day, case_number
from bot.engine.daily.case import DailyCase
from bot.engine.daily.clues import clue_text
from bot.errors import AlibiError
from bot.settings import load_settings

MAX_DAYS = 3660


def puzzle(
    first: Annotated[
        str | None,
        typer.Option("--date", metavar="YYYY-MM-DD", help="The first date; today in New York."),
    ] = None,
    days: Annotated[int, typer.Option(help=f"How many days in a row, up to {MAX_DAYS}.")] = 1,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object a line, with the answer.")
    ] = False,
) -> None:
    """Print dailies, past or future. Only --json shows the answer."""
    # Here, so that the other commands start without loading these.
    from discord.utils import utcnow

    from bot.services.daily.cases import read_dailies

    dates = _dates(case_day(utcnow()) if first is None else _date(first), days)
    for day, case in zip(dates, read_dailies(load_settings(), dates), strict=True):
        if as_json:
            typer.echo(_as_json(day, case))
        else:
            _show(day, case)


def _date(text: str) -> date:
    try:
        year, month, day = text.strip().replace("/", "-").replace(".", "-").split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise AlibiError(f"--date needs a real date as YYYY-MM-DD, not {text[:40]!r}.")


def _dates(first: date, days: int) -> list[date]:
    if not 1 <= days <= MAX_DAYS:
        raise AlibiError(f"--days should be from 1 to {MAX_DAYS}.")
    if first < FIRST_DAY:
        raise AlibiError(f"There is no case for {first}: case #1 is {FIRST_DAY}.")
    if days - 1 > (date.max - first).days:
        raise AlibiError(f"There is no case after {date.max}.")
    return [first + timedelta(days=offset) for offset in range(days)]


def _as_json(day: date, case: DailyCase) -> str:
    return json.dumps(
        {
            "date": day.isoformat(),
            "number": case_number(day),
            **case.puzzle.model_dump(mode="json"),
            **case.model_dump(include={"level", "house", "victim", "intro", "scene", "solution"}),
        }
    )


def _show(day: date, case: DailyCase) -> None:
    board = case.puzzle
    typer.echo(f"Case #{case_number(day)}, {WEEKDAYS[day.weekday()]} {day}, level {case.level}")
    typer.echo(f"{case.house}. {case.intro}")
    print_floor_plan(board, {})
    typer.echo(f"Suspects: {', '.join(board.suspects)}")
    typer.echo(f"Evidence: {', '.join(board.evidence)}")
    for number, clue in enumerate(board.clues, 1):
        typer.echo(f"{number:>3}. {clue_text(clue, rooms=board.rooms)}")
    typer.echo()

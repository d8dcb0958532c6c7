"""`alibi-bot solve`: solve and explain a puzzle file."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.floor_plan import print_floor_plan
from bot.content.puzzle_file import read_puzzle
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.solver import Analysis, analyse
from bot.errors import AlibiError


def solve(
    file: Annotated[Path, typer.Argument(help="A puzzle as JSON, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Solve a puzzle of up to 12 rooms, and explain it step by step."""
    puzzle = _read(file)
    analysis = analyse(puzzle)
    if as_json:
        typer.echo(json.dumps(_as_json(analysis)))
    else:
        _explain(puzzle, analysis)


def _read(file: Path) -> Puzzle:
    if str(file) == "-":
        return read_puzzle(sys.stdin.buffer, "standard input")
    try:
        with file.open("rb") as stream:
            return read_puzzle(stream, str(file))
    except OSError as error:
        raise AlibiError(f"{file}: cannot be read: {error.strerror}") from None


def _as_json(analysis: Analysis) -> dict[str, Any]:
    if analysis.solutions != 1:
        return {"solutions": analysis.solutions}
    return {
        "solutions": 1,
        "solution": analysis.solution,
        "spare": analysis.spare,
        "level": analysis.level,
        "steps": [
            {"clues": step.clues, "strikes": step.strikes, "text": step.text}
            for step in analysis.steps
        ],
    }


def _explain(puzzle: Puzzle, analysis: Analysis) -> None:
    if analysis.solution is None:
        typer.echo(
            "More than one layout fits these clues."
            if analysis.solutions
            else "No layout fits these clues: they contradict each other."
        )
        return
    for number, step in enumerate(analysis.steps, 1):
        typer.echo(f"{number:>3}. {step.text}")
    if analysis.level is None:
        typer.echo("No step of up to three clues was found from there; a search did the rest.")
        typer.echo("\nOne layout fits:")
    else:
        typer.echo(f"\nOne layout fits, at level {analysis.level}:")
    print_floor_plan(puzzle, analysis.solution)
    if analysis.spare:
        numbers = ", ".join(map(str, analysis.spare))
        typer.echo(f"Spare clues, any one of which could go: {numbers}.")
    else:
        typer.echo("No clue is spare.")

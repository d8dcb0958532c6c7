"""A house drawn for the terminal."""

from collections.abc import Mapping

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.engine.daily.puzzle import Puzzle


def print_floor_plan(puzzle: Puzzle, placed: Mapping[str, str]) -> None:
    table = Table(show_header=False, show_lines=True, box=box.SQUARE)
    for _ in range(puzzle.cols):
        table.add_column(overflow="fold")
    cells = [
        Text.assemble((room, "bold"), *(f"\n{c}" for c in puzzle.chips if placed.get(c) == room))
        for room in puzzle.rooms
    ]
    for row in range(puzzle.rows):
        table.add_row(*cells[row * puzzle.cols : (row + 1) * puzzle.cols])
    Console().print(table)

"""The CPU that one floor plan costs, over the boards of a whole solve."""

import random
import statistics
import time
from datetime import UTC, date, datetime

from benchmarks.rig import Report
from bot.content.houses import load_houses
from bot.engine.daily.board import Board
from bot.engine.daily.generation.generator import daily_case
from bot.engine.daily.keys import Daily
from bot.engine.daily.moves import Commit, ToggleStage, step
from bot.engine.daily.views import BoardView, Display, case_file
from bot.render.daily.picture import floor_plan

DAYS = {"Monday": date(2027, 1, 4), "Thursday": date(2027, 1, 7), "Sunday": date(2027, 1, 10)}
MOST_MS = 6


def solve(case, rng):
    """Each chip is staged in four rooms, a tap at a time, and then all but one are committed."""
    now, puzzle = datetime.now(UTC), case.puzzle
    board, file = Board(opened=now, touched=now), case_file(Daily(1), case)
    moves = [
        ToggleStage(chip, room) for chip in puzzle.chips for room in rng.sample(puzzle.rooms, 4)
    ]
    for move in (*moves, *(Commit(*spot) for spot in list(case.solution.items())[:-1])):
        board, _ = step(case, board, move, now)
        yield BoardView(file, board, Display.PICTURE, None)


def cpu_ms(view):
    start = time.process_time()
    floor_plan(view)
    return 1000 * (time.process_time() - start)


def main():
    report, rng = Report(), random.Random(0)
    for name, day in DAYS.items():
        case = daily_case("benchmark", day, load_houses())
        # The day's first player pays for painting the pieces that the others reuse.
        first, later = (statistics.mean(map(cpu_ms, solve(case, rng))) for _ in range(2))
        report.figure(f"{name}, the first player", f"{first:.1f} ms a draw")
        report.target(f"{name}, the second (< {MOST_MS} ms)", f"{later:.1f} ms", later < MOST_MS)
    return report


if __name__ == "__main__":
    main().finish()

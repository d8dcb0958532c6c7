"""Two years of dailies: guarantees, the weekly ramp and speed, beside a zebra generator.

    ./run bench generator [--days 730]

The baseline is reasoning-gym's. Times are CPU time, with wall time beside it.
It exits 1 if a target is missed.
"""

import argparse
import sys
import time
from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from statistics import mean, median

import reasoning_gym

from bot.content.houses import load_houses
from bot.engine.daily.calendar import FIRST_DAY, WEEKDAYS
from bot.engine.daily.generation.generator import daily_case, generate
from bot.engine.daily.generation.grading import WEEK, effort
from bot.engine.daily.hints import walkthrough
from bot.engine.daily.solver import analyse


def timed(work, *arguments):
    cpu, wall = time.process_time(), time.perf_counter()
    result = work(*arguments)
    return result, time.process_time() - cpu, time.perf_counter() - wall


def dailies(days, houses):
    """For each weekday, a column of figures by name. `daily_case` raises unless it certifies."""
    week = [defaultdict(list) for _ in WEEKDAYS]
    for day in (FIRST_DAY + timedelta(days=offset) for offset in range(days)):
        print(day, end="\r", file=sys.stderr)
        case, cpu, wall = timed(daily_case, "benchmark", day, houses)
        steps = [step for hint in walkthrough(case.puzzle) for step in hint.steps]
        figures = {
            "cpu": cpu,
            "wall": wall,
            "clues": len(case.puzzle.clues),
            "effort": effort(steps),
            "hard": sum(step.level > 1 for step in steps),
            "at level": analyse(case.puzzle).level == WEEK[day.weekday()].level,
        }
        for name, value in figures.items():
            week[day.weekday()][name].append(value)
    return week


def mondays_beside_zebra(houses):
    """CPU seconds for each, taking turns so that both meet the same load."""
    zebra = reasoning_gym.create_dataset(
        "zebra_puzzles", num_people=6, num_characteristics=2, seed=1, size=40
    )
    ours, theirs = [], []
    for turn in range(len(zebra)):
        theirs.append(timed(zebra.__getitem__, turn)[1])
        ours += [timed(generate, f"{turn}:{n}", 0, houses)[1] for n in range(20)]
    return ours, theirs


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--days", type=int, default=730, help="at least 7")
    days, houses = max(parser.parse_args().days, 7), load_houses()

    ours, theirs = mondays_beside_zebra(houses)
    ratios = [average(theirs) / average(ours) for average in (median, mean)]
    print(
        f"Graded Monday {median(ours) * 1e3:.2f} ms, zebra 6×2 {median(theirs) * 1e3:.0f} ms: "
        f"{ratios[0]:.0f} times faster by median, {ratios[1]:.0f} by mean"
    )

    week = dailies(days, houses)
    print("day        cases  clues  effort  hard   CPU median, worst   wall median, worst")
    for name, day in zip(WEEKDAYS, week, strict=True):
        print(
            f"{name:10} {len(day['cpu']):5} {mean(day['clues']):6.1f} {mean(day['effort']):7.1f} "
            f"{mean(day['hard']):5.1f} {median(day['cpu']):11.3f} s {max(day['cpu']):5.2f} s "
            f"{median(day['wall']):10.3f} s {max(day['wall']):5.2f} s"
        )
    efforts, sunday = [mean(day["effort"]) for day in week], week[-1]["cpu"]
    targets = {
        "all certified and at their level": all(all(day["at level"]) for day in week),
        "effort rises every day": all(a < b for a, b in pairwise(efforts)),
        "a Sunday takes 2 s at the median, 15 s at worst": median(sunday) <= 2
        and max(sunday) <= 15,
        "a Monday is 50 times faster than zebra": min(ratios) >= 50,
    }
    for target, met in targets.items():
        print("met:   " if met else "MISSED:", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Whether a race's penalty makes guessing lose to thinking, beside a penalty of one minute."""

import random
from statistics import mean

from benchmarks.rig import Report
from bot.content.houses import load_houses
from bot.engine.daily.calendar import WEEKDAYS
from bot.engine.daily.generation.generator import generate
from bot.engine.match.rules import penalty_for
from tests.matches.racers import times

CASES = 8


def mean_minutes(cases, penalty):
    runs = [times(case, penalty, random.Random(0)) for case in cases]
    return {
        racer: mean(
            mean(run[racer]) if isinstance(run[racer], list) else run[racer] for run in runs
        )
        / 60
        for racer in runs[0]
    }


if __name__ == "__main__":
    report, houses = Report(), load_houses()
    for weekday, name in enumerate(WEEKDAYS):
        cases = [generate(f"race {number}", weekday, houses) for number in range(CASES)]
        minutes = mean_minutes(cases, penalty := penalty_for(cases[0].level))
        words = ", ".join(f"{racer} {taken:.1f}" for racer, taken in minutes.items())
        baseline = f"gambler at one minute {mean_minutes(cases, 60)['gambler']:.1f}"
        holds = minutes["steady"] <= min(minutes.values())
        report.target(f"{name}, {penalty // 60} min a slip", f"{words}; {baseline}", holds)
    report.finish()

"""Hints alone solve generated cases, each step confirmed by python-constraint2; and how fast.

    python -m benchmarks.hints [--cases 100]

Sunday hints are timed on every board along the way and on boards of lucky commits, beside
python-constraint2 certifying the same case. Nothing is kept from one hint to the next.
"""

import argparse
import random
import sys
import time
from collections import Counter
from statistics import median, quantiles

from bot.content.houses import load_houses
from bot.engine.daily.generation.certificate import certify
from bot.engine.daily.generation.generator import generate
from bot.engine.daily.hints import next_hint
from tests.daily.puzzles.oracle import follow_hints

LIMIT = 0.1


def timed(work, *arguments):
    cpu, wall = time.process_time(), time.perf_counter()
    work(*arguments)
    return time.process_time() - cpu, time.perf_counter() - wall


def boards(case, hints, rng):
    for count in range(len(hints)):
        yield {hint.chip: hint.room for hint in hints[:count]}
        for _ in range(3):
            yield {chip: case.solution[chip] for chip in rng.sample(case.puzzle.chips, count)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100, help="at least 7")
    cases, houses, rng = max(parser.parse_args().cases, 7), load_houses(), random.Random(0)

    told, times, baseline = [], [], []
    for number in range(cases):
        print(number, end="\r", file=sys.stderr)
        case = generate(f"hints:{number}", number % 7, houses)
        hints = follow_hints(case, next_hint)
        told += hints
        if case.weekday == 6:
            times += [timed(next_hint, case.puzzle, board) for board in boards(case, hints, rng)]
            baseline.append(timed(certify, case.puzzle, case.solution)[0])

    levels = Counter(step.level for hint in told for step in hint.steps)
    lengths = [len(hint.steps) for hint in told]
    print(f"{cases} cases solved by {len(told)} hints; steps confirmed by level: {dict(levels)}")
    print(
        f"Steps in a hint: median {median(lengths):.0f}, most {max(lengths)}; longest text "
        f"{max(sum(len(step.text) for step in hint.steps) for hint in told)} characters"
    )
    cpu, wall = zip(*times, strict=True)
    for name, seconds in (("CPU", cpu), ("wall", wall)):
        print(
            f"{len(seconds)} Sunday hints, {name}: median {median(seconds) * 1e3:.1f} ms, 99th "
            f"percentile {quantiles(seconds, n=100)[-1] * 1e3:.1f} ms, "
            f"worst {max(seconds) * 1e3:.1f} ms"
        )
    print(f"python-constraint2 certifying those cases: median {median(baseline) * 1e3:.0f} ms")
    return 0 if max(cpu) <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())

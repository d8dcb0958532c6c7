"""Runs the game-night state machine of the test suite over many more games."""

import argparse
import sys
import time
from collections import Counter

from tests.night.machine import play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()

    started = time.process_time()
    tally = Counter()
    for played in range(options.games):
        tally += play(options.first_seed + played)
        if played % 500 == 499:
            print(f"{played + 1:,} games", file=sys.stderr)
    print(f"{options.games:,} games, no check failed, {time.process_time() - started:.0f} s of CPU")
    print(f"commands: {tally['accepted']:,} accepted, {tally['refused']:,} refused")
    print(f"{tally['solved']:,} reached the Solution and {tally['closed']:,} were closed early")
    print("verdicts:", ", ".join(f"{tally[v]:,} {v}" for v in ("caught", "outvoted", "escaped")))


if __name__ == "__main__":
    main()

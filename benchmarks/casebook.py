"""What a large folder of cases adds to the start, and to choosing a case.

    python -m benchmarks.casebook [--cases 100]

The cases are copies of a full-length one. The baseline reads them all before starting. The others
are the waits that `/night start` and its autocomplete have before they can answer.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from bot.content.casebook import load_casebook
from bot.paths import shipped
from bot.services.night.cases import OfferedCases

ORIGINAL = "highland-castle"
DISCORD_WAITS = 3.0
TICK = 0.1


def make_copies(folder, count):
    for number in range(count):
        copy = shutil.copytree(shipped("cases") / ORIGINAL, folder / f"copy-{number}")
        cover = copy / "case.yaml"
        cover.write_text(cover.read_text("utf-8").replace(ORIGINAL, copy.name), "utf-8")
    return folder


async def timed(label, work):
    cpu, wall = time.process_time(), time.perf_counter()
    await work
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(f"{label}: {cpu:.2f} s of CPU, {wall:.2f} s in all")


async def choose_until_all_are_read(cases, waits):
    unread = True
    while unread:
        began = time.perf_counter()
        unread = (await cases.current()).unread
        waits.append(time.perf_counter() - began)


async def watch_the_loop(delays):
    while True:
        began = time.perf_counter()
        await asyncio.sleep(TICK)
        delays.append(time.perf_counter() - began - TICK)


async def measure(root, count):
    baseline, ours = make_copies(root / "baseline", count), make_copies(root / "ours", count)
    await timed("The shipped cases alone", asyncio.to_thread(load_casebook, None))
    await timed(f"{count} more, all before starting", asyncio.to_thread(load_casebook, baseline))

    cases, waits = OfferedCases(ours), []
    await timed(f"{count} more, until the bot can start", cases.open())
    watcher = asyncio.create_task(watch_the_loop(delays := [0.0]))
    await timed("The rest, in the background", choose_until_all_are_read(cases, waits))
    watcher.cancel()
    print(f"Longest delay of the event loop meanwhile: {max(delays):.2f} s")
    print(f"Longest wait to choose a case meanwhile: {max(waits):.2f} s")
    await timed("Choosing when nothing has changed", cases.current())
    (ours / "copy-0" / "case.yaml").touch()
    await timed("Choosing when one case has changed", cases.current())
    offered = sum(case.startswith("copy-") for case in (await cases.current()).cases)
    return 0 if offered == count and max(waits) < DISCORD_WAITS else 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100)
    count = max(parser.parse_args().cases, 1)
    with tempfile.TemporaryDirectory() as root:
        return asyncio.run(measure(Path(root), count))


if __name__ == "__main__":
    sys.exit(main())

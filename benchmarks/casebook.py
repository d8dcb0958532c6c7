"""What reading and checking cases costs, at the start and when choosing one.

    python -m benchmarks.casebook [--cases 100]

The extra cases are copies of a full-length one. The baseline only parses the shipped cases' files,
with a YAML parser written in Python.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from ruamel.yaml import YAML

from bot.content.casebook import case_folders, load_casebook
from bot.paths import shipped
from bot.services.night.casebook.cases import OfferedCases

ORIGINAL = "highland-castle"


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


def parse_in_python():
    for folder in case_folders(None):
        for file in folder.rglob("*.yaml"):
            list(YAML(typ="base", pure=True).parse(file.read_text("utf-8")))


async def measure(root, count):
    await timed("Baseline: parsing the shipped cases in Python", asyncio.to_thread(parse_in_python))
    await timed("Reading and checking the shipped cases", asyncio.to_thread(load_casebook, None))
    cases = OfferedCases(make_copies(root, count))
    await timed(f"{count} more", cases.current())
    await timed("Choosing when nothing has changed", cases.current())
    (root / "copy-0" / "case.yaml").touch()
    await timed("Choosing when one case has changed", cases.current())
    offered = sum(case.startswith("copy-") for case in (await cases.current()).cases)
    return 0 if offered == count else 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100)
    count = max(parser.parse_args().cases, 1)
    with tempfile.TemporaryDirectory() as root:
        return asyncio.run(measure(Path(root), count))


if __name__ == "__main__":
    sys.exit(main())

"""The game-night cases on offer: those that ship with Alibi, and the admin's own."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from bot.content.casefiles import entries, find_file, read_draft, suspect_files
from bot.content.yamlfile import Fault, FileError
from bot.engine.night.case import Case
from bot.paths import shipped

_MOST_FAULTS_REPORTED = 5


@dataclass(frozen=True)
class Skipped:
    """A folder that was left out of the casebook. Prints as a report."""

    folder: Path
    faults: tuple[Fault, ...]

    def __str__(self) -> str:
        lines = [f"Skipped {self.folder}:", *map(str, self.faults[:_MOST_FAULTS_REPORTED])]
        if (more := len(self.faults) - _MOST_FAULTS_REPORTED) > 0:
            lines.append(f"and {more} more, which `alibi-bot case check` lists")
        return "\n  ".join(lines)


@dataclass(frozen=True)
class Casebook:
    cases: dict[str, Case]
    """By id."""
    folders: dict[str, Path]
    skipped: tuple[Skipped, ...]


def load_case(folder: Path) -> Case:
    """Raises `FileError` with every problem, unless the case is well formed and fair."""
    return _load(folder, _fingerprint(folder))


def load_casebook(extra: Path | None) -> Casebook:
    """Every playable case. A broken one is reported in `skipped` and does not stop the others."""
    cases: dict[str, Case] = {}
    folders: dict[str, Path] = {}
    skipped = []
    if extra and not _cases_in(extra):
        skipped.append(Skipped(extra, (Fault(extra, 0, _why_no_cases(extra)),)))
    for folder in case_folders(extra):
        try:
            case = load_case(folder)
        except FileError as error:
            skipped.append(Skipped(folder, error.faults))
            continue
        if case.id in cases:
            cause = f"the id '{case.id}' is taken by {folders[case.id]}"
            fault = read_draft(folder).documents["case"].fault(("id",), cause)
            skipped.append(Skipped(folder, (fault,)))
        else:
            cases[case.id], folders[case.id] = case, folder
    return Casebook(cases, folders, tuple(skipped))


def case_folders(extra: Path | None) -> list[Path]:
    """Shipped cases come first, and none comes twice."""
    once: dict[str, Path] = {}
    for folder in _cases_in(shipped("cases")) + (_cases_in(extra) if extra else []):
        once.setdefault(os.path.realpath(folder), folder)
    return list(once.values())


def is_case(folder: Path) -> bool:
    """True too of one that has lost its case.yaml, which deserves a report."""
    return find_file(folder, "case") in entries(folder) or bool(suspect_files(folder))


def _cases_in(folder: Path) -> list[Path]:
    return [folder] if is_case(folder) else list(filter(is_case, entries(folder)))


def _why_no_cases(folder: Path) -> str:
    try:
        next(folder.iterdir(), None)
    except OSError as error:
        return f"the folder cannot be read: {error.strerror}"
    return "nothing here is a case, which is a folder with a case.yaml in it"


def _fingerprint(folder: Path) -> tuple[object, ...]:
    stamps: list[object] = []
    for path in (*entries(folder), *suspect_files(folder)):
        with suppress(OSError):
            stat = path.stat()
            stamps.append((path, stat.st_ino, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
    return tuple(stamps)


@lru_cache(maxsize=256)
def _load(folder: Path, _fingerprint: tuple[object, ...]) -> Case:
    draft = read_draft(folder)
    if faults := draft.faults():
        raise FileError(faults)
    return draft.case

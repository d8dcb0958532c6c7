"""The game-night cases on offer: those that ship with Alibi, and the admin's own."""

import math
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.content.casefiles import entries, find_file, read_draft, suspect_files
from bot.content.yamlfile import Fault, FileError
from bot.engine.casebook.case import Case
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
    dropped: tuple[Fault, ...] = ()
    """Where the cases on offer may have lost text."""


@dataclass(frozen=True)
class _Reading:
    """What a folder held when its files were as in `fingerprint`."""

    fingerprint: tuple[object, ...]
    case: Case | None
    faults: tuple[Fault, ...]
    obstacles: tuple[Fault, ...]
    """The faults that stop it from being played even as a draft."""
    id_line: Fault | None = None
    dropped: tuple[Fault, ...] = ()


# Reading a case takes far longer than seeing that its files have not changed.
_readings: dict[Path, _Reading] = {}


def load_case(folder: Path) -> Case:
    """Raises `FileError` with every problem, unless the case is well formed, whole and fair."""
    reading = _current(folder)
    if reading.faults or reading.dropped or not reading.case:
        raise FileError(reading.faults + reading.dropped)
    return reading.case


def load_casebook(extra: Path | None, *, drafts: bool = False) -> Casebook:
    """Every playable case, in the order to play them. A broken one is reported in `skipped`.

    With `drafts`, a case that is not fair yet is offered too, under a title that says so.
    """
    cases: dict[str, Case] = {}
    folders: dict[str, Path] = {}
    skipped = []
    dropped: list[Fault] = []
    if extra and not _cases_in(extra):
        skipped.append(Skipped(extra, (Fault(extra, 0, _why_no_cases(extra)),)))
    readings = [(folder, _current(folder)) for folder in case_folders(extra)]
    # Fair cases first, so that a draft never takes the id of one.
    for folder, reading in sorted(readings, key=lambda pair: drafts and bool(pair[1].faults)):
        case, faults = reading.case, reading.obstacles if drafts else reading.faults
        if faults or not case or not reading.id_line:
            skipped.append(Skipped(folder, faults))
        elif case.id in cases:
            cause = f"the id '{case.id}' is taken by {folders[case.id]}"
            skipped.append(Skipped(folder, (replace(reading.id_line, cause=cause),)))
        else:
            cases[case.id] = _as_draft(case, len(reading.faults)) if reading.faults else case
            folders[case.id] = folder
            dropped += reading.dropped
    in_order = {case.id: case for case in sorted(cases.values(), key=_playing_order)}
    return Casebook(in_order, folders, tuple(skipped), tuple(dropped))


def _playing_order(case: Case) -> tuple[bool, float, int]:
    """The starter, then short before long and easy before hard. What a case omits counts last."""
    difficulty = ("easy", "medium", "hard", None).index(case.difficulty)
    return not case.starter, case.minutes or math.inf, difficulty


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


def _current(folder: Path) -> _Reading:
    fingerprint = _fingerprint(folder)  # first, so that a file saved meanwhile is read again
    if folder not in _readings or _readings[folder].fingerprint != fingerprint:
        _readings[folder] = _read(folder, fingerprint)
    return _readings[folder]


def _read(folder: Path, fingerprint: tuple[object, ...]) -> _Reading:
    try:
        draft = read_draft(folder)
    except FileError as error:
        return _Reading(fingerprint, None, error.faults, error.faults)
    faults = tuple(sorted(set(draft.faults())))
    obstacles = tuple(sorted(set(draft.obstacles()))) if faults else ()
    id_line = draft.documents["case"].fault(("id",), "")
    return _Reading(fingerprint, draft.case, faults, obstacles, id_line, draft.dropped)


def _as_draft(case: Case, problems: int) -> Case:
    warning = (
        f"⚠️ This draft is not fair yet: `alibi-bot case check` finds {problems} "
        f"problem{'s' * (problems != 1)}. Only the demo offers it."
    )
    marked = {"title": f"Draft: {case.title}", "blurb": f"{warning}\n\n{case.blurb}"}
    return case.model_copy(update=marked | {"starter": False})

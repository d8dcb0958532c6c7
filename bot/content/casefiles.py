"""How a case is laid out in a folder, and how it is read back into one `Case`."""

from dataclasses import dataclass, field
from pathlib import Path

from bot.content.shape import Model, dropped, validate
from bot.content.yamlfile import Document, Fault, FileError, read_yaml
from bot.engine.casebook import fairplay
from bot.engine.casebook.case import (
    FORMAT,
    Card,
    Case,
    Clue,
    Conclusion,
    Cover,
    Detective,
    Id,
    Part,
    Suspect,
    Truth,
)

SUFFIXES = (".yaml", ".yml")
_MOST_SUSPECT_FILES = 10


class CoverFile(Cover):
    """case.yaml: the cover and the Introduction."""

    suspects: tuple[Id, ...]
    """In the order shown to players. Each has a file, suspects/ID.yaml."""


class CluesFile(Part):
    """clues.yaml: the Clues."""

    clues: tuple[Clue, ...]


class SolutionFile(Part):
    """solution.yaml: the Solution, and the truth and proof behind it."""

    solution: tuple[Card, ...]
    truth: Truth
    proof: tuple[Conclusion, ...]


@dataclass(frozen=True)
class Draft:
    """A case of the right shape, which may not be fair yet."""

    case: Case
    documents: dict[str, Document]
    dropped: tuple[Fault, ...]
    """Where text may have been lost. These fail the check, but do not stop a game."""

    def faults(self) -> list[Fault]:
        return [self._locate(problem) for problem in fairplay.check(self.case)]

    def obstacles(self) -> list[Fault]:
        """The faults that stop it from being played even as a draft."""
        return [self._locate(problem) for problem in fairplay.obstacles(self.case)]

    def _locate(self, problem: fairplay.Problem) -> Fault:
        match problem.where:
            case ("suspects", int(seat), *rest):
                name, where = f"suspects/{self.case.suspects[seat].id}", tuple(rest)
            case ("detective", *rest):
                name, where = "detective", tuple(rest)
            case ("clues", *_):
                name, where = "clues", problem.where
            case ("solution" | "truth" | "proof", *_):
                name, where = "solution", problem.where
            case _:
                name, where = "case", problem.where
        return self.documents[name].fault(where, problem.cause)


def read_draft(folder: Path) -> Draft:
    """Raises `FileError` with everything that is misshapen, in all of the case's files."""
    reader = _Reader(folder)
    cover = reader.read("case", CoverFile)
    suspects = reader.suspects(cover)
    detective = reader.read("detective", Detective)
    clues = reader.read("clues", CluesFile)
    solution = reader.read("solution", SolutionFile)
    if reader.faults or not (cover and detective and clues and solution):
        raise FileError(reader.faults + reader.dropped)
    parts = dict(cover) | dict(clues) | dict(solution)
    case = Case.model_validate(parts | {"suspects": suspects, "detective": detective})
    return Draft(case, reader.documents, tuple(sorted(set(reader.dropped))))


def find_file(folder: Path, name: str) -> Path:
    """The file for `name`, in any letter case and with either suffix; else where it belongs."""
    if "/" in name:
        inner, name = name.split("/")
        folder = _entry(folder, [inner])
    return _entry(folder, [name + suffix for suffix in SUFFIXES])


def entries(folder: Path) -> list[Path]:
    """What a folder holds, without hidden files. Nothing, if it cannot be listed."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def suspect_files(folder: Path) -> list[Path]:
    paths = entries(_entry(folder, ["suspects"]))
    return [path for path in paths if path.suffix.lower() in SUFFIXES]


def _entry(folder: Path, names: list[str]) -> Path:
    found = {path.name.lower(): path for path in entries(folder)}
    return next((found[name] for name in names if name in found), folder / names[0])


@dataclass
class _Reader:
    folder: Path
    documents: dict[str, Document] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    dropped: list[Fault] = field(default_factory=list)

    def read(self, name: str, model: type[Model]) -> Model | None:
        try:
            document = self.documents[name] = read_yaml(find_file(self.folder, name))
        except FileError as error:
            self.faults += error.faults
            return None
        if name == "case":
            _refuse_newer_format(document)
        self.dropped += dropped(document, model)
        try:
            return validate(document, model)
        except FileError as error:
            self.faults += error.faults
            return None

    def suspects(self, cover: CoverFile | None) -> list[Suspect]:
        # With no list to go by, the files that are there can still be checked.
        names = cover.suspects if cover else [p.stem.lower() for p in suspect_files(self.folder)]
        suspects = []
        for name in names[:_MOST_SUSPECT_FILES]:
            if not (suspect := self.read(f"suspects/{name}", Suspect)):
                continue
            if suspect.id != name:
                cause = f"the id should be '{name}', like the file's name"
                self.faults.append(self.documents[f"suspects/{name}"].fault(("id",), cause))
            suspects.append(suspect)
        return suspects


def _refuse_newer_format(document: Document) -> None:
    """Nothing else about such a case is worth reporting."""
    version = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(version, str) and version.isdecimal() and float(version) > FORMAT:
        cause = f"this case needs a newer release of Alibi, as this one reads format {FORMAT}"
        raise FileError([document.fault(("format",), cause)])

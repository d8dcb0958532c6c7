"""Writes a `Case` as the folder that `casefiles` reads."""

from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import walk_tree

from bot.content.casefiles import CluesFile, CoverFile, SolutionFile
from bot.engine.casebook.case import Case
from bot.errors import AlibiError


def case_files(case: Case) -> dict[str, str]:
    """The text of each file, by its path within the folder."""
    data = case.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def part(keys: dict[str, Any]) -> dict[str, Any]:
        return {key: data[key] for key in keys if key in data}

    documents = {
        "case": part(CoverFile.model_fields) | {"suspects": [who.id for who in case.suspects]},
        "detective": data["detective"],
        "clues": part(CluesFile.model_fields),
        "solution": part(SolutionFile.model_fields),
        **{f"suspects/{suspect['id']}": suspect for suspect in data["suspects"]},
    }
    return {f"{name}.yaml": _as_yaml(document) for name, document in documents.items()}


def write_folder(folder: Path, texts: dict[str, str]) -> None:
    """Fills `folder`, which must be new or empty."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise AlibiError(f"{folder} already exists. Give a new or empty folder.")
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise AlibiError(f"Cannot write to {folder}: {error.strerror}.") from None


def _as_yaml(document: dict[str, Any]) -> str:
    walk_tree(document)  # Text of several lines becomes a block, as a writer would type it.
    yaml, text = YAML(), StringIO()
    yaml.width = 100
    yaml.dump(document, text)
    return text.getvalue()

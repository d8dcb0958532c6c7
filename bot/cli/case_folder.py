"""The folder of a case that is named on the command line."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.content.casebook import case_folders, is_case, load_casebook
from bot.errors import AlibiError
from bot.settings import load_settings

IdOrPath = Annotated[
    str, typer.Argument(metavar="ID_OR_PATH", help="A case's id, or the path of its folder.")
]


def find_folder(id_or_path: str) -> Path:
    path = Path(id_or_path)
    if is_case(path):
        return path
    if os.access(path, os.F_OK) and path.is_file():
        # Any of a case's files stands for the case.
        for folder in (path.parent, path.absolute().parent.parent):
            if is_case(folder):
                return folder

    name, extra = id_or_path.strip().lower(), load_settings().cases
    # A broken case has no id to go by, and is the one most in need of checking.
    if named := {folder.name.lower(): folder for folder in case_folders(extra)}.get(name):
        return named
    casebook = load_casebook(extra)
    if name in casebook.folders:
        return casebook.folders[name]
    raise AlibiError(
        f"{id_or_path!r} is neither a folder with a case.yaml in it nor the id of a case. "
        f"The cases are: {', '.join(casebook.cases) or 'none'}."
    )

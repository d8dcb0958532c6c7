"""Where the files that ship with Alibi live."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def shipped(folder: Literal["cases", "migrations"]) -> Path:
    """A wheel carries these inside the package; a checkout keeps them beside it."""
    packaged = _PACKAGE / "_data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder

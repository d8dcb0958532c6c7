"""Reads the lists from which a solved daily gets its ending."""

import re
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from bot.content.shape import validate
from bot.content.yamlfile import FileError, read_yaml
from bot.engine.daily.story import BLANKS, Stories
from bot.paths import shipped


class _MotivesFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    motives: tuple[str, ...] = Field(min_length=1)
    endings: tuple[str, ...] = Field(min_length=1)


def load_stories(file: Path | None = None) -> Stories:
    """The shipped lists, unless given another file. Raises `FileError` with every problem."""
    document = read_yaml(file or shipped("cases") / "daily" / "motives.yaml")
    lists = validate(document, _MotivesFile)
    allowed = ", ".join(f"{{{blank}}}" for blank in BLANKS)
    faults = [
        document.fault((key, index), f"braces may only be used as {allowed}")
        for key, lines in lists
        for index, line in enumerate(lines)
        if re.search(r"[{}]", re.sub(rf"{{({'|'.join(BLANKS)})}}", "", line))
    ]
    if faults:
        raise FileError(faults)
    return Stories(lists.motives, lists.endings)

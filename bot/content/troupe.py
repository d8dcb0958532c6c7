"""Reads the written troupe, settings and phrasing that fresh cases are dealt from."""

from functools import cache

from bot.content.shape import validate
from bot.content.yamlfile import read_yaml
from bot.engine.casebook.case import Part
from bot.engine.casebook.fresh.troupe import Dressing, Inspector, Member, Setting, Troupe, Variants
from bot.paths import shipped


class _SettingsFile(Part):
    settings: tuple[Setting, ...]
    detectives: tuple[Inspector, ...]


class _PlotsFile(Part):
    plots: dict[str, tuple[Dressing, ...]]


class _PhrasingFile(Part):
    phrasing: dict[str, Variants]


@cache
def load_troupe() -> Troupe:
    """Raises `FileError` if a file is misshapen. The first call is too slow for the event loop."""
    folder = shipped("cases") / "fresh"
    members = sorted((folder / "troupe").glob("[!.]*.yaml"), key=lambda file: file.name)
    return Troupe(
        members=tuple(validate(read_yaml(file), Member) for file in members),
        **dict(validate(read_yaml(folder / "settings.yaml"), _SettingsFile)),
        **dict(validate(read_yaml(folder / "plots.yaml"), _PlotsFile)),
        **dict(validate(read_yaml(folder / "phrasing.yaml"), _PhrasingFile)),
    )

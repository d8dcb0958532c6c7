"""Reads the written troupe and plots that fresh cases are dealt from."""

from functools import cache

from bot.content.shape import validate
from bot.content.yamlfile import read_yaml
from bot.engine.casebook.fresh.plot import Plot
from bot.engine.casebook.fresh.troupe import Company, Troupe
from bot.paths import shipped


@cache
def load_troupe() -> Troupe:
    """Raises `FileError` if a file is misshapen. The first call is too slow for the event loop."""
    folder = shipped("cases") / "fresh"
    plots = sorted((folder / "plots").glob("[!.]*.yaml"), key=lambda file: file.name)
    return Troupe(
        plots=tuple(validate(read_yaml(file), Plot) for file in plots),
        **dict(validate(read_yaml(folder / "troupe.yaml"), Company)),
    )

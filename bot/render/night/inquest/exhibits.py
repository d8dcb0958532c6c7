"""Naming the Notebook's entries, and the menus that offer them."""

from collections.abc import Iterable, Iterator, Sequence

from bot.engine.night.events import Exhibit, Kind
from bot.render.action import Action, Arguments, CustomId
from bot.render.night.scene import Scene
from bot.render.page import MOST_OPTIONS, Button, Option, Select
from bot.render.text import clip

_MARKS = {
    Kind.INTRODUCTION: "📜",
    Kind.CLUE: "🔎",
    Kind.STATEMENT: "💬",
    Kind.SECRET: "🔓",
    Kind.REACTION: "💥",
}
_MENUS_A_PAGE = 4
"""A message has five rows, and the last is for buttons."""


def cite(scene: Scene, entry: Exhibit) -> str:
    if entry.speaker is None:
        return f"{_MARKS[entry.kind]} {entry.title}"
    what = {Kind.SECRET: f"Secret: {entry.title}", Kind.REACTION: f"caught on “{entry.title}”"}
    return f"{scene.seat(entry.speaker)}, {what.get(entry.kind, f'“{entry.title}”')}"


def menu(id: CustomId, heading: str, entries: Iterable[Exhibit]) -> Select:
    return Select(id, heading, tuple(map(_option, entries)))


def by_speaker(scene: Scene, entries: Sequence[Exhibit]) -> Iterator[tuple[str, list[Exhibit]]]:
    """The Clues, then what each suspect has said, the latest round first."""
    headings = {chair.suspect.id: scene.seat(chair.suspect.id) for chair in scene.table.chairs}
    for speaker, heading in ({None: "🔎 Clues and the scene"} | headings).items():
        own = sorted((e for e in entries if e.speaker == speaker), key=lambda e: -e.round)
        for start in range(0, len(own), MOST_OPTIONS):
            yield heading + ", earlier" * bool(start), own[start : start + MOST_OPTIONS]


def paged_menus(
    scene: Scene,
    entries: Sequence[Exhibit],
    page: int,
    pick: Action[int, *Arguments, int],
    turn: Action[int, *Arguments, int],
    *arguments: *Arguments,
) -> tuple[list[Select], list[Button]]:
    """A page of menus, and a button that names those on the next.

    `pick` is given its menu's number, as no two ids may be the same, and `turn` a page's.
    """
    menus = [
        menu(pick(scene.night, *arguments, number), heading, group)
        for number, (heading, group) in enumerate(by_speaker(scene, entries))
    ]
    pages = [menus[start : start + _MENUS_A_PAGE] for start in range(0, len(menus), _MENUS_A_PAGE)]
    if len(pages) < 2:
        return menus, []
    following = (page + 1) % len(pages)
    label = clip(f"More: {', '.join(each.placeholder for each in pages[following])}", 80)
    return pages[page % len(pages)], [Button(turn(scene.night, *arguments, following), label)]


def page_of(menu_number: int) -> int:
    return menu_number // _MENUS_A_PAGE


def _option(entry: Exhibit) -> Option:
    when = "Taken back" if entry.withdrawn else f"Round {entry.round}" if entry.round else "Scene"
    gloss = clip(f"{when} · {' '.join(entry.text.replace('*', '').split())}", 100)
    mark = "↩️" if entry.withdrawn else _MARKS[entry.kind]
    label = f"Caught on: {entry.title}" if entry.kind is Kind.REACTION else entry.title
    return Option(entry.key, clip(label, 100), gloss, mark)

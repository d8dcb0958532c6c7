"""The host's page of who is watching and who is kept out, and what those people are told."""

from collections.abc import Iterator, Sequence

from bot.engine.night.state import MOST_WATCHERS
from bot.render.action import Action
from bot.render.night import actions
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Embed, Option, Page, Row, Select, fields

_MOST_OPTIONS = 25

_LOCKED = (
    "🔒 **The table is locked.** Nobody new can join, sit down or watch. "
    "Anyone who has been a player can return."
)
_OPEN = "**The table is open.** Anyone in the channel can take a free seat or watch."


def door_page(scene: Scene) -> Page:
    table = scene.table
    watchers = [person.id for person in table.people if person.watching]
    barred = [person.id for person in table.people if person.barred][-MOST_WATCHERS:]
    lists = fields("Watching", _watcher_lines(scene) or ["Nobody"])
    embed = Embed("The door", _LOCKED if table.locked else _OPEN, NIGHT_COLOUR, fields=lists)
    # Each keeps its place, or a double tap would undo itself.
    lock = (
        scene.button("Lock", actions.LOCK, 1, emoji="🔒", disabled=table.locked),
        scene.button("Unlock", actions.LOCK, 0, disabled=not table.locked),
    )
    rows: tuple[Row, ...] = (
        lock,
        *_menus(scene, actions.REMOVE_WATCHER, "Remove a watcher", watchers),
        *_menus(scene, actions.LET_BACK, "Let someone back", barred),
    )
    return Page(scene.header, (embed,), rows)


def _watcher_lines(scene: Scene) -> list[str]:
    return [
        scene.name(person.id) + " · ⚠️ seen it" * person.seen_it
        for person in scene.table.people
        if person.watching
    ]


def removed(scene: Scene) -> Page:
    return Page(
        f"{scene.header}\nYou were removed from this game night. "
        "Its host or a moderator can let you back."
    )


def let_back(scene: Scene) -> Page:
    return Page(f"{scene.header}\nYou may come back, by the lobby in <#{scene.channel}>.")


def never_came(scene: Scene) -> Page:
    return Page(
        f"{scene.header}\nThe game has ended. You pressed and said nothing in it, so you were "
        "taken out of its thread before the Solution, and can play the case another night."
    )


def grant_manage_threads(invite: str) -> Page:
    return Page(
        "**For this server's admins:** please give Alibi's role **Manage Threads**, in the "
        f"server's settings or by [adding the bot again](<{invite}>). Then a mention lets nobody "
        "into a game's thread. Until then games go on, and the bot takes strangers out again."
    )


def seen_already(scene: Scene, people: Sequence[int]) -> Page:
    verb = "has" if len(people) == 1 else "have"
    return Page(f"⚠️ {scene.some_names(people)} {verb} seen this case at another table.")


def _menus(
    scene: Scene, action: Action[int, int], placeholder: str, people: Sequence[int]
) -> Iterator[Select]:
    options = tuple(Option(str(person), scene.plain_name(person)) for person in people)
    for start in range(0, len(options), _MOST_OPTIONS):
        shown = options[start : start + _MOST_OPTIONS]
        yield Select(action(scene.night, start), placeholder + " (more)" * bool(start), shown)

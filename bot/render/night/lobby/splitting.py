"""A lobby too big for one table, and what its host is asked at Begin."""

from bot.engine.night.lobby.splitting import table_counts, table_sizes
from bot.engine.night.views.table import TableView
from bot.render.night import actions
from bot.render.night.lobby.plans import in_full
from bot.render.night.scene import Scene
from bot.render.page import Button, Field, Option, Page, Select, button_rows
from bot.render.text import escape, listing
from bot.services.night.views import SeatingChoice

MOST_OPTIONS = 25
# Escaping can double a name, and a field holds 1,024 characters and a message 6,000.
_LONGEST_NAME = 22
_NAMES_A_FIELD = 20


def player_fields(scene: Scene, players: list[int]) -> list[Field]:
    names = [escape(scene.plain_name(player), _LONGEST_NAME) for player in players]
    return [
        Field("…" if start else f"{len(names)} have joined", ", ".join(group))
        for start in range(0, len(names), _NAMES_A_FIELD)
        for group in [names[start : start + _NAMES_A_FIELD]]
    ]


def ways_to_sit(players: int) -> str:
    return "you can play at " + listing((_tables(players, n) for n in table_counts(players)), "or")


def heading(table: TableView) -> str:
    own = table.sibling
    return f"Game night · table {own.number} of {own.of}" if own else "Game night"


def who_sits_here(scene: Scene) -> list[Field]:
    if scene.table.sibling is None:
        return []
    names = (scene.name(person.id) for person in scene.table.people if person.playing)
    return [Field(f"Hosted by {scene.plain_name(scene.table.host)}", listing(names))]


def spoiled(table: TableView) -> list[int]:
    return [person.id for person in table.people if person.playing and person.seen_it]


def choice_page(choice: SeatingChoice, *news: str) -> Page:
    scene, players = Scene.of(choice.view), choice.players
    lines, buttons = list(news), []
    if choice.is_early and scene.table.plan:
        lines.append(f"This night is planned for {in_full(scene.table.plan.at)}. Begin it now?")
    if choice.takes_over:
        lines.append(
            f"**{scene.name(scene.table.host)}** has not begun this night. If you do, you become "
            "the host. Anyone who is not coming can be removed under **Settings** first."
        )
    if choice.table_counts != (1,):
        lines.append(
            f"**How shall the {players} of you sit?** Each table has its own thread and host, and "
            "plays the same case. Five at a table are suspects, and any more are the Detective."
        )
    go = "Begin without them" if choice.busy or choice.gone else "Begin now"
    for tables in choice.table_counts:
        label = go if choice.table_counts == (1,) else f"Begin: {_tables(players, tables)}"
        first = tables == choice.table_counts[0]
        buttons.append(
            scene.button(label, actions.BEGIN_AS, tables, style="primary" if first else "secondary")
        )
    if choice.busy:
        lines.append(f"🪑 At another table, so left out: {scene.some_names(choice.busy)}.")
    if choice.gone:
        lines.append(f"🚪 No longer here, so left out: {scene.some_names(choice.gone)}.")
    if seen := [p for p in spoiled(scene.table) if p not in (*choice.busy, *choice.gone)]:
        lines.append(
            f"⚠️ The ending of **{scene.table.title}** is known to {scene.some_names(seen)}."
        )
        buttons.append(unseen_case(scene))
    return Page("\n".join(lines), rows=button_rows(buttons, width=1))


def unseen_case(scene: Scene) -> Button:
    return scene.button("Switch to a case nobody has seen", actions.SWITCH_TO_UNSEEN)


def switched(scene: Scene) -> str:
    return f"The case is now **{scene.table.title}**, which none of you has seen."


def removal_page(scene: Scene, viewer: int) -> Page:
    table = scene.table
    guests = sorted(
        (
            Option(str(person.id), scene.plain_name(person.id))
            for person in table.people
            if person.playing and person.id != viewer
        ),
        key=lambda option: option.label.casefold(),
    )
    menus = tuple(
        Select(
            actions.UNSEAT_FROM(scene.night, start), f"{part[0].label} to {part[-1].label}", part
        )
        for start in range(0, len(guests), MOST_OPTIONS)
        for part in [tuple(guests[start : start + MOST_OPTIONS])]
    )
    return Page("Whom do you remove?" if menus else "Nobody else has joined.", rows=menus)


def _tables(players: int, tables: int) -> str:
    sizes = listing(map(str, sorted(set(table_sizes(players, tables)))), "and")
    return f"{'one table' if tables == 1 else f'{tables} tables'} of {sizes}"

"""Everything that is public so far, a phone's screen or two at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.night.events import Testimony
from bot.engine.night.views import Notebook
from bot.render.night import actions
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene
from bot.render.page import Embed, Field, Option, Page, Select
from bot.render.text import length

CLUES = "clues"

_TEXT_A_LEAF = 2400
_FIELDS_A_LEAF = 8


class _Section(NamedTuple):
    key: str
    title: str
    emoji: str
    leaves: list[Embed]


def notebook_page(scene: Scene, book: Notebook, key: str = CLUES, leaf: int = 0) -> Page:
    sections = list(_sections(scene, book))
    section = next((each for each in sections if each.key == key), sections[0])
    leaf = min(leaf, len(section.leaves) - 1)
    places = [(each.key, number) for each in sections for number in range(len(each.leaves))]
    here = places.index((section.key, leaf))
    before, after = places[here - 1], places[(here + 1) % len(places)]
    menu = tuple(
        Option(each.key, each.title, emoji=each.emoji, chosen=each is section) for each in sections
    )
    return Page(
        f"📓 **{scene.table.title}** · {section.title}, page {leaf + 1} of {len(section.leaves)}",
        (section.leaves[leaf],),
        (
            Select(actions.SECTION(scene.night), "By round or by suspect", menu),
            (
                scene.button("Previous", actions.PAGE, *before, disabled=here == 0),
                scene.button("Next", actions.PAGE, *after, disabled=here == len(places) - 1),
            ),
        ),
    )


def _sections(scene: Scene, book: Notebook) -> Iterator[_Section]:
    clues = [
        Field(f"🔎 {said.clue.title} (round {said.round})", said.clue.text)
        for said in book.testimony
        if said.clue
    ]
    empty = "No Clue is out yet. The menu has the Statements, by round and by suspect."
    yield _Section(CLUES, "Clues", "🔎", _leaves("Clues", clues, CLUE_COLOUR, empty))

    for round in range(1, scene.table.round + 1):
        title = f"Round {round}"
        fields = [
            _entry(scene.seat(said.suspect), said) for said in book.testimony if said.round == round
        ]
        leaves = _leaves(title, fields, NIGHT_COLOUR, "Nothing has been said yet.")
        yield _Section(f"round-{round}", title, "🕰️", leaves)

    for suspect in (chair.suspect for chair in scene.table.chairs):
        fields = [Field(suspect.role, suspect.text)]
        fields += [
            _entry(f"Round {said.round}", said)
            for said in book.testimony
            if said.suspect == suspect.id
        ]
        leaves = _leaves(scene.byline(suspect.id), fields, scene.colour(suspect.id))
        yield _Section(f"suspect-{suspect.id}", suspect.short, suspect.emoji, leaves)

    cards = [Embed(card.title, card.text, NIGHT_COLOUR) for card in book.introduction]
    yield _Section("introduction", "Introduction", "📜", cards)


def _entry(source: str, said: Testimony) -> Field:
    headline = f"🔓 Secret: {said.headline}" if said.secret else said.headline
    clue = f"\n🔎 Clue: {said.clue.title}" if said.clue else ""
    return Field(f"{source} · {headline}", said.text + clue)


def _leaves(title: str, fields: list[Field], colour: int, if_empty: str = "") -> list[Embed]:
    groups: list[list[Field]] = []
    used = 0
    for field in fields:
        used += length(field.value)
        if not groups or used > _TEXT_A_LEAF or len(groups[-1]) == _FIELDS_A_LEAF:
            groups.append([])
            used = length(field.value)
        groups[-1].append(field)
    leaves = [Embed(title, colour=colour, fields=tuple(group)) for group in groups]
    return leaves or [Embed(title, if_empty, colour)]

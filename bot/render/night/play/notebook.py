"""Everything that is public so far, a phone's screen or two at a time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.night.events import Testimony
from bot.engine.night.views.notebook import Notebook
from bot.engine.night.views.search import searcher
from bot.engine.night.views.timeline import Timeline
from bot.engine.typed.text import fold
from bot.render.night import actions
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, into_pages
from bot.render.night.timeline import layout, wording
from bot.render.night.timeline.picture import picture
from bot.render.page import Embed, Field, Form, Option, Page, Select
from bot.render.page import fields as wrapped
from bot.render.text import clip, count, escape, length

CLUES = "clues"
INTRODUCTION = "introduction"
SUSPECTS = "suspects"
LONGEST_SEARCH = 80

_TEXT_A_PAGE = 2400
_SEARCH_ON_A_BUTTON = 64  # of the 100 characters that its id may have
_FIELDS_A_PAGE = 8

_Embeds = tuple[Embed, ...]


class _Section(NamedTuple):
    key: str
    title: str
    emoji: str
    pages: list[_Embeds]
    sheets: tuple[layout.Sheet, ...] = ()
    """If it is drawn, one for each page."""


def notebook_page(
    scene: Scene, book: Notebook, key: str = CLUES, index: int = 0, *, may_attach: bool
) -> Page:
    sections = list(_sections(scene, book, may_attach))
    section = next((each for each in sections if each.key == key), sections[0])
    index = min(index, len(section.pages) - 1)
    places = [(each.key, number) for each in sections for number in range(len(each.pages))]
    here = places.index((section.key, index))
    before, after = places[here - 1], places[(here + 1) % len(places)]
    return Page(
        f"📓 **{scene.table.title}** · {section.title}, page {index + 1} of {len(section.pages)}",
        section.pages[index],
        (
            _menu(scene, sections, section),
            (
                scene.button("Previous", actions.PAGE, *before, disabled=here == 0),
                scene.button("Next", actions.PAGE, *after, disabled=here == len(places) - 1),
                scene.button("Search", actions.SEARCH, emoji="🔍"),
            ),
        ),
        picture=picture(section.sheets[index]) if section.sheets else None,
    )


def search_form(scene: Scene) -> Form:
    return Form(actions.SEARCHED(scene.night), "Search the Notebook", "Words", LONGEST_SEARCH)


def search_page(scene: Scene, book: Notebook, typed: str, index: int, *, may_attach: bool) -> Page:
    query = _as_a_button_holds_it(typed)
    has_it = searcher(query, book.synonyms)
    found = [entry for entry in _entries(scene, book) if has_it(f"{entry.name}: {entry.value}")]
    nothing = "Nothing that is out has all of those words. Try fewer, or the start of one."
    pages = _paged("Search", found, NIGHT_COLOUR, nothing)
    index = max(0, min(index, len(pages) - 1))
    heading = f"🔍 {count(len(found), 'entry', 'entries')} with “{escape(typed)}”"
    buttons = [scene.button("Search again", actions.SEARCH, emoji="🔍")]
    if len(pages) > 1:
        heading += f", page {index + 1} of {len(pages)}"
        buttons[:0] = (
            scene.button(label, actions.FOUND, to, query, disabled=to not in range(len(pages)))
            for label, to in (("Previous", index - 1), ("Next", index + 1))
        )
    menu = _menu(scene, list(_sections(scene, book, may_attach)), None)
    return Page(heading, pages[index], (menu, tuple(buttons)))


def _as_a_button_holds_it(typed: str) -> str:
    """A colon would end its part of the id, and 9.20 is the same time as 9:20."""
    query = re.sub(r"(?<=\d):(?=\d)", ".", fold(typed)).replace(":", " ")
    return clip(query, _SEARCH_ON_A_BUTTON)


def _entries(scene: Scene, book: Notebook) -> list[Field]:
    entries = [_entry(f"{scene.seat(s.suspect)}, round {s.round}", s) for s in book.testimony]
    entries = [*_clues(book), *entries, *_portraits(scene)]
    entries += [
        Field(f"📜 {card.title}", part.value)
        for card in book.introduction
        for paragraph in card.text.split("\n\n")
        for part in wrapped("", [paragraph])
    ]
    return entries + [Field(f"📖 {term}", meaning) for term, meaning in book.glossary]


def _menu(scene: Scene, sections: list[_Section], open_at: _Section | None) -> Select:
    options = tuple(
        Option(each.key, each.title, emoji=each.emoji, chosen=each is open_at) for each in sections
    )
    return Select(actions.SECTION(scene.night), "By round or by suspect", options)


def _sections(scene: Scene, book: Notebook, may_attach: bool) -> Iterator[_Section]:
    empty = "No Clue is out yet. The menu has the Statements, by round and by suspect."
    yield _Section(CLUES, "Clues", "🔎", _paged("Clues", _clues(book), CLUE_COLOUR, empty))
    yield from _timeline(book.timeline, may_attach)

    for round in range(1, scene.table.round + 1):
        title = f"Round {round}"
        fields = [
            _entry(scene.seat(said.suspect), said) for said in book.testimony if said.round == round
        ]
        pages = _paged(title, fields, NIGHT_COLOUR, "Nothing has been said yet.")
        yield _Section(f"round-{round}", title, "🕰️", pages)

    for suspect in (chair.suspect for chair in scene.table.chairs):
        fields = [Field(suspect.role, suspect.text)]
        fields += [
            _entry(f"Round {said.round}", said)
            for said in book.testimony
            if said.suspect == suspect.id
        ]
        pages = _paged(scene.byline(suspect.id), fields, scene.colour(suspect.id))
        yield _Section(f"suspect-{suspect.id}", suspect.short, suspect.emoji, pages)

    cards = [Embed(card.title, card.text, NIGHT_COLOUR) for card in book.introduction]
    pages = [page.embeds for page in into_pages(cards)]
    yield _Section(INTRODUCTION, "Introduction", "📜", pages)
    cast = _paged("The suspects", _portraits(scene), NIGHT_COLOUR)
    yield _Section(SUSPECTS, "Portraits", "🖼️", cast)
    if book.plan:
        plan = Embed("Plan", f"```\n{book.plan}\n```", NIGHT_COLOUR)
        yield _Section("plan", "Plan", "🗺️", [(plan,)])
    if book.glossary:
        terms = (f"**{term}:** {meaning}" for term, meaning in book.glossary)
        glossary = list(wrapped("Words", terms))
        yield _Section("glossary", "Glossary", "📖", _paged("Glossary", glossary, NIGHT_COLOUR))


def _clues(book: Notebook) -> list[Field]:
    return [
        Field(f"🔎 {said.clue.title} (round {said.round})", said.clue.text)
        for said in book.testimony
        if said.clue
    ]


def _portraits(scene: Scene) -> list[Field]:
    cast = (chair.suspect for chair in scene.table.chairs)
    return [Field(f"{scene.byline(each.id)} · {each.role}", each.text) for each in cast]


def _timeline(timeline: Timeline, may_attach: bool) -> Iterator[_Section]:
    fields = wording.in_fields(timeline)
    text = _paged(wording.TITLE, fields, NIGHT_COLOUR, wording.EMPTY, footer=wording.KEY)
    if not (may_attach and timeline.tracks and layout.can_draw(timeline)):
        yield _Section("timeline", "Timeline", "🧭", text)
        return
    sheets = tuple(layout.sheets(timeline))
    frame = Embed(wording.TITLE, "", NIGHT_COLOUR, footer=wording.PICTURE_KEY, shows_picture=True)
    yield _Section("timeline", "Timeline", "🧭", [(frame,)] * len(sheets), sheets)
    yield _Section("timeline-text", "Timeline in words", "📝", text)


def _entry(source: str, said: Testimony) -> Field:
    headline = f"🔓 Secret: {said.headline}" if said.secret else said.headline
    if said.reaction:
        headline = f"💥 Caught on “{said.headline}”"
    clue = f"\n🔎 Clue: {said.clue.title}" if said.clue else ""
    return Field(f"{source} · {headline}", said.text + clue)


def _paged(
    title: str, fields: list[Field], colour: int, if_empty: str = "", footer: str = ""
) -> list[_Embeds]:
    groups: list[list[Field]] = []
    used = 0
    for field in fields:
        used += length(field.value)
        if not groups or used > _TEXT_A_PAGE or len(groups[-1]) == _FIELDS_A_PAGE:
            groups.append([])
            used = length(field.value)
        groups[-1].append(field)
    pages: list[_Embeds] = [
        (Embed(title, colour=colour, fields=tuple(group), footer=footer),) for group in groups
    ]
    return pages or [(Embed(title, if_empty, colour),)]

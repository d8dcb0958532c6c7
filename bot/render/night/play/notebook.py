"""Everything that is public so far, a phone's screen or two at a time."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.engine.night.events import Testimony
from bot.engine.night.views.notebook import Notebook, Sighting
from bot.engine.typed.night_names import mentions_all
from bot.engine.typed.text import words
from bot.render.night import actions
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, into_pages
from bot.render.page import Embed, Field, Form, Option, Page, Select
from bot.render.page import fields as wrapped
from bot.render.text import count, escape, length

CLUES = "clues"
INTRODUCTION = "introduction"
SUSPECTS = "suspects"
LONGEST_SEARCH = 80

_TEXT_A_PAGE = 2400
_TEXT_OF_A_SEARCH = 4000
_FIELDS_A_PAGE = 8

_Embeds = tuple[Embed, ...]


class _Section(NamedTuple):
    key: str
    title: str
    emoji: str
    pages: list[_Embeds]


def notebook_page(scene: Scene, book: Notebook, key: str = CLUES, index: int = 0) -> Page:
    sections = list(_sections(scene, book))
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
    )


def search_form(scene: Scene) -> Form:
    return Form(actions.SEARCHED(scene.night), "Search the Notebook", "Words", LONGEST_SEARCH)


def search_page(scene: Scene, book: Notebook, typed: str) -> Page:
    entries = [_entry(f"{scene.seat(s.suspect)}, round {s.round}", s) for s in book.testimony]
    entries = [*_clues(book), *entries, *_portraits(scene)]
    entries += [
        Field(f"📜 {card.title}", part.value)
        for card in book.introduction
        for paragraph in card.text.split("\n\n")
        for part in wrapped("", [paragraph])
    ]
    entries += [Field(f"📖 {term}", meaning) for term, meaning in book.glossary]
    wanted = words(typed)
    found = [entry for entry in entries if mentions_all(f"{entry.name} {entry.value}", wanted)]
    nothing = "Nothing that is out has all of those words. Try fewer, or the start of one."
    (shown,) = _paged("Search", found, NIGHT_COLOUR, nothing, _TEXT_OF_A_SEARCH)[0]
    heading = f"🔍 {count(len(found), 'entry', 'entries')} with “{escape(typed)}”"
    if len(shown.fields) < len(found):
        heading += f". These are the first {len(shown.fields)}: add a word, such as a name."
    again = scene.button("Search again", actions.SEARCH, emoji="🔍")
    return Page(heading, (shown,), (_menu(scene, list(_sections(scene, book)), None), (again,)))


def _menu(scene: Scene, sections: list[_Section], open_at: _Section | None) -> Select:
    options = tuple(
        Option(each.key, each.title, emoji=each.emoji, chosen=each is open_at) for each in sections
    )
    return Select(actions.SECTION(scene.night), "By round or by suspect", options)


def _sections(scene: Scene, book: Notebook) -> Iterator[_Section]:
    empty = "No Clue is out yet. The menu has the Statements, by round and by suspect."
    yield _Section(CLUES, "Clues", "🔎", _paged("Clues", _clues(book), CLUE_COLOUR, empty))
    unplaced = "Nobody has been placed anywhere yet."
    timeline = _paged(
        "Who was where, as told. It may be untrue", _timeline(book), NIGHT_COLOUR, unplaced
    )
    yield _Section("timeline", "Timeline", "🧭", timeline)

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


def _timeline(book: Notebook) -> list[Field]:
    by_person = groupby(book.timeline, key=lambda sighting: sighting.who)
    return [field for who, seen in by_person for field in wrapped(who, map(_sighting, seen))]


def _sighting(seen: Sighting) -> str:
    when = "-".join(f"{t // 60:02}:{t % 60:02}" for t in (seen.at, seen.until) if t is not None)
    source = f"{seen.source}, round {seen.round}" if seen.round else "Introduction"
    return f"`{when}` {seen.place} *({source})*"


def _entry(source: str, said: Testimony) -> Field:
    headline = f"🔓 Secret: {said.headline}" if said.secret else said.headline
    if said.reaction:
        headline = f"💥 Caught on “{said.headline}”"
    clue = f"\n🔎 Clue: {said.clue.title}" if said.clue else ""
    return Field(f"{source} · {headline}", said.text + clue)


def _paged(
    title: str, fields: list[Field], colour: int, if_empty: str = "", most: int = _TEXT_A_PAGE
) -> list[_Embeds]:
    groups: list[list[Field]] = []
    used = 0
    for field in fields:
        used += length(field.value)
        if not groups or used > most or len(groups[-1]) == _FIELDS_A_PAGE:
            groups.append([])
            used = length(field.value)
        groups[-1].append(field)
    pages: list[_Embeds] = [(Embed(title, colour=colour, fields=tuple(group)),) for group in groups]
    return pages or [(Embed(title, if_empty, colour),)]

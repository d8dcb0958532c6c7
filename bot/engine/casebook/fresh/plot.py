"""A plot: a whodunit written around one trick, with its evidence and its killer left to be dealt.

Any text may hold slots such as `{edie.gift}`, which `props` fills. `states` gives what a card
establishes, in the notation of `facts`.
"""

from typing import Annotated

from pydantic import Field

from bot.engine.casebook.case import ROUNDS, Answers, Card, Id, Part, Stock, Text, Time

EachRound = Annotated[tuple[Text, ...], Field(min_length=ROUNDS, max_length=ROUNDS)]
Words = dict[str, Text]


class Page(Card):
    """A card of the Introduction."""

    states: tuple[Text, ...] = ()


class Exhibit(Page):
    """A Clue."""

    id: Id


class Crack(Part):
    """A confrontation that dents a line, but leaves it standing."""

    id: Id | None = None
    cards: tuple[Id, ...] = Field(alias="with")
    """The Clues and lines that clash with it."""
    reaction: Text


class Lie(Crack):
    """A confrontation that makes the speaker withdraw the line."""

    why: Text


class Sighting(Part):
    """Where a line says that somebody was, before the killer struck."""

    who: Id
    place: Text
    at: Time
    told: Text | None = None


class Line(Part):
    """A Statement."""

    who: Id
    id: Id | None = None
    gist: Text
    text: Text
    clue: Exhibit | None = None
    states: tuple[Text, ...] = ()
    at: Text | None = None
    """Where the speaker says that they were."""
    sees: tuple[Sighting, ...] = ()
    cracks: tuple[Crack, ...] = ()
    lie: Lie | None = None
    """Given for the speaker's cover story. Nobody has two."""
    confesses: bool = False
    """Whether it withdraws that story."""
    motive: tuple[Id, ...] = ()
    """Whose motives it shows, with its Clue."""
    hints: tuple[Id, ...] = ()
    """Whose Secrets it points at."""


class Shame(Part):
    """A Secret."""

    round: Annotated[int, Field(ge=1, le=ROUNDS)]
    topic: Text
    keywords: tuple[Text, ...]
    loose: tuple[Text, ...]
    text: Text


class Role(Part):
    role: Text
    portrait: Text
    character: Text
    place: Text
    """Where their errand really took them."""
    words: Words = Field(default_factory=dict)
    answers: Answers
    secret: Shame | None = None
    guilty: Text | None = None
    """How and why they did it. Without this they are never the killer."""
    ending: Text
    """What becomes of them if they are innocent."""


class Deck(Part):
    """Props that are shuffled and given out, one to each holder."""

    holders: tuple[Id, ...]
    """Suspects, or anything else that slots name, such as a room."""
    props: tuple[Words, ...]
    """Words for the holder's slots. A prop's `id` becomes another name for whoever holds it, and
    one with the id `killer` always goes to the killer."""


class Subject(Part):
    """A topic, with the answers of all who have one."""

    about: Id | None = None
    terms: tuple[Text, ...] = ()
    asks: tuple[Stock, ...] = ()
    after: Id | None = None
    until: tuple[Id, ...] = ()
    says: dict[Id, Text]


class Window(Part):
    start: Time = Field(alias="from")
    struck: Time
    """When the killer leaves their errand."""
    end: Time = Field(alias="to")


class Plot(Part):
    title: Text
    blurb: Text
    trick: Text
    """In a sentence, for the proof."""
    corroboration: tuple[Id, ...] = ()
    """Cards that state no fact, but point at the trick, and so hold as a player's proof."""
    victim: Text
    scene: Text
    time: Window
    introduction: tuple[Page, ...]
    leads: EachRound
    """For the Detective. They name no suspect."""
    decks: tuple[Deck, ...]
    parts: dict[Id, Role]
    """By member of the troupe, in the order of their seats."""
    rounds: Annotated[tuple[tuple[Line, ...], ...], Field(min_length=ROUNDS, max_length=ROUNDS)]
    """Whoever has a round's first line has its star."""
    subjects: tuple[Subject, ...]
    deduction: Card

"""The written material that fresh cases are dealt from. `bot.content.troupe` reads it.

Words in {braces} are slots, which the dealer fills.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.engine.casebook.case import Colour, Id, Part, Text

Variants = Annotated[tuple[Text, ...], Field(min_length=1)]
Manner = Literal[
    "charge",
    "story",
    "expose",
    "witness",
    "vouch",
    "notice",
    "pry",
    "tell",
    "mourn",
    "find",
    "admit",
    "needle",
]
"""The kinds of line that every member has their own ways to say."""


class Motive(Part):
    gist: Text
    charge: Text
    """Said to them by someone else."""
    reply_gist: Text
    reply: Text
    private: Text
    """For the character card."""
    why: Text
    """For the Solution."""


class Shame(Part):
    """What a member was doing in the hour that they lie about."""

    topic: Text
    hint: Text
    """A question that someone else asks."""
    text: Text
    doing: Text
    keywords: Variants
    loose: Variants


class Sign(Part):
    """Something that tells a member from the others without naming them."""

    portrait: Text
    trace: Text


class Aside(Part):
    gist: Text
    text: Text


class Member(Part):
    id: Id
    name: Text
    short: Text
    role: Text
    emoji: Text
    colour: Colour
    portrait: Text
    manner: Text
    habit: Sign
    drink: Sign
    motives: Annotated[tuple[Motive, ...], Field(min_length=1)]
    secrets: Annotated[tuple[Shame, ...], Field(min_length=1)]
    says: Annotated[dict[Manner, Variants], Field(min_length=len(get_args(Manner)))]
    digs: dict[Id, Aside] = Field(default_factory=dict)
    """Written for one other member, by id."""
    false_confession: tuple[Aside, Aside]
    """Made, with the wrong weapon, and taken back."""
    farewells: Annotated[tuple[Aside, ...], Field(min_length=1)]
    deflections: Variants
    confessions: tuple[Text, Text]


class Room(Part):
    name: Text
    alone: Text
    """What a liar claims to have been doing there."""
    flaw: Text
    """Why nobody could have been."""
    together: Text
    store: bool = False
    """Whether a weapon or a spare key might be kept there."""

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")


class Occasion(Part):
    title: Text
    blurb: Text
    victim: Text
    short: Text
    pronouns: tuple[Text, Text, Text]
    scene: Text
    weapon: Text
    text: Text


class Setting(Part):
    name: Text
    servant: Text
    dining: Text
    starts: Annotated[int, Field(ge=19, le=21)]
    """The hour at which dinner ends."""
    events: tuple[Text, Text, Text]
    """What marks each of the three hours, wherever one is."""
    rooms: Annotated[tuple[Room, ...], Field(min_length=6, max_length=6)]
    occasions: Annotated[tuple[Occasion, ...], Field(min_length=1)]


class Inspector(Part):
    name: Text
    manner: Text
    openings: tuple[Text, Text, Text, Text, Text]


class Dressing(Part):
    """One way to tell a kind of proof."""

    words: dict[str, Text]
    props: tuple[dict[str, Text], ...] = ()
    """One for each suspect, if the proof hands any out."""


class Troupe(Part):
    members: Annotated[tuple[Member, ...], Field(min_length=5)]
    settings: Annotated[tuple[Setting, ...], Field(min_length=1)]
    detectives: Annotated[tuple[Inspector, ...], Field(min_length=1)]
    plots: dict[str, tuple[Dressing, ...]]
    phrasing: dict[str, Variants]

"""A game-night case: its cards, and the truth and proof behind them.

These models fix the shape only. Counts, limits and fairness belong to the fair-play check, which
can then list every problem at once.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

FORMAT = 3
ROUNDS = 5
VICTIM = "victim"

ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9-]{0,39}$"
TIME_PATTERN = r"^([01]?[0-9]|2[0-3])[:.]?[0-5][0-9]$"
COLOUR_PATTERN = r"^#[0-9a-fA-F]{6}$"

Id = Annotated[str, StringConstraints(pattern=ID_PATTERN, to_lower=True)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Drawing = Annotated[str, StringConstraints(min_length=1)]
"""The spaces that it starts with are part of it."""
Time = Annotated[str, StringConstraints(pattern=TIME_PATTERN)]
Colour = Annotated[str, StringConstraints(pattern=COLOUR_PATTERN)]

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
Untruth = Annotated[Literal["lie", "mistake"], _AnyCase]
Element = Annotated[Literal["motive", "means", "opportunity"], _AnyCase]
Difficulty = Annotated[Literal["easy", "medium", "hard"], _AnyCase]
Stock = Annotated[
    Literal[
        "victim", "motive", "suspicion", "witness", "noticed", "last-seen", "evening", "hiding"
    ],
    _AnyCase,
]
Format = Annotated[
    Literal[1, 2, 3],
    BeforeValidator(lambda value: int(value) if value in ("1", "2", "3") else value),
]


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", populate_by_name=True, use_attribute_docstrings=True
    )


class Stay(Part):
    """Somewhere that a person really was, from one time up to another."""

    place: Id
    start: Time = Field(alias="from")
    end: Time = Field(alias="to")


class Claim(Part):
    """What a card says about where someone was."""

    who: Id
    place: Id
    at: Time
    until: Time | None = None
    """Given when the claim covers a stretch of time."""
    untrue: Untruth | None = None
    """Given when the truth says otherwise."""
    absent: bool = False
    """A denial: the card says that they were not there."""
    told: Text | None = None
    """The time in the card's own words, such as "before nine", where those are vaguer."""


class PublicText(Part):
    """Text that can reach the table, with what it establishes."""

    id: Id | None = None
    """For other cards to refer to it by."""
    text: Text
    facts: tuple[Id, ...] = ()
    """The facts of the truth that this text establishes."""
    claims: tuple[Claim, ...] = ()
    leads: tuple[Id, ...] = ()
    """The Secrets that this text points at."""


class Spoken(PublicText):
    """What a suspect says."""

    withdraws: tuple[Id, ...] = ()
    """The speaker's earlier Statements that this takes back."""


class Confrontation(Spoken):
    """What breaks a Statement, and what the suspect says then."""

    cards: tuple[Id, ...] = Field(alias="with")
    """Every Clue, Statement, Secret and Introduction card that breaks it in this way."""
    text: Text = Field(alias="reaction")
    """They admit the point and give a little more."""


class Statement(Spoken):
    gist: Text
    """One line, shown in bold."""
    clue: Id | None = None
    """The Clue that comes out with it."""
    confrontations: tuple[Confrontation, ...] = ()
    why: Text | None = None
    """Why they said it. It is given only once the Statement is withdrawn."""


class Secret(Spoken):
    id: Id
    topic: Text
    keywords: tuple[Text, ...]
    """Terms that can only mean this topic."""
    loose: tuple[Text, ...] = ()
    """Terms with an everyday sense too."""
    clue: Id | None = None


class RoundCard(Part):
    star: bool = False
    statements: tuple[Statement, ...]
    secret: Secret | None = None


class Revelation(Part):
    guilty: bool
    text: Text


class Topic(Part):
    """A suspect's answer on something that players will ask about."""

    about: Id | None = None
    """The card that it replies to. It waits for that card, and is found by its words. One about
    their own Statement lasts until that is cracked or withdrawn."""
    terms: tuple[Text, ...] = ()
    """Words or phrases that ask for it."""
    asks: tuple[Stock, ...] = ()
    """The stock questions that it answers."""
    after: Id | None = None
    """A card or reaction that must be out first."""
    until: tuple[Id, ...] = ()
    """Cards and reactions that outdate it. It is not given once any of them is out."""
    text: Text


class Answers(Part):
    """What the bot says for a suspect beyond their cards. Each must be safe in any round."""

    denial: Text | None = None
    """Did you do it?"""
    victim: Text | None = None
    """How did you get on with the victim?"""
    motive: Text | None = None
    """What did you stand to gain?"""
    suspicion: Text | None = None
    """Who do you think did it?"""
    others: dict[Id, Text] = {}
    """What do you make of them? By suspect."""
    topics: tuple[Topic, ...] = ()
    """Of two on the same card or stock question, or that fit equally, the later one is given."""


class Suspect(Part):
    id: Id
    name: Text
    """The full name, as on the portrait."""
    short: Text
    """What the table calls them."""
    role: Text
    emoji: Text
    colour: Colour
    portrait: Text
    """Public."""
    character: Text
    """Private: recent history and ties to the others."""
    deflections: tuple[Text, ...]
    """What the bot says for them when a question misses."""
    retorts: tuple[Text, ...] = ()
    """What they say when confronted with something that breaks nothing."""
    answers: Answers = Answers()
    rounds: tuple[RoundCard, ...]
    revelation: Revelation


class Card(Part):
    title: Text
    text: Text


class Clue(PublicText):
    id: Id
    title: Text


class Lead(Part):
    text: Text
    secret: Id | None = None
    """The Secret that it points at, if any."""
    answer: Text | None = None
    """With no Secret, what the suspect whom it names replies."""


class DetectiveCard(Part):
    opening: Text
    """Spoken to the table to open the round."""
    leads: tuple[Lead, ...]
    """Private to the Detective team."""


class Detective(Part):
    name: Text
    briefing: Text
    rounds: tuple[DetectiveCard, ...]
    closing: Text
    """Read privately at the Revelation, before the vote: it must not name the killer."""


class Introduction(PublicText):
    title: Text


class Truth(Part):
    begins: Time
    """When the timeline starts. Earlier clock times belong to the next day."""
    places: dict[Id, Text]
    whereabouts: dict[Id, tuple[Stay, ...]]
    """By suspect, `victim`, or anyone else whom a card places."""
    facts: dict[Id, Text]


class Conclusion(Part):
    id: Id
    text: Text
    clears: Id | None = None
    """The suspect whom it clears."""
    shows: Element | None = None
    """What it shows of the killer."""
    supports: tuple[tuple[Id, ...], ...]
    """Independent ways to reach it, each a list of facts and earlier conclusions."""


class Term(Part):
    """An entry of the glossary."""

    term: Text
    meaning: Text


class Cover(Part):
    """What a case says of itself."""

    format: Format
    id: Id
    title: Text
    blurb: Text
    """A spoiler-free line or two for the lobby."""
    victim: Text
    left_out: Id
    """The innocent suspect whom the bot voices at four players."""
    introduction: tuple[Introduction, ...]
    minutes: int | None = None
    """About how long a live table takes."""
    difficulty: Difficulty | None = None
    starter: bool = False
    """Whether it is the one to offer for a first night."""
    plan: Drawing | None = None
    """The layout, up to 32 columns wide. The Notebook shows it in a code block from the start."""
    glossary: tuple[Term, ...] = ()
    """Words that a player may not know, for the Notebook, which shows them from the start."""
    synonyms: tuple[tuple[Text, ...], ...] = ()
    """Groups of single words that mean the same in this case, for the referee."""


class Case(Cover):
    suspects: tuple[Suspect, ...]
    detective: Detective
    clues: tuple[Clue, ...]
    solution: tuple[Card, ...]
    truth: Truth
    proof: tuple[Conclusion, ...]

    def __hash__(self) -> int:
        """Cheap, so that the store can remember the states that it has parsed."""
        return hash(self.id)

    def suspect(self, suspect_id: str) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.id == suspect_id)

    def clue(self, clue_id: str) -> Clue:
        return next(clue for clue in self.clues if clue.id == clue_id)

    @property
    def killer(self) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.revelation.guilty)

    @property
    def can_confront(self) -> bool:
        cards = (card for suspect in self.suspects for card in suspect.rounds)
        return any(said.confrontations for card in cards for said in card.statements)

    @property
    def names(self) -> tuple[str, ...]:
        """What the cast are called, for the referee: a name alone uncovers no Secret."""
        suspects = (name for suspect in self.suspects for name in (suspect.name, suspect.short))
        return (*suspects, self.victim, self.detective.name)

    @property
    def cards(self) -> int:
        # Beside their rounds: portrait, character and Revelation; briefing and closing.
        suspects = sum(len(suspect.rounds) + 3 for suspect in self.suspects)
        detective = len(self.detective.rounds) + 2
        return len(self.introduction) + suspects + detective + len(self.clues) + len(self.solution)

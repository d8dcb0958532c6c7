"""A table's public view, where it is played, and the names for things at it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.engine.names import LONGEST_NAME
from bot.engine.night.state import TEAM, Pace
from bot.engine.night.views.table import Portrait
from bot.render.action import Action, Arguments
from bot.render.page import Button, Embed, Page, Style, size
from bot.render.text import clip, escape, isolate, listing
from bot.services.night.views import NightView

NIGHT_COLOUR = 0xB3A58C
CLUE_COLOUR = 0xD4A72C
DETECTIVE_COLOUR = 0x7C93A8
DETECTIVE_EMOJI = "🕵️"

PACES = {
    Pace.LIVE: ("Live", "in one sitting, with gentle timers"),
    Pace.UNTIMED: ("Untimed", "nobody is hurried, for a voice call"),
    Pace.POST: ("Play-by-post", "a day a round"),
}

_MOST_NAMED = 12
_EMBEDS_A_MESSAGE = 10
_TEXT_A_MESSAGE = 6000


@dataclass(frozen=True, slots=True)
class Scene(NightView):
    @classmethod
    def of(cls, view: NightView) -> "Scene":
        return cls(view.night, view.server, view.channel, view.thread, view.table)

    def button(
        self,
        label: str,
        action: Action[int, *Arguments],
        *arguments: *Arguments,
        style: Style = "secondary",
        emoji: str | None = None,
        disabled: bool = False,
    ) -> Button:
        return Button(action(self.night, *arguments), clip(label, 80), style, emoji, disabled)

    def suspect(self, suspect: str) -> Portrait:
        return self.table.chair(suspect).suspect

    def plain_name(self, person: int) -> str:
        """For labels and footers, where Discord shows no markup."""
        attendee = self.table.attendee(person)
        return isolate(attendee.name, LONGEST_NAME) if attendee else "Someone"

    def name(self, person: int) -> str:
        return escape(self.plain_name(person))

    def names(self, people: Iterable[int]) -> str:
        return listing(f"**{self.name(person)}**" for person in people)

    def some_names(self, people: Sequence[int]) -> str:
        """For a list that may be too long for a message."""
        named = [f"**{self.name(person)}**" for person in people[:_MOST_NAMED]]
        more = len(people) - len(named)
        return listing([*named, *[f"{more} more"] * bool(more)])

    def seat(self, seat: str) -> str:
        if seat == TEAM:
            return f"{DETECTIVE_EMOJI} the Detective"
        suspect = self.suspect(seat)
        return f"{suspect.emoji} {suspect.short}"

    def cast_as(self, player: int) -> str:
        """A player's name with their part, as in `**Ann** (🎩 Crowley)`."""
        seat = self.table.seat_of(player)
        return f"**{self.name(player)}**" + (f" ({self.seat(seat)})" if seat else "")

    def colour(self, seat: str) -> int:
        return DETECTIVE_COLOUR if seat == TEAM else int(self.suspect(seat).colour[1:], 16)

    def byline(self, seat: str) -> str:
        if seat == TEAM:
            return f"{DETECTIVE_EMOJI} {self.table.detective}"
        suspect = self.suspect(seat)
        return f"{suspect.emoji} {suspect.name}"

    def spoken(self, seat: str, words: str, footer: str = "") -> Embed:
        return Embed("", words, self.colour(seat), self.byline(seat), footer=footer)

    @property
    def link(self) -> str:
        return f"<#{self.thread or self.channel}>"

    @property
    def header(self) -> str:
        """Heads every DM, since one person may be playing in several servers."""
        return f"-# {self.table.title} · {escape(self.server)} · {self.link}"


def mentions(people: Iterable[int]) -> str:
    return " ".join(f"<@{person}>" for person in people)


def fits(embeds: Sequence[Embed]) -> bool:
    return len(embeds) <= _EMBEDS_A_MESSAGE and size(embeds) <= _TEXT_A_MESSAGE


def into_pages(embeds: Iterable[Embed], heading: str = "") -> Iterator[Page]:
    """As few messages as hold these embeds."""
    batch: list[Embed] = []
    for embed in embeds:
        if not fits([*batch, embed]):
            yield Page(heading, tuple(batch))
            heading, batch = "", []
        batch.append(embed)
    if batch:
        yield Page(heading, tuple(batch))

"""The truth of a fresh case: who was in which room in each hour after dinner, and who lies."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.casebook.fresh.troupe import Member, Room
from bot.engine.daily.generation.rng import Rng

HOURS = 3


class Shape(NamedTuple):
    """Who keeps company in each hour, by part: K kills, D is the decoy, and A, B and C are neither.

    A part in lower case is alone and will lie about it, as each does once. The killer has company
    about as often as anyone, so that counting alibis gives nothing away.
    """

    murder: str
    second: str
    third: str
    vouchers: tuple[str, ...]
    """Who may speak for the three companies. The killer cannot for the first, and so is given a
    share of the others that leaves speaking, for a company of any size, no sign of guilt."""
    hour_in_doubt: bool = False
    """Whether the table must choose between the first two. The decoy is the killer's mirror."""

    @property
    def groups(self) -> tuple[str, str, str]:
        return self.murder, self.second, self.third


TWO_ALONE = Shape("ABC k d", "KDA b c", "KDBC a", ("AKD", "BKC", "CDK", "ADB", "BAC"))
THREE_ALONE = Shape("AB k d c", "KDBC a", "KDAC b", ("AKD", "BCK", "ABC", "BDA"))
IN_DOUBT = Shape(
    "DAC k b", "KAB d c", "KDBC a", ("AKD", "CKB", "DBK", "ABC", "CAD"), hour_in_doubt=True
)
ERRAND = Shape("AB k d c", "DC K A b", "KC D B a", ("ACK", "BCK", "ADC", "BDC"))


class Lie(NamedTuple):
    hour: int
    room: Room


@dataclass(frozen=True)
class Evening:
    parts: dict[str, Member]
    shape: Shape
    hours: tuple[int, int, int]
    """Which hour each of the shape's three is."""
    places: dict[tuple[str, int], Room]
    """By part and hour. The killer has no entry for the hour of the murder."""
    lies: dict[str, Lie]
    store: Room
    """In an errand, where the killer is in the second hour, and the decoy in the third."""

    @property
    def murder(self) -> int:
        return self.hours[0]

    def occupants(self, room: Room, hour: int) -> list[str]:
        return [part for part in self.parts if self.places.get((part, hour)) is room]

    def company(self, hour: int) -> str:
        """The parts who spent this hour together."""
        return self.shape.groups[self.hours.index(hour)].split()[0]


def draw_evening(
    rng: Rng, cast: list[Member], rooms: tuple[Room, ...], shape: Shape, hours: tuple[int, int, int]
) -> Evening:
    parts = dict(zip("KDABC", rng.shuffled(cast), strict=True))
    errands = {("K", hours[1]), ("D", hours[2])}
    while True:
        store = rng.pick([room for room in rooms if room.store])
        others = rng.shuffled(room for room in rooms if room is not store or shape is not ERRAND)
        places: dict[tuple[str, int], Room] = {}
        lies: dict[str, Lie] = {}
        unclaimed = rng.shuffled(others)
        # The company is in a new room each hour, so that no pastime is told twice.
        for hour, groups, shared in zip(hours, shape.groups, others, strict=False):
            company, *alone = groups.split()
            places |= {(part, hour): shared for part in company}
            free = rng.shuffled(room for room in rooms if room is not shared)
            if shape is ERRAND:
                free.remove(store)
            for part in alone:
                if part.islower():
                    lies[part.upper()] = Lie(hour, unclaimed.pop())
                if part != "k":
                    on_errand = shape is ERRAND and (part, hour) in errands
                    places[part.upper(), hour] = store if on_errand else free.pop()
        evening = Evening(parts, shape, hours, places, lies, store)
        if all(_can_be_exposed(evening, lie) for lie in lies.values()):
            return evening


def _can_be_exposed(evening: Evening, lie: Lie) -> bool:
    """The room held people who will say so, as one alone there would not; or else it was shut by
    some mishap, after which no company will be heard of in it."""
    now, *later = (len(evening.occupants(lie.room, hour)) for hour in range(lie.hour, HOURS))
    return now > 1 or (now == 0 and max(later, default=0) < 2)

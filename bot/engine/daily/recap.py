"""Who has solved the daily in one server, as a case's post shows them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.engine.daily.records import Entrant, rank

NAMES_IN_A_GROUP = 6
_PODIUM = 3


@dataclass(frozen=True, slots=True)
class Group:
    """The first few are named, and the rest only counted."""

    named: tuple[Entrant, ...]
    size: int

    @classmethod
    def of(cls, entrants: Sequence[Entrant]) -> "Group":
        return cls(tuple(entrants[:NAMES_IN_A_GROUP]), len(entrants))

    def renamed(self, names: Mapping[int, str]) -> "Group":
        return replace(self, named=tuple(e._replace(name=names[e.user_id]) for e in self.named))


@dataclass(frozen=True, slots=True)
class Solvers:
    flawless: Group
    others: Group

    @classmethod
    def of(cls, entrants: Sequence[Entrant]) -> "Solvers":
        return cls(
            Group.of([each for each in entrants if each.tally.flawless]),
            Group.of([each for each in entrants if not each.tally.flawless]),
        )

    @property
    def size(self) -> int:
        return self.flawless.size + self.others.size

    def renamed(self, names: Mapping[int, str]) -> "Solvers":
        return Solvers(self.flawless.renamed(names), self.others.renamed(names))


@dataclass(frozen=True, slots=True)
class Recap:
    today: Solvers
    yesterday: Solvers
    server_streak: int
    """Up to today once someone has solved it, and until then up to yesterday."""
    last_week: Mapping[int, Group]
    """The leaders by place, on a Monday."""

    @property
    def named(self) -> list[Entrant]:
        """Each person once."""
        days = (self.today, self.yesterday)
        groups = [
            *(g for day in days for g in (day.flawless, day.others)),
            *self.last_week.values(),
        ]
        return list({each.user_id: each for group in groups for each in group.named}.values())

    def renamed(self, names: Mapping[int, str]) -> "Recap":
        leaders = {place: group.renamed(names) for place, group in self.last_week.items()}
        return Recap(
            self.today.renamed(names), self.yesterday.renamed(names), self.server_streak, leaders
        )


def leaders(entrants: Iterable[Entrant]) -> dict[int, Group]:
    podium = (entry for entry in rank(entrants) if entry[0] <= _PODIUM)
    return {
        place: Group.of([entrant for _, entrant in equals])
        for place, equals in groupby(podium, key=lambda entry: entry[0])
    }

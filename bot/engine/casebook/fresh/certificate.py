"""A second opinion on every fresh case, from python-constraint2.

It shares no code with the dealer and never sees the evening that was dealt. From the public facts
and the table's rule alone, it asks of each suspect whether some evening fits with them as killer.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import assert_never

from constraint import BacktrackingSolver, FunctionConstraint, Problem

from bot.engine.casebook.fresh import facts
from bot.engine.casebook.fresh.facts import Fact, PublicFacts

FEWEST_LEFT = {2: 4, 3: 2, 4: 2}
"""How many suspects must still be possible after each of these rounds."""
LAST_ROUND = 5


class CertificateError(Exception):
    """The dealer made an unfair case: a bug, and never the user's doing."""


def certify(record: PublicFacts, killer: str) -> None:
    """Raise unless the case keeps its pace at every table size, and ends on `killer` alone."""
    for number, fewest in FEWEST_LEFT.items():
        # A table of four knows the most: every table hears the same, but it has one suspect fewer.
        if len(remaining(record, number) - {record.left_out}) < fewest:
            raise CertificateError(f"fewer than {fewest} suspects remain after round {number}")
    if remaining(record, LAST_ROUND) != {killer}:
        raise CertificateError("the killer is not the one suspect who fits the facts")


def remaining(record: PublicFacts, after_round: int) -> set[str]:
    """The suspects who could still have done it."""
    known = [fact for number, fact in record.told if number <= after_round]
    return {who for who in record.suspects if _Evenings(record, known, who).exist()}


class _Evenings:
    """Every evening that fits the facts, with one suspect as the killer."""

    def __init__(self, record: PublicFacts, known: list[Fact], killer: str) -> None:
        self.record, self.known, self.killer = record, known, killer
        self.domains: dict[str, list[Hashable]] = {}
        self.rules: list[tuple[Callable[..., bool], list[str]]] = []
        self.hours = range(record.hours)
        self.death = self.unknown("death", self.hours)
        for who in record.suspects:
            for hour in self.hours:
                self.killer_alone_with_victim(who, hour)
        for fact in known:
            self.learn(fact)

    def exist(self) -> bool:
        if not all(self.domains.values()):
            return False
        problem = Problem(BacktrackingSolver())
        for name, values in self.domains.items():
            problem.addVariable(name, values)
        for test, names in self.rules:
            problem.addConstraint(FunctionConstraint(test), names)
        return problem.getSolution() is not None

    def unknown(self, name: str, values: Iterable[Hashable]) -> str:
        self.domains.setdefault(name, list(values))
        return name

    def place(self, who: str, hour: int) -> str:
        return self.unknown(f"place {who} {hour}", self.record.rooms)

    def owner(self, sign: str) -> str:
        return self.unknown(f"owner {sign}", self.record.suspects)

    def error(self, timepiece: str) -> str:
        return self.unknown(f"error {timepiece}", range(1 - len(self.hours), len(self.hours)))

    def require(self, test: Callable[..., bool], *names: str) -> None:
        if len(names) == 1:
            self.domains[names[0]] = list(filter(test, self.domains[names[0]]))
        else:
            self.rules.append((test, list(names)))

    def killer_alone_with_victim(self, who: str, hour: int) -> None:
        scene, guilty = self.record.scene, who == self.killer
        self.require(
            lambda death, room: death != hour or (room == scene) == guilty,
            self.death,
            self.place(who, hour),
        )

    def learn(self, fact: Fact) -> None:
        match fact:
            case facts.Together(people, room, hour):
                for who in people:
                    self.require(lambda at: at == room, self.place(who, hour))
            case facts.Absent(who, room, hour):
                self.require(lambda at: at != room, self.place(who, hour))
            case facts.Died(hours):
                self.require(lambda death: death in hours, self.death)
            case facts.Owns(who, sign):
                self.require(lambda owner: owner == who, self.owner(sign))
            case facts.SignSeen():
                for who in self.record.suspects:
                    self.traced(fact, who)
            case facts.WatchStopped(shows):
                self.require(lambda death, by: death + by == shows, self.death, self.error("watch"))
            case facts.WatchFollowsClock():
                self.require(lambda a, b: a == b, self.error("watch"), self.error("clock"))
            case facts.ClockAhead(ahead):
                self.require(lambda by: by == ahead, self.error("clock"))
            case facts.Kept(room):
                fetched = self.unknown("fetched", self.hours)
                self.require(lambda hour, death: hour < death, fetched, self.death)
                for hour in self.hours:
                    self.fetched_from(room, hour)
            case facts.Looked(hour, there):
                self.require(lambda at: (at >= hour) == there, self.unknown("fetched", self.hours))
            case facts.WaysIn(signs):
                unused = {other.sign for other in self.known if isinstance(other, facts.WayUnused)}
                self.require(
                    lambda *owners: self.killer in owners,
                    *(self.owner(sign) for sign in signs if sign not in unused),
                )
            case facts.Hidden(things):
                for other in self.known:
                    if isinstance(other, facts.Mentioned | facts.KnewAlready):
                        self.knew(other, things)
            case facts.WayUnused() | facts.Mentioned() | facts.KnewAlready():
                pass  # These mean nothing until the fact that they qualify is known.
            case _:
                assert_never(fact)

    def traced(self, trace: facts.SignSeen, who: str) -> None:
        self.require(
            lambda owner, at: (
                at == trace.room if owner == who else not trace.alone or at != trace.room
            ),
            self.owner(trace.sign),
            self.place(who, trace.hour),
        )

    def fetched_from(self, room: str, hour: int) -> None:
        self.require(
            lambda fetched, at: fetched != hour or at == room,
            "fetched",
            self.place(self.killer, hour),
        )

    def knew(self, fact: facts.Mentioned | facts.KnewAlready, hidden: tuple[str, ...]) -> None:
        saw_it = isinstance(fact, facts.Mentioned) and fact.who == self.killer
        if fact.thing in hidden and not saw_it:
            guest = self.unknown("guest who knew", self.record.suspects)
            self.require(lambda who: who == fact.who, guest)
            self.require(lambda thing: thing == fact.thing, self.unknown("thing known", hidden))

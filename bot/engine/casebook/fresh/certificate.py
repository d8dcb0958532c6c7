"""A second opinion on every fresh case, from python-constraint2.

It shares no code with the dealer and never sees what was dealt. From the public facts alone, it
asks of each suspect whether some evening fits with them as the killer.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from constraint import BacktrackingSolver, FunctionConstraint, Problem

from bot.engine.casebook.fresh.facts import PublicFacts, Told

FEWEST_LEFT = {2: 4, 3: 2, 4: 2}
"""How many suspects must still be possible after each of these rounds."""
LAST_ROUND = 5

_SOMETHING_ELSE = "?"


class CertificateError(Exception):
    """The dealer made an unfair case: a bug, and never the user's doing."""


def certify(record: PublicFacts, killer: str) -> None:
    """Raise unless the case keeps its pace, has no short cut, and ends on `killer` alone."""
    for number, fewest in FEWEST_LEFT.items():
        # A table of four knows the most: every table hears the same, but it has one suspect fewer.
        if len(remaining(record, number) - {record.left_out}) < fewest:
            raise CertificateError(f"fewer than {fewest} suspects remain after round {number}")
    if remaining(record, LAST_ROUND) != {killer}:
        raise CertificateError("the killer is not the one suspect who fits the facts")
    if pair := next(short_cuts(record), None):
        raise CertificateError(f"the Clues solve it with only {pair[0]} and {pair[1]} speaking")


def remaining(record: PublicFacts, after_round: int) -> set[str]:
    """The suspects who could still have done it."""
    known = [told for told in record.told if told.round <= after_round]
    return set(_possible(record.suspects, known))


def short_cuts(record: PublicFacts) -> Iterator[tuple[str, str]]:
    """The pairs of suspects whose Statements solve the case, given every Clue."""
    for pair in combinations(record.suspects, 2):
        if _solved(record, [told for told in record.told if told.speaker in (None, *pair)]):
            yield pair


def evidence(record: PublicFacts) -> list[str]:
    """Cards that solve the case between them, with none to spare."""
    kept = list(record.told)
    for told in record.told:
        if _solved(record, others := [each for each in kept if each is not told]):
            kept = others
    return [told.card for told in kept]


def _solved(record: PublicFacts, known: Sequence[Told]) -> bool:
    possible = _possible(record.suspects, known)
    return next(possible, None) is not None and next(possible, None) is None


def _possible(suspects: Iterable[str], known: Sequence[Told]) -> Iterator[str]:
    facts = [fact for told in known for fact in told.facts]
    return (who for who in suspects if _Evenings(facts, who).exist())


class _Evenings:
    """Every evening that fits the facts, with one suspect as the killer."""

    def __init__(self, facts: Sequence[str], killer: str) -> None:
        self._facts = [
            [comparison.split() for comparison in fact.replace("killer", killer).split(" or ")]
            for fact in facts
        ]
        # Reading these straight in spares the search every unknown that has only one value.
        self._given = {
            left: right
            for (left, sign, right), *alternatives in self._facts
            if sign == "=" and not alternatives and left.count(".") == 1 and "." not in right
        }
        self._unknowns: dict[str, tuple[str, str]] = {}
        """Each with its owner, which may itself be unknown, and its attribute."""
        self._rules: list[tuple[Callable[..., bool], list[str]]] = []

    def exist(self) -> bool:
        for fact in self._facts:
            self._learn(fact)
        self._one_value_each()
        terms = (term for fact in self._facts for each in fact for term in each[::2])
        things = sorted({term.partition(".")[0] for term in terms})
        problem = Problem(BacktrackingSolver())
        problem.addVariables(list(self._unknowns), [*things, _SOMETHING_ELSE])
        for test, names in self._rules:
            if unknown := [name for name in dict.fromkeys(names) if name in self._unknowns]:
                problem.addConstraint(_constraint(test, names, unknown), unknown)
            elif not test(*names):
                return False
        return not self._unknowns or problem.getSolution() is not None

    def _learn(self, fact: list[list[str]]) -> None:
        def holds(*sides: str) -> bool:
            compared = zip(fact, sides[::2], sides[1::2], strict=True)
            return any((left == right) == (sign == "=") for (_, sign, _), left, right in compared)

        self._rules.append((holds, [self._value(term) for each in fact for term in each[::2]]))

    def _value(self, term: str) -> str:
        """A thing, or the name of an unknown."""
        if "." not in term:
            return term
        path, _, attribute = term.rpartition(".")
        owner = self._value(path)
        if (name := f"{owner}.{attribute}") in self._given:
            return self._given[name]
        self._unknowns[name] = owner, attribute
        return name

    def _one_value_each(self) -> None:
        """If two owners turn out to be the same thing, so do their values."""
        given = [(value, *name.split(".")) for name, value in self._given.items()]
        unknown = [(name, *each) for name, each in self._unknowns.items()]
        for index, (value, owner, attribute) in enumerate(unknown):
            for other_value, other_owner, other_attribute in (*given, *unknown[:index]):
                if attribute == other_attribute:
                    self._rules.append((_agree, [owner, other_owner, value, other_value]))


def _agree(owner: str, other_owner: str, value: str, other_value: str) -> bool:
    return owner != other_owner or value == other_value


def _constraint(
    test: Callable[..., bool], names: list[str], unknown: list[str]
) -> FunctionConstraint:
    """`test` as a constraint on those of its arguments that are unknown."""

    def holds(*values: str) -> bool:
        chosen = dict(zip(unknown, values, strict=True))
        return test(*(chosen.get(name, name) for name in names))

    return FunctionConstraint(holds)

"""The proof clears four suspects and convicts the fifth, twice over and not too soon.

It must stand on the Introduction, the Statements and the Clues that those trigger. Every table
gets all of these whatever its size, as the bot voices any suspect who has no player.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from bot.engine.casebook.case import Case, Conclusion, Secret, Statement
from bot.engine.casebook.fairplay.walk import (
    Held,
    Problem,
    Where,
    reactions,
    repeats,
    spoken,
    statements,
    testimony,
)
from bot.engine.casebook.fresh.codes import code_of

ELEMENTS = ("motive", "means", "opportunity")
EARLIEST_ROUND = 4
MOST_CONCLUSIONS = 50
MOST_SUPPORTS = 8
MOST_STEPS = 12

_Way = frozenset[str]
"""Facts that are together enough for a conclusion."""
_MOST_WAYS = 64


def problems(case: Case) -> Iterator[Problem]:
    for where, text in testimony(case):
        for index, fact in enumerate(text.facts):
            if fact not in case.truth.facts:
                yield Problem((*where, "facts", index), f"'{fact}' is not among the truth's facts")
    if oversized := list(_sizes(case)):
        yield from oversized
        return
    yield from _references(case)
    yield from _coverage(case)
    yield from _independence(case)
    yield from _pace(case)


def _sizes(case: Case) -> Iterator[Problem]:
    if len(case.proof) > MOST_CONCLUSIONS:
        yield Problem(("proof",), f"a proof may have up to {MOST_CONCLUSIONS} conclusions")
    for index, conclusion in enumerate(case.proof):
        supports = conclusion.supports
        if len(supports) > MOST_SUPPORTS or any(len(steps) > MOST_STEPS for steps in supports):
            yield Problem(
                ("proof", index, "supports"),
                f"a conclusion may have up to {MOST_SUPPORTS} supports of {MOST_STEPS} items each",
            )


def _references(case: Case) -> Iterator[Problem]:
    facts = case.truth.facts
    established = {fact for _, text in testimony(case) for fact in text.facts}
    for where, name in repeats(
        [(("truth", "facts", fact), fact) for fact in facts]
        + [(("proof", index, "id"), step.id) for index, step in enumerate(case.proof)]
    ):
        yield Problem(where, f"a fact or another conclusion has the id '{name}'")
    earlier: set[str] = set()
    for index, conclusion in enumerate(case.proof):
        for position, support in enumerate(conclusion.supports):
            where = ("proof", index, "supports", position)
            if not support:
                yield Problem(where, "this support is empty")
            for name in support:
                if name not in facts and name not in earlier:
                    yield Problem(where, f"'{name}' is neither a fact nor an earlier conclusion")
                elif name in facts and name not in established:
                    yield Problem(where, f"no card establishes the fact '{name}'")
        earlier.add(conclusion.id)


def _coverage(case: Case) -> Iterator[Problem]:
    guilty = {suspect.id: suspect.revelation.guilty for suspect in case.suspects}
    for index, conclusion in enumerate(case.proof):
        where: Where = ("proof", index, "clears")
        if conclusion.clears and conclusion.clears not in guilty:
            yield Problem(where, f"'{conclusion.clears}' is not a suspect")
        elif conclusion.clears and guilty[conclusion.clears]:
            yield Problem(where, "this clears the killer")
    # With no killer named, one suspect is rightly left uncleared, and the decks' rule says so.
    if any(guilty.values()):
        for suspect in sorted(_innocents(case) - {step.clears for step in case.proof}):
            yield Problem(("proof",), f"no conclusion clears '{suspect}'")
    for element in ELEMENTS:
        if all(conclusion.shows != element for conclusion in case.proof):
            yield Problem(("proof",), f"no conclusion shows the killer's {element}")


def _independence(case: Case) -> Iterator[Problem]:
    """A fresh case needs one support only: a second would let a table skip its one trick."""
    is_dealt = code_of(case.id) is not None
    public = _known(case, statements(case))
    ways: dict[str, list[_Way]] = {fact: [frozenset({fact})] for fact in public}
    for index, conclusion in enumerate(case.proof):
        usable = [found for steps in conclusion.supports if (found := _ways(steps, ways))]
        if not (usable and is_dealt) and not any(
            one.isdisjoint(other)
            for pair in combinations(usable, 2)
            for one, other in product(*pair)
        ):
            yield Problem(("proof", index, "supports"), _weakness(conclusion, usable, ways))
        if usable:
            ways[conclusion.id] = _shortest(way for found in usable for way in found)


def _ways(support: tuple[str, ...], ways: dict[str, list[_Way]]) -> list[_Way]:
    """The sets of facts that a support comes down to, through any conclusions that it uses."""
    found: list[_Way] = [frozenset()] if support else []
    for name in support:
        found = _shortest(so_far | more for so_far in found for more in ways.get(name, ()))
    return found


def _shortest(ways: Iterable[_Way]) -> list[_Way]:
    """Chained conclusions multiply the ways, and the short ones are the least likely to overlap."""
    return sorted(dict.fromkeys(ways), key=len)[:_MOST_WAYS]


def _weakness(conclusion: Conclusion, usable: list[list[_Way]], ways: dict[str, list[_Way]]) -> str:
    needs = f"'{conclusion.id}' needs two independent supports"
    if len(usable) >= 2:
        shared = min(usable[0][0] & usable[1][0])
        return f"{needs}, and these overlap: the first two both rest on '{shared}'"
    missing = sorted({name for steps in conclusion.supports for name in steps} - ways.keys())
    if missing:
        names = ", ".join(f"'{name}'" for name in missing)
        return f"{needs} from the Introduction, Statements and their Clues, which lack {names}"
    return f"{needs}, and has {len(usable)}"


def _pace(case: Case) -> Iterator[Problem]:
    """Clearing four names the fifth, and a keen table has Secrets and reactions as well."""
    innocents = _innocents(case)
    for number in range(1, EARLIEST_ROUND):
        known = _known(case, (held for held in spoken(case) if held.round <= number))
        drawn_out = (held.line for held in reactions(case) if held.round <= number)
        known.update(fact for reaction in drawn_out for fact in reaction.facts)
        for conclusion in case.proof:
            if any(steps and known.issuperset(steps) for steps in conclusion.supports):
                known.add(conclusion.id)
        if innocents and innocents <= {step.clears for step in case.proof if step.id in known}:
            yield Problem(
                ("proof",),
                f"every innocent suspect can be cleared by round {number}; "
                f"the proof must not be complete before round {EARLIEST_ROUND}",
            )
            return


def _known(case: Case, heard: Iterable[Held[Statement] | Held[Secret]]) -> set[str]:
    """The facts from the Introduction, these lines and the Clues that they trigger."""
    lines = [held.line for held in heard]
    triggered = {line.clue for line in lines}
    clues = [clue for clue in case.clues if clue.id in triggered]
    return {fact for text in (*case.introduction, *lines, *clues) for fact in text.facts}


def _innocents(case: Case) -> set[str]:
    return {suspect.id for suspect in case.suspects if not suspect.revelation.guilty}

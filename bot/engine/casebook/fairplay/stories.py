"""A story that can be broken says so, and one that is given up is withdrawn."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from bot.engine.casebook.case import Case, Confrontation, Secret, Spoken, Statement
from bot.engine.casebook.claims import clashes
from bot.engine.casebook.fairplay.walk import (
    Held,
    Problem,
    Public,
    Where,
    cards,
    reactions,
    statements,
    testimony,
)

MOST_CONFRONTATIONS = 10
MOST_CLAIMS = 30


def problems(case: Case) -> Iterator[Problem]:
    yield from _references(case)
    yield from _confrontations(case)
    yield from _withdrawals(case)
    if oversized := list(_sizes(case)):
        yield from oversized
    elif case.format >= 3 or case.can_confront:
        yield from _unsettled_clashes(case)


def obstacles(case: Case) -> Iterator[Problem]:
    if case.can_confront:
        for seat, suspect in enumerate(case.suspects):
            if not suspect.retorts:
                yield Problem(
                    ("suspects", seat, "retorts"),
                    "this case has confrontations, so every suspect needs 'retorts'",
                )


def _sizes(case: Case) -> Iterator[Problem]:
    for held in statements(case):
        if len(held.line.confrontations) > MOST_CONFRONTATIONS:
            cause = f"a Statement may have up to {MOST_CONFRONTATIONS} confrontations"
            yield Problem((*held.where, "confrontations"), cause)
    for where, text in testimony(case):
        if case.format >= 3 and len(text.claims) > MOST_CLAIMS:
            yield Problem((*where, "claims"), f"a card may have up to {MOST_CLAIMS} claims")


def _references(case: Case) -> Iterator[Problem]:
    uses = Counter(card.text.id for card in cards(case))
    with_reactions = uses + Counter(held.line.id for held in reactions(case))
    named = [
        ((*held.where, "with", index), name, uses)
        for held in reactions(case)
        for index, name in enumerate(held.line.cards)
    ]
    for seat, suspect in enumerate(case.suspects):
        for index, topic in enumerate(suspect.answers.topics):
            where: Where = ("suspects", seat, "answers", "topics", index)
            keyed = [("about", topic.about), ("after", topic.after)]
            keyed += (("until", name) for name in topic.until)
            named += (((*where, key), name, with_reactions) for key, name in keyed if name)
    for where, name, known in named:
        if not known[name]:
            cause = f"no Clue, Statement, Secret or Introduction card has the id '{name}'"
            yield Problem(where, cause)
        elif known[name] > 1:
            yield Problem(where, f"{known[name]} cards have the id '{name}'; rename one")
    for held in statements(case):
        if held.line.id and uses[held.line.id] > 1:
            yield Problem((*held.where, "id"), f"another card has the id '{held.line.id}'")


def _confrontations(case: Case) -> Iterator[Problem]:
    yield from obstacles(case)
    for held in statements(case):
        listed: set[str] = set()
        for position, confrontation in enumerate(held.line.confrontations):
            where = (*held.where, "confrontations", position, "with")
            if not confrontation.cards:
                yield Problem(where, "this lists no card")
            for index, name in enumerate(confrontation.cards):
                if name == held.line.id:
                    yield Problem((*where, index), "a Statement cannot break itself")
                elif name in listed:
                    yield Problem((*where, index), f"this Statement lists '{name}' already")
                listed.add(name)


def _withdrawals(case: Case) -> Iterator[Problem]:
    stories = {held.line.id: held for held in statements(case)}
    withdrawn = set()
    for card in _everything(case):
        for index, name in enumerate(card.text.withdraws if isinstance(card.text, Spoken) else ()):
            where, story = (*card.where, "withdraws", index), stories.get(name)
            withdrawn.add(name)
            if story is None or story.holder.id != card.speaker:
                yield Problem(where, f"'{card.speaker}' has no Statement with the id '{name}'")
            elif not _is_later(card, story.round):
                cause = f"'{name}' is said in round {story.round}, too late to be withdrawn here"
                yield Problem(where, cause)
    for held in statements(case):
        is_withdrawn = held.line.id in withdrawn
        if is_withdrawn and not held.line.why:
            cause = f"'{held.line.id}' is withdrawn, so it needs a 'why'"
            yield Problem((*held.where, "id"), cause)
        if held.line.why and not is_withdrawn:
            cause = "nothing withdraws this Statement, so its 'why' would never be said"
            yield Problem((*held.where, "why"), cause)


def _unsettled_clashes(case: Case) -> Iterator[Problem]:
    claiming = [card for card in _everything(case) if card.text.claims]
    gone = _withdrawn_in(case)
    for pair in combinations(claiming, 2):
        if not any(isinstance(card.text, Statement) for card in pair):
            continue
        found = clashes(case.truth, pair[0].text, pair[1].text)
        clash = next((claims for claims in found if any(c.untrue for c in claims)), None)
        if clash is None or _is_settled(*pair, gone) or _is_settled(*pair[::-1], gone):
            continue
        # The remedy belongs on a Statement, and on the untrue one if both are.
        (story, claim), (other, _) = sorted(
            zip(pair, clash, strict=True),
            key=lambda each: (not isinstance(each[0].text, Statement), not each[1].untrue),
        )
        about = f"where '{claim.who}' was at {claim.at}"
        if other.speaker == story.speaker and _is_later(other, story.round):
            yield Problem(
                (*other.where, "claims"),
                f"this contradicts {_named(story)} about {about}; list that under 'withdraws'"
                + ", or this among its 'confrontations'" * (not _is_reaction(other)),
            )
        elif case.can_confront and not _is_reaction(other):
            yield Problem(
                (*story.where, "claims"),
                f"{_named(other)} contradicts this about {about}; "
                "list that card's id under this Statement's 'confrontations'",
            )


def _is_settled(story: Public, other: Public, gone: dict[str, int]) -> bool:
    """Whether a player who puts the two together will be told that they are right."""
    if not isinstance(story.text, Statement):
        return False
    name = story.text.id
    return (
        any(other.text.id in each.cards for each in story.text.confrontations)
        or (isinstance(other.text, Spoken) and name in other.text.withdraws)
        or (name in gone and gone[name] < other.round)
    )


def _withdrawn_in(case: Case) -> dict[str, int]:
    """By id, the first round in which another Statement withdraws it. Every table hears those."""
    latest_first = sorted(statements(case), key=lambda held: -held.round)
    return {name: held.round for held in latest_first for name in held.line.withdraws}


def _everything(case: Case) -> list[Public]:
    return [*cards(case), *map(_as_public, reactions(case))]


def _as_public(held: Held[Confrontation]) -> Public:
    return Public(held.where, held.line, held.holder.id, held.round)


def _is_reaction(card: Public) -> bool:
    return isinstance(card.text, Confrontation)


def _is_later(card: Public, round: int) -> bool:
    """A round's Statements come out in any order, so none can answer another."""
    return card.round > round if isinstance(card.text, Statement) else card.round >= round


def _named(card: Public) -> str:
    match card.text:
        case Statement(gist=gist):
            return f"the Statement of '{card.speaker}' in round {card.round}, \"{gist}\","
        case Secret(id=name):
            return f"the Secret '{name}'"
        case _ if card.where[0] == "clues":
            return f"the Clue '{card.text.id}'"
    return f"Introduction card {int(card.where[1]) + 1}"

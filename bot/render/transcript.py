"""A case as plain text, in the order that a table of five would hear it."""

from collections.abc import Iterator
from itertools import zip_longest

from bot.engine.casebook.case import ROUNDS, Case, Secret, Statement, Suspect


def transcript(case: Case, *, rounds: int = ROUNDS, secrets: bool = False) -> str:
    """Up to the end of round `rounds`. It never holds a private card or the Solution."""
    return "\n\n".join((*_opening(case), *_aids(case), *_rounds(case, rounds, secrets)))


def answers(case: Case) -> str:
    """Reactions, and answers that wait for no card. An author reads them for giveaways.

    No Statement's heading comes with them, as those alone can solve a fair case.
    """
    parts = [f"# {case.title}: reactions and standing answers"]
    for suspect in case.suspects:
        parts.append(f"## {suspect.emoji} {suspect.name}: {suspect.role}")
        parts += (f"**{cue}**\n{text}" for cue, text in _answers(case, suspect) if text)
    return "\n\n".join(parts)


def public_words(case: Case) -> int:
    """How much every table must read. The plan and the glossary are only there to look up."""
    text = " ".join((*_opening(case), *_rounds(case, ROUNDS, secrets=False)))
    return sum(any(map(str.isalnum, word)) for word in text.split())


def _opening(case: Case) -> Iterator[str]:
    yield f"# {case.title}"
    yield case.blurb
    yield "## Introduction"
    for card in case.introduction:
        yield f"### {card.title}"
        yield card.text
    yield "## The suspects"
    for suspect in case.suspects:
        called = "" if suspect.short == suspect.name else f" ({suspect.short})"
        yield f"### {suspect.emoji} {suspect.name}{called}: {suspect.role}"
        yield suspect.portrait


def _aids(case: Case) -> Iterator[str]:
    if case.plan:
        yield "## Plan"
        yield f"```\n{case.plan}\n```"
    if case.glossary:
        yield "## Glossary"
        yield "\n".join(f"- **{entry.term}**: {entry.meaning}" for entry in case.glossary)


def _rounds(case: Case, rounds: int, secrets: bool) -> Iterator[str]:
    for index in range(rounds):
        yield f"## Round {index + 1}"
        yield from _round(case, index, secrets)


def _round(case: Case, index: int, secrets: bool) -> Iterator[str]:
    """The star opens, then talk goes round the table a Statement at a time."""
    hands = [(who.short, who.rounds[index]) for who in case.suspects if index < len(who.rounds)]
    first = next((seat for seat, (_, card) in enumerate(hands) if card.star), 0)
    hands = hands[first:] + hands[:first]
    for turn in zip_longest(*(card.statements for _, card in hands)):
        for (speaker, _), statement in zip(hands, turn, strict=True):
            if statement:
                yield f"{speaker}: **{statement.gist}**\n{statement.text}"
                yield from _clue(case, statement)
    if secrets:
        for speaker, card in hands:
            if secret := card.secret:
                yield f"{speaker} reveals a Secret: **{secret.topic}**\n{secret.text}"
                yield from _clue(case, secret)


def _answers(case: Case, suspect: Suspect) -> Iterator[tuple[str, str | None]]:
    standing = suspect.answers
    yield "Did you do it?", standing.denial
    yield f"On {case.victim}", standing.victim
    yield "On their motive", standing.motive
    yield "Who did it?", standing.suspicion
    yield from ((f"On {other.short}", standing.others.get(other.id)) for other in case.suspects)
    topics = (topic.text for topic in standing.topics if not (topic.about or topic.after))
    yield "On other matters", "\n".join(topics)
    said = [statement for card in suspect.rounds for statement in card.statements]
    yield "Caught out", "\n".join(each.text for one in said for each in one.confrontations)
    yield "Why they lied", "\n".join(one.why for one in said if one.why)
    yield "To a wrong pair", "\n".join(suspect.retorts)


def _clue(case: Case, line: Statement | Secret) -> Iterator[str]:
    for clue in case.clues:
        if clue.id == line.clue:
            text = f"Clue: **{clue.title}**\n{clue.text}"
            yield "\n".join(f"> {row}".rstrip() for row in text.splitlines())

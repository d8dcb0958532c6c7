"""No text is still a blank of the skeleton, with or without its TODO."""

import re
from collections import defaultdict
from collections.abc import Iterator

from bot.engine.night.case import ROUNDS, Case
from bot.engine.night.fairplay.limits import texts
from bot.engine.night.fairplay.walk import Problem, Where, secrets

PLACEHOLDER = "TODO"

# Of every skeleton that `case new` has written. Card titles such as "The body" are left out, since
# a finished case may well keep them.
_PROMPTS = (
    "The title",
    "A line or two for the lobby, with no hint of the trick.",
    "The victim's full name",
    "Where and when we are, and why nobody else could have done it.",
    "Who they were, and how their last evening went.",
    "What was found, by whom, and what it seems to show.",
    "Full Name {name}",
    "What they were to the victim",
    "Public. What everyone knows about them.",
    "Private. Their recent history, their ties to the others and how they talk.",
    "An offended reply",
    "An amused reply",
    "A reply that points at someone else",
    "Pointing at someone else",
    "A headline",
    "Another headline",
    "25 to 60 words that make sense in any order within the round.",
    "Provoke {name} by name, and hint at their Secret.",
    "Topic",
    "What they must admit when asked about the topic.",
    "Private, after round 5. You did it, and this is how.",
    "Private, after round 5. You are innocent, and this is why.",
    "The Detective's name",
    "Private. Who you are and why you are here.",
    "Open round {round}.",
    "What to ask {name}",
    "Private, before the vote. Sum up the open questions, and do not name the killer.",
    "An object, a document or a report",
    "What it looks like or says, without what it means.",
    "The whole story, using only what the table was given.",
    "The facts that click together, and the innocent side of each red herring.",
)
_UNNAMED_CAST = ("Red", "Gold", "Green", "Blue", "Violet")
# Any one of these could be meant, so they count only as a whole list.
_DEFLECTIONS = ("Offended", "Amused", "Baffled", "Bored")
_KEYWORDS = (tuple("12345678"), ("word", "synonym", "phrase"))


def problems(case: Case) -> Iterator[Problem]:
    """One for each deck, since a new case has hundreds of blanks."""
    blanks: dict[tuple[Where, str], list[Where]] = defaultdict(list)
    for where, cause in _blanks(case):
        blanks[_deck(where), cause].append(where)
    for (_, cause), (first, *others) in blanks.items():
        more = f", like {len(others)} more in this deck" if others else ""
        yield Problem(first, cause + more)


def _blanks(case: Case) -> Iterator[tuple[Where, str]]:
    untouched = "this is still the skeleton's text"
    names = {*_UNNAMED_CAST, *(suspect.short for suspect in case.suspects)}
    prompts = {
        _plain(prompt.format(name=name, round=number))
        for prompt in _PROMPTS
        for name in (names if "{name}" in prompt else [""])
        for number in (range(1, ROUNDS + 1) if "{round}" in prompt else [0])
    }
    for where, text, _ in texts(case):
        if text.startswith(PLACEHOLDER):
            yield where, f"this still says {PLACEHOLDER}"
        elif _plain(text) in prompts:
            yield where, untouched
    for seat, suspect in enumerate(case.suspects):
        if suspect.deflections[: len(_DEFLECTIONS)] == _DEFLECTIONS:
            yield ("suspects", seat, "deflections"), untouched
    for held in secrets(case):
        if held.line.keywords in _KEYWORDS:
            yield (*held.where, "keywords"), untouched


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold())).removeprefix("todo ")


def _deck(where: Where) -> Where:
    if where[0] == "suspects":
        return where[:2]
    return where[:1] if where[0] in ("detective", "clues", "solution") else ()

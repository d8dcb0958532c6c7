"""No text is still a blank of the skeleton, with or without its TODO."""

from collections import defaultdict
from collections.abc import Iterator

from bot.engine.casebook.case import ROUNDS, Case
from bot.engine.casebook.fairplay.limits import texts
from bot.engine.casebook.fairplay.walk import Problem, Where, secrets
from bot.engine.typed.text import words

PLACEHOLDER = "TODO"

# Of every skeleton that `case new` has written, by where each stands: "The Title" is a fine topic
# for a Secret. Card titles such as "The body" are left out, since a finished case may keep them.
_PROMPTS = {
    "title": ["The title"],
    "blurb": ["A line or two for the lobby, with no hint of the trick."],
    "victim": ["The victim's full name"],
    "introduction.text": [
        "Where and when we are, and why nobody else could have done it.",
        "Who they were, and how their last evening went.",
        "What was found, by whom, and what it seems to show.",
    ],
    "suspects.name": ["Full Name {name}"],
    "suspects.role": ["What they were to the victim"],
    "suspects.portrait": ["Public. What everyone knows about them."],
    "suspects.character": [
        "Private. Their recent history, their ties to the others and how they talk."
    ],
    "suspects.deflections": [
        "An offended reply",
        "An amused reply",
        "A reply that points at someone else",
        "Pointing at someone else",
    ],
    "suspects.rounds.statements.gist": ["A headline", "Another headline"],
    "suspects.rounds.statements.text": [
        "25 to 60 words that make sense in any order within the round.",
        "Provoke {name} by name, and hint at their Secret.",
    ],
    "suspects.rounds.secret.topic": ["Topic"],
    "suspects.rounds.secret.text": ["What they must admit when asked about the topic."],
    "suspects.revelation.text": [
        "Private, after round 5. You did it, and this is how.",
        "Private, after round 5. You are innocent, and this is why.",
    ],
    "detective.name": ["The Detective's name"],
    "detective.briefing": ["Private. Who you are and why you are here."],
    "detective.rounds.opening": [f"Open round {index + 1}." for index in range(ROUNDS)],
    "detective.rounds.leads.text": ["What to ask {name}"],
    "detective.closing": [
        "Private, before the vote. Sum up the open questions, and do not name the killer."
    ],
    "clues.title": ["An object, a document or a report"],
    "clues.text": ["What it looks like or says, without what it means."],
    "solution.text": [
        "The whole story, using only what the table was given.",
        "The facts that click together, and the innocent side of each red herring.",
    ],
}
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
        field: set(map(_plain, {each.format(name=name) for each in templates for name in names}))
        for field, templates in _PROMPTS.items()
    }
    for where, text, _ in texts(case):
        if text.startswith(PLACEHOLDER):
            yield where, f"this still says {PLACEHOLDER}"
        elif "answers" not in where:  # They are most of a case, and have no prompts.
            field = ".".join(key for key in where if isinstance(key, str))
            if field in prompts and _plain(text) in prompts[field]:
                yield where, untouched
    for seat, suspect in enumerate(case.suspects):
        if suspect.deflections[: len(_DEFLECTIONS)] == _DEFLECTIONS:
            yield ("suspects", seat, "deflections"), untouched
    for held in secrets(case):
        if held.line.keywords in _KEYWORDS:
            yield (*held.where, "keywords"), untouched


def _plain(text: str) -> str:
    return " ".join(words(text)).removeprefix("todo ")


def _deck(where: Where) -> Where:
    if where[0] == "suspects":
        return where[:2]
    return where[:1] if where[0] in ("detective", "clues", "solution") else ()

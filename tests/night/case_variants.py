"""The sample case with one hidden part changed, to show that the part does not leak."""

from functools import cache

from tests.casebook.inquest_case import inquest_files
from tests.casebook.sample import CAST, KILLER, sample_case

SUSPECTS = tuple(CAST)
OF_WHAT_THEY_SAY = (
    "where were you at nine?",
    "where were you at 10.30?",
    "did you kill him?",
    "who did it?",
    "the telegram?",
    "a gun?",
    "your statement?",
    "why ribbons?",
    "your knuckles?",
    "the weather?",
    "why did you lie?",
    "the storm?",
    "Ann saw you upstairs on the landing, not in the hall",
)
EVERY_ANSWER = " ".join(OF_WHAT_THEY_SAY)
TO_BE_EARNED = frozenset({"bob.1.0.0", "bob.1.1.0", "why", "clue.1"})
"""Two reactions, why Bob lied, and what he says once a Clue is out."""
PAIRS = (("bob.1.0", "ann.1.0"), ("ann.1.0", "bob.1.0"), ("bob.1.1", "clue.0"))
"""Those that clash."""


@cache
def variant(killer=KILLER, reworded=None, reworded_from=None, unearned=frozenset()):
    """`unearned` names those of Bob's reactions and standing answers that are reworded."""
    files = inquest_files()
    _reword_bob(files["suspects/bob"], unearned)
    for who in SUSPECTS:
        suspect = files[f"suspects/{who}"]
        suspect["revelation"] = {"guilty": who == killer, "text": f"{who} learns of {killer}."}
        for round, card in enumerate(suspect["rounds"], 1):
            if (who, round) == reworded:
                card["secret"] |= tempting(who)
            for statement in card["statements"]:
                if reworded_from and round >= reworded_from:
                    statement |= tempting(who) | {"leads": [f"{other}-1" for other in SUSPECTS]}
                for claim in statement.get("claims", ()):
                    claim["untrue"] = None if killer == KILLER else "lie"
    for card in files["detective"]["rounds"][reworded_from - 1 :] if reworded_from else ():
        card["leads"] = [{"text": EVERY_ANSWER, "secret": f"{who}-1"} for who in SUSPECTS]
    if killer != KILLER:
        truth = files["solution"]["truth"]
        stay = {"place": "attic", "from": "09:00", "to": "08:00"}
        truth["begins"] = "09:00"
        truth["whereabouts"] = {who: [stay] for who in truth["whereabouts"]}
        truth["facts"] = dict.fromkeys(truth["facts"], EVERY_ANSWER)
        # The timeline shows a place's name, and not the author's note on it.
        truth["places"] = {key: f"{name}, {EVERY_ANSWER}" for key, name in truth["places"].items()}
    return sample_case(files)


def _reword_bob(bob, unearned):
    for index, statement in enumerate(bob["rounds"][0]["statements"]):
        if f"bob.1.{index}.0" in unearned:
            reaction = {"reaction": EVERY_ANSWER, "claims": tempting("bob")["claims"]}
            statement["confrontations"][0] |= reaction
    if "why" in unearned:
        bob["rounds"][0]["statements"][0]["why"] = EVERY_ANSWER
    if "clue.1" in unearned:
        bob["answers"]["topics"][-1] |= {"text": EVERY_ANSWER, "terms": ["weather", "storm"]}


def earned(record):
    """Which of `TO_BE_EARNED` the table may now hear."""
    return {*record.evidence, *["why"] * ("bob.1.0" in record.withdrawn)}


def tempting(who):
    """Wording that would be the best answer to most of the questions, if it were looked at."""
    return {"text": EVERY_ANSWER, "claims": [{"who": who, "place": "attic", "at": "21:00"}]}

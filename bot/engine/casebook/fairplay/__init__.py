"""The fair-play check: is a case whole, true to its own timeline, and solvable at the right pace?

It sees only what the author declared. Whether the prose bears that out takes a reader.
"""

from bot.engine.casebook.case import Case
from bot.engine.casebook.fairplay import (
    answers,
    decks,
    limits,
    proof,
    secrets,
    stories,
    timeline,
    unwritten,
)
from bot.engine.casebook.fairplay.walk import Problem

__all__ = ["Problem", "check", "obstacles"]


def check(case: Case) -> list[Problem]:
    """Every problem with the case."""
    rules = (decks, limits, unwritten, timeline, proof, secrets, stories, answers)
    return [problem for rule in rules for problem in rule.problems(case)]


def obstacles(case: Case) -> list[Problem]:
    """The problems that stop a draft from being played at all, fair or not."""
    return [*decks.obstacles(case), *limits.problems(case), *stories.obstacles(case)]

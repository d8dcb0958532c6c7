"""Cases are slow to generate and the same every time, so the bots of all tests share them."""

from datetime import date, timedelta
from functools import cache
from types import SimpleNamespace

from bot.content.casebook import load_casebook
from bot.content.houses import load_houses
from bot.content.motives import load_stories
from bot.engine.daily.generation import generator

_MONDAY, _WEDNESDAY = date(2026, 1, 5), 2

unchanging_folders = {None}
"""Of written cases. None stands for the shipped ones alone."""


@cache
def made_once(function, *arguments, **options):
    return function(*arguments, **options)


def remember_cases(monkeypatch):
    """Only where the bot asks for them: the generator's own tests still run it afresh."""
    remembering = SimpleNamespace(
        daily_case=lambda *arguments: made_once(generator.daily_case, *arguments),
        practice_case=lambda *arguments: made_once(generator.practice_case, *arguments),
    )
    monkeypatch.setattr("bot.services.daily.cases.generator", remembering)
    monkeypatch.setattr("bot.services.daily.cases.load_houses", lambda: made_once(load_houses))
    monkeypatch.setattr("bot.services.daily.boards.load_stories", lambda: made_once(load_stories))


def repeat_slow_cases(monkeypatch, first_day):
    """Wednesday to Sunday each have one daily and one practice case. It follows `remember_cases`.

    The first day keeps its own daily, since a test may have picked the date for its case.
    """

    def daily_case(seed, day, houses):
        if day.weekday() >= _WEDNESDAY and day != first_day:
            day = _MONDAY + timedelta(days=day.weekday())
        return made_once(generator.daily_case, seed, day, houses)

    def practice_case(seed, code, weekday, houses):
        code = "any" if weekday >= _WEDNESDAY else code
        return made_once(generator.practice_case, seed, code, weekday, houses)

    monkeypatch.setattr("bot.services.daily.cases.generator.daily_case", daily_case)
    monkeypatch.setattr("bot.services.daily.cases.generator.practice_case", practice_case)


def remember_casebooks(monkeypatch):
    """The bot would look for changed files at each start, and for each night."""

    def load(folder, *, drafts):
        if folder in unchanging_folders:
            return made_once(load_casebook, folder, drafts=drafts)
        return load_casebook(folder, drafts=drafts)

    monkeypatch.setattr("bot.services.night.casebook.cases.load_casebook", load)


def repeat_one_daily(monkeypatch):
    """For tests in which days pass, and any case will do. It follows `remember_cases`."""

    def monday(seed, _, houses):
        return made_once(generator.daily_case, seed, _MONDAY, houses)

    monkeypatch.setattr("bot.services.daily.cases.generator.daily_case", monday)

"""Cases are slow to generate and the same every time, so the bots of all tests share them."""

from datetime import date
from functools import cache
from types import SimpleNamespace

from bot.content.houses import load_houses
from bot.content.motives import load_stories
from bot.engine.daily.generation import generator


@cache
def _call(function, *arguments):
    return function(*arguments)


def remember_cases(monkeypatch):
    """Only where the bot asks for them: the generator's own tests still run it afresh."""
    remembering = SimpleNamespace(
        daily_case=lambda *arguments: _call(generator.daily_case, *arguments),
        practice_case=lambda *arguments: _call(generator.practice_case, *arguments),
    )
    monkeypatch.setattr("bot.services.daily.cases.generator", remembering)
    monkeypatch.setattr("bot.services.daily.cases.load_houses", lambda: _call(load_houses))
    monkeypatch.setattr("bot.services.daily.boards.load_stories", lambda: _call(load_stories))


def repeat_one_daily(monkeypatch):
    """For tests in which days pass, and any case will do. It follows `remember_cases`."""

    def monday(seed, _, houses):
        return _call(generator.daily_case, seed, date(2026, 1, 5), houses)

    monkeypatch.setattr("bot.services.daily.cases.generator.daily_case", monday)

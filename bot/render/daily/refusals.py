"""Why not, in a sentence that says what to do instead."""

from bot.engine.daily.moves import Unknown
from bot.render.text import escape
from bot.services.daily import refusals as r


def sentence(refusal: r.DailyRefusal) -> str:
    match refusal:
        case Unknown():
            return f"This case has no {refusal.what} “{escape(str(refusal.name), 40)}”."
        case r.CaseNotOpen(number):
            return f"Case #{number} has not opened."
        case r.NoSuchCode():
            return "No practice case has that code. Check it with your friend."
        case r.NotSolved():
            return "That is for a case that you have solved. `/board` opens yours."
        case r.StaleHint():
            return "Your board has moved on since that hint. `/hint` gives a new one."

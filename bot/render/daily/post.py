"""The public post of a case."""

from bot.engine.daily.views import NAMES_IN_A_GROUP, CaseFile, Recap
from bot.render.daily import actions, plan
from bot.render.daily.clues import clue_fields
from bot.render.daily.style import BURGUNDY, GOLD, Ink, case_title, difficulty
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing


def daily_post(file: CaseFile, recap: Recap, role_id: int | None) -> Page:
    ink, puzzle = Ink(file), file.puzzle
    case = Embed(
        title=case_title(file.key),
        description=case_summary(file),
        colour=BURGUNDY,
    )
    house = Embed(
        title="Floor plan",
        description=plan.empty_house(file),
        colour=BURGUNDY,
        fields=(
            plan.house_in_words(ink),
            Field("Suspects", ", ".join(map(ink.name, puzzle.suspects))),
            Field("Evidence", ", ".join(map(ink.name, puzzle.evidence))),
            *clue_fields(ink),
        ),
        footer="Every clue is true, and you never need to guess. Your board is private.",
    )
    buttons = (play_button(file), Button(actions.HOWTO(), "How it works"))
    return Page(
        content=f"<@&{role_id}> A new case is open." if role_id else "",
        embeds=(case, house, *_yesterday(recap)),
        rows=(buttons,),
        ping_roles=(role_id,) if role_id else (),
    )


def case_summary(file: CaseFile) -> str:
    return (
        f"**{file.house}** · {difficulty(file)}\n{file.intro}\n\n"
        "Put one suspect and one piece of evidence in every room."
    )


def play_button(file: CaseFile) -> Button:
    return Button(actions.PLAY(file.key), "Play", "primary", "🔎")


def discussion_name(number: int) -> str:
    return f"Case #{number}: talk it over, spoilers in ||bars||"


def _yesterday(recap: Recap) -> tuple[Embed, ...]:
    if not recap.solvers:
        return ()
    flawless = [solver.name for solver in recap.group(flawless=True)]
    others = [solver.name for solver in recap.group(flawless=False)]
    groups = (("💎 Flawless", flawless), ("✅ Also solved" if flawless else "✅ Solved", others))
    fields = [Field(heading, _names(names)) for heading, names in groups if names]
    fields.append(Field("🔥 Server streak", count(recap.server_streak, "day")))
    return (Embed(title="Yesterday", colour=GOLD, fields=tuple(fields)),)


def _names(names: list[str]) -> str:
    shown = [escape(name, 32) for name in names[:NAMES_IN_A_GROUP]]
    rest = len(names) - len(shown)
    return listing([*shown, f"{rest:,} more"] if rest else shown)

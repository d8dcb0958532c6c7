"""The public post of a case."""

from bot.engine.daily.recap import Group, Recap, Solvers
from bot.engine.daily.views import CaseFile
from bot.render.daily import actions, plan
from bot.render.daily.clues import clue_fields
from bot.render.daily.style import BURGUNDY, GOLD, Ink, case_title, difficulty
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 32


def daily_post(file: CaseFile, recap: Recap, role_id: int | None = None) -> Page:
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
        embeds=(case, solvers_embed(recap), house),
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


def solvers_embed(recap: Recap) -> Embed:
    """All of the post that changes. Today's names alone are bold."""
    today, yesterday, streak = recap.today, recap.yesterday, recap.server_streak
    fields = []
    if yesterday.size:
        fields.append(Field(f"Yesterday: {yesterday.size:,} solved it", _solvers(yesterday)))
    if recap.last_week:
        lines = (_leaders(place, group) for place, group in recap.last_week.items())
        fields.append(Field("Last week’s leaders", "\n".join(lines)))
    return Embed(
        title=f"Solved by {today.size:,} so far" if today.size else "Who will solve it first?",
        description=f"{_solvers(today, '**')}\n{_invitation(today)}".strip(),
        colour=GOLD,
        fields=tuple(fields),
        footer=f"🔥 Server streak: {count(streak, 'day')}" if streak > 1 else "",
    )


def _invitation(today: Solvers) -> str:
    if not today.size:
        return "It could be you: press **Play**, below."
    return "Your turn: press **Play**, below." if today.flawless.size else "Nobody is flawless yet."


def _solvers(solvers: Solvers, markup: str = "") -> str:
    groups = (("💎 Flawless", solvers.flawless), ("✅ Solved", solvers.others))
    return "\n".join(f"{label}: {_names(group, markup)}" for label, group in groups if group.size)


def _leaders(place: int, group: Group) -> str:
    tally = group.named[0].tally
    return f"{_MEDALS[place]} {tally.solved} solved, {tally.flawless} flawless: {_names(group)}"


def _names(group: Group, markup: str = "") -> str:
    shown = [f"{markup}{escape(each.name, _LONGEST_NAME)}{markup}" for each in group.named]
    rest = group.size - len(shown)
    return listing([*shown, f"{rest:,} more"] if rest else shown)

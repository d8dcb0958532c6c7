"""What the thread opens with."""

from collections.abc import Iterator

from bot.engine.night.events import Begun, WhyUnmet
from bot.engine.night.state import TEAM, Table
from bot.engine.night.views.first_reading import Opening
from bot.engine.night.views.table import Chair
from bot.engine.typed.start_times import Start
from bot.render.night import actions
from bot.render.night.lobby import plans
from bot.render.night.play.notebook import INTRODUCTION, SUSPECTS
from bot.render.night.scene import NIGHT_COLOUR, Scene, into_pages, mentions
from bot.render.page import Embed, Page
from bot.render.text import clip

_UNMET = {
    WhyUnmet.INQUEST: "with three players or fewer, the bot plays every suspect",
    WhyUnmet.LEFT_OUT: "at a table of four, the bot plays the suspect you picked",
    WhyUnmet.NO_DETECTIVE: "there is a Detective team only at six players or more",
    WhyUnmet.TAKEN: "someone at this table asked for that suspect first",
    WhyUnmet.TEAM_FULL: "five of you must be suspects, and others asked for the Detective first",
}
_AS_SUSPECTS = (
    "One of you is the killer. **Even they don't know yet**. Each round, share every "
    "**Statement**. If asked about your Secret's topic, even aloud, press "
    "**Reveal Secret**. Fish for theirs. Then vote."
)
_AS_DETECTIVES = (
    "One of these five is the killer, but any of them may lie. For five rounds:\n"
    "💬 **Hear** their Statements.\n"
    "❓ **Ask** them anything. The right topic brings out a Secret.\n"
    "{confront}"
    "⚖️ Then accuse, for yourself, and **prove it** with three pieces of evidence."
)
_CONFRONT = "💥 **Confront** a Statement with whatever breaks it. Catching lies earns stars.\n"


def thread_names(scene: Scene, zone: str) -> tuple[str, str]:
    """The second is for a server whose filter refuses the first. `zone` is the server's."""
    table, plan = scene.table, scene.table.plan
    start = Start(plan.at, plan.zone or zone) if plan else Start(table.opened, zone)
    number = f"Table {table.sibling.number} · " if table.sibling else ""
    titled, plain = (
        f"{number}{title} · {plans.label(start)}" for title in (clip(table.title, 50), "Game night")
    )
    return titled, plain


def prologue(scene: Scene, begun: Begun, opening: Opening) -> Iterator[Page]:
    table = scene.table
    scenes = [Embed(card.title, card.text, NIGHT_COLOUR) for card in opening.introduction]
    yield from into_pages([Embed("", table.blurb, NIGHT_COLOUR), *scenes], f"# {table.title}")
    if opening.portraits:
        yield from into_pages(
            (_portrait(scene, chair) for chair in table.chairs), "## The suspects"
        )

    lines = [] if opening.portraits else [_cast_line(scene, chair) for chair in table.chairs]
    if table.team:
        lead = f", led by **{scene.name(table.team[0])}**" if len(table.team) > 1 else ""
        lines.append(f"{scene.byline(TEAM)} is played by {scene.names(table.team)}{lead}.")
    lines += [f"{scene.cast_as(player)} was moved: {_UNMET[why]}." for player, why in begun.moved]
    seating = [Embed("At the table", "\n".join(lines), NIGHT_COLOUR)] if lines else []
    rules = _AS_SUSPECTS
    if table.table is Table.INQUEST:
        rules = _AS_DETECTIVES.format(confront=_CONFRONT if table.confronting else "")
    if table.table is Table.WITH_DETECTIVE:
        rules += " The Detective's vote counts double."
    more = (
        scene.button("The whole story", actions.LOOK_UP, INTRODUCTION, emoji="📜"),
        scene.button("Portraits", actions.LOOK_UP, SUSPECTS, emoji="🖼️"),
    )
    players = tuple(person.id for person in table.people if person.playing)
    embeds = (*seating, Embed("How to play", rules, NIGHT_COLOUR))
    yield Page(mentions(players), embeds, (more,), ping_users=players)


def _cast_line(scene: Scene, chair: Chair) -> str:
    line = f"**{scene.byline(chair.suspect.id)}**, {chair.suspect.role}"
    if chair.player is not None:
        return f"{line} ({scene.name(chair.player)})"
    return line + " (the bot: cannot be accused)" * (scene.table.table is Table.FOUR)


def _portrait(scene: Scene, chair: Chair) -> Embed:
    suspect = chair.suspect
    if chair.player is not None:
        footer = f"Played by {scene.plain_name(chair.player)}"
    elif scene.table.table is Table.FOUR:
        footer = "Played by the bot. Can be questioned, but not accused."
    else:
        footer = ""
    return Embed(
        author=scene.byline(suspect.id),
        description=f"*{suspect.role}*\n{suspect.text}",
        colour=scene.colour(suspect.id),
        footer=footer,
    )

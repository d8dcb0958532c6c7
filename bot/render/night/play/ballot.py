"""Ballots: reactions in a DM, or private buttons."""

from bot.engine.night.state import Phase, Table
from bot.engine.night.views.player import BallotPaper
from bot.render.night import actions
from bot.render.night.inquest.proof import proof_page
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Embed, Page, button_rows
from bot.render.text import relative


def reaction_ballot(scene: Scene, paper: BallotPaper) -> Page:
    choices = "\n".join(scene.byline(suspect) for suspect in paper.candidates)
    how = "React below to accuse someone. Your latest reaction counts.\n\n" * paper.open + choices
    button = scene.button("Vote by button", actions.BALLOT)
    if _is_to_prove(paper):
        button = scene.button("Prove it", actions.BALLOT, style="primary")
    return Page(scene.header, (_ballot(scene, paper, how),), ((button,),) * paper.open)


def private_ballot(scene: Scene, paper: BallotPaper, page: int = 0) -> Page:
    """What **My ballot** opens."""
    return proof_page(scene, paper, page) if _is_to_prove(paper) else button_ballot(scene, paper)


def button_ballot(scene: Scene, paper: BallotPaper) -> Page:
    buttons = (
        scene.button(
            suspect.short,
            actions.ACCUSE,
            suspect.id,
            style="danger" if suspect.id == paper.choice else "secondary",
            emoji=suspect.emoji,
            disabled=not paper.open,
        )
        for suspect in map(scene.suspect, paper.candidates)
    )
    how = "Press a name to accuse them. Nobody sees it until the close."
    embed = _ballot(scene, paper, how * paper.open)
    rows = (*button_rows(buttons, width=3), (scene.button("All my cards", actions.DECK),))
    return Page(scene.header, (embed,), rows)


def extra_time(scene: Scene) -> Page:
    return Page(
        f"{scene.header}\n**You have extra time to vote**, as the bot may have missed "
        "something. Check that your ballot above names the suspect you mean."
    )


def extra_time_over(scene: Scene) -> Page:
    return Page(f"{scene.header}\nThe extra time to vote is over.")


def _is_to_prove(paper: BallotPaper) -> bool:
    return bool(paper.exhibits and paper.choice and paper.open)


def _ballot(scene: Scene, paper: BallotPaper, how: str) -> Embed:
    table = scene.table
    if paper.choice:
        standing = f"**You accuse {scene.seat(paper.choice)}.**"
    elif paper.unclear:
        standing = "**Several reactions stand, and the bot cannot tell which came last.**"
        standing += " Take off all but one, or vote by button." * paper.open
    else:
        standing = "**No vote yet.** You accuse nobody so far." if paper.open else "You abstained."
    if _is_to_prove(paper) and not paper.rested:
        standing += " Your evidence comes next."
    if not paper.open:
        standing += "\nThis ballot is closed."
    elif table.deadline and table.phase is not Phase.SENDING_BALLOTS:
        standing += f"\nVoting closes {relative(table.deadline)}."
    is_teams = table.table is Table.WITH_DETECTIVE and len(paper.candidates) == len(table.chairs)
    return Embed(
        title=f"Your ballot: who killed {table.victim}?",
        description=f"{how}\n\n{standing}".lstrip(),
        colour=NIGHT_COLOUR,
        footer="You vote for the whole Detective team, and it counts double." * is_teams,
    )

"""Where a player who has accused picks their evidence."""

from bot.engine.night.referee.grading import MOST_PICKS
from bot.engine.night.state import Phase
from bot.engine.night.views.player import BallotPaper
from bot.render.night import actions
from bot.render.night.inquest.exhibits import cite, paged_menus
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Embed, Field, Page
from bot.render.text import clip, relative


def proof_page(scene: Scene, paper: BallotPaper, page: int = 0) -> Page:
    assert paper.choice
    table, room = scene.table, MOST_PICKS - len(paper.proof)
    picked = tuple(
        Field(clip(f"{number}. {cite(scene, entry)}", 256), clip(entry.text, 1024))
        for number, entry in enumerate(paper.proof, 1)
    )
    lines = [f"**You accuse {scene.seat(paper.choice)}.**", _what_now(paper, room)]
    if table.deadline and table.phase is not Phase.SENDING_BALLOTS:
        lines.append(f"Voting closes {relative(table.deadline)}.")
    embed = Embed("Your ballot: prove it", "\n".join(lines), NIGHT_COLOUR, fields=picked)
    change = scene.button("Change my mind", actions.RETHINK)
    if paper.rested:
        return Page(scene.header, (embed,), ((change,),))
    unpicked = [entry for entry in paper.exhibits if room and entry not in paper.proof]
    menus, buttons = paged_menus(scene, unpicked, page, actions.OFFER, actions.OFFER_PAGE)
    if paper.proof:
        buttons.append(scene.button("Undo", actions.TAKE_BACK, paper.proof[-1].key))
    rest = scene.button("Rest my case", actions.REST, style="secondary" if room else "success")
    return Page(scene.header, (embed,), (*menus, (*buttons, change, rest)))


def _what_now(paper: BallotPaper, room: int) -> str:
    if paper.rested:
        return "You have rested your case. The verdict comes when everyone has."
    if not room:
        return "Sure? Then **Rest my case**."
    return (
        f"Pick up to {room}{' more' * bool(paper.proof)} to convict them. A full proof shows their "
        "**motive**, **means** and **opportunity**."
    )

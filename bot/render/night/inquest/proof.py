"""Where a player who has accused picks their evidence."""

from bot.engine.night.inquest.grading import MOST_PICKS
from bot.engine.night.state import Phase
from bot.engine.night.views.player import BallotPaper
from bot.render.night import actions
from bot.render.night.inquest.exhibits import cite, paged_menus
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Embed, Page
from bot.render.text import relative


def proof_page(scene: Scene, paper: BallotPaper, page: int = 0) -> Page:
    assert paper.choice
    table, room = scene.table, MOST_PICKS - len(paper.proof)
    lines = [f"**You accuse {scene.seat(paper.choice)}.**"]
    lines += (f"**{n}.** {cite(scene, entry)}" for n, entry in enumerate(paper.proof, 1))
    lines += ["", _what_now(paper, room)]
    if table.deadline and table.phase is not Phase.SENDING_BALLOTS:
        lines.append(f"Voting closes {relative(table.deadline)}.")
    embed = Embed("Your ballot: prove it", "\n".join(lines), NIGHT_COLOUR)
    change = scene.button("Change my mind", actions.RETHINK)
    if paper.rested:
        return Page(scene.header, (embed,), ((change,),))
    unpicked = [entry for entry in paper.exhibits if room and entry not in paper.proof]
    menus, buttons = paged_menus(scene, unpicked, page, actions.OFFER, actions.OFFER_PAGE)
    if paper.proof:
        buttons.append(scene.button("Undo", actions.TAKE_BACK, paper.proof[-1].key))
    label = "Rest my case" + ", with no evidence" * (not paper.proof)
    rest = scene.button(label, actions.REST, style="secondary" if room else "success")
    return Page(scene.header, (embed,), (*menus, (*buttons, change, rest)))


def _what_now(paper: BallotPaper, room: int) -> str:
    if paper.rested:
        return "You have rested your case. The verdict comes when everyone has."
    if not room:
        return "Sure? Then **Rest my case**."
    return (
        f"Pick up to {room}{' more' * bool(paper.proof)} to convict them: what shows "
        "that it was them, or how, or why. Each must add something."
    )

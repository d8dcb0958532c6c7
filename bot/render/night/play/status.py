"""The one status message: where the night is, what to do now, and whom it waits for."""

from bot.engine.casebook.case import ROUNDS
from bot.engine.night.state import FLOOR_OPEN, IN_ROUND, Phase, Table
from bot.engine.night.timing.paces import LONGEST_PAUSE
from bot.engine.night.views.table import Chair
from bot.render.night import actions
from bot.render.night.inquest import confronting
from bot.render.night.lobby import plans
from bot.render.night.lobby.joining import START_ANOTHER
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Button, Embed, Page, Row, Style, button_rows
from bot.render.text import listing, relative

_HEADINGS = {
    Phase.READING: "Reading",
    Phase.OPENING: "Opening",
    Phase.TALK: "The floor is open",
    Phase.LAST_CALL: "Last call",
    Phase.REVELATION: "The Revelation",
    Phase.PRESENTING: "Presenting the Facts",
    Phase.SENDING_BALLOTS: "The vote",
    Phase.VOTING: "The vote",
    Phase.COUNTING: "The vote",
    Phase.EXTRA_TIME: "The vote: extra time",
    Phase.SOLVED: "Case closed",
    Phase.CLOSED: "Over",
}
_WAITING_FOR_DISCORD = (Phase.SENDING_BALLOTS, Phase.COUNTING)


def status_page(scene: Scene) -> Page:
    table = scene.table
    assert table.phase is not None, "a lobby has no status"
    title = _HEADINGS[table.phase]
    if table.phase in IN_ROUND:
        title = f"Round {table.round} of {ROUNDS} · {title}"
    paragraphs = (_what_now(scene), "\n".join(_progress(scene)))
    embed = Embed(
        title=f"⏸️ Paused · {title}" if table.paused else title,
        description="\n\n".join(filter(None, paragraphs)),
        colour=NIGHT_COLOUR,
    )
    # It is posted only to move it down, under a message that has notified already.
    return Page(embeds=(embed,), rows=_controls(scene), silent=True)


def _what_now(scene: Scene) -> str:
    table = scene.table
    inquest = table.table is Table.INQUEST
    if table.table_away:
        return "The table is away, so the clocks have stopped. Any player can press **Resume**."
    if table.paused:
        return (
            f"The clocks have stopped until **{scene.name(table.host)}** presses **Resume**. "
            f"A paused game keeps for {LONGEST_PAUSE.days} days."
        )
    match table.phase:
        case Phase.READING:
            return "Read **My card** (also in your DMs) and press **Ready**."
        case Phase.OPENING if table.team:
            if inquest:
                return "Open the round when you are ready."
            return "The Detective reads the leads on **My card**, then opens the round."
        case Phase.OPENING:
            return "The player with the ⭐ opens **My card** and shares its first Statement."
        case Phase.TALK if inquest and any(chair.unsaid for chair in table.chairs):
            return "Hear one suspect, or everyone. Watch for anything that doesn't add up."
        case Phase.TALK if _can_catch(scene):
            return "**Confront** a liar, or **Ask** after Secrets. Then end the round."
        case Phase.TALK if inquest:
            return "Every Statement is out. **Ask** after any Secrets, then end the round."
        case Phase.TALK:
            return (
                "Talk freely. Say or post each Statement on **My card**, then put it face down. "
                "**Ask** a suspect about the right topic and their Secret must come out."
            )
        case Phase.LAST_CALL if inquest:
            return "Anything more before the round ends?"
        case Phase.LAST_CALL:
            return "This round's Secrets are about to be buried. **Ask** now, or let it go."
        case Phase.REVELATION if inquest:
            return (
                "Look over the **Notebook**, then press **Ready** to accuse someone, in secret, "
                "and prove it."
            )
        case Phase.REVELATION:
            return (
                "**My card** now tells each suspect whether they did it. Keep a straight face, "
                "and press **Ready**."
            )
        case Phase.PRESENTING:
            following = [scene.seat(seat) for seat in table.speakers[1:2]]
            return (
                f"{scene.seat(table.speakers[0])} has the floor: say who did it and why, then "
                "press **Done**." + "".join(f" Next is {seat}." for seat in following)
            )
        case Phase.SENDING_BALLOTS:
            return "Ballots are on their way. The countdown starts once they have all arrived."
        case Phase.VOTING if inquest:
            return "Open **My ballot**: accuse someone, pick your evidence, and **Rest my case**."
        case Phase.VOTING:
            return (
                "React to the ballot in your DMs, or press **My ballot**. You can change your "
                "mind until the close, when all accusations show at once."
            )
        case Phase.COUNTING:
            return "The ballots are being counted."
        case Phase.EXTRA_TIME:
            return "Not every ballot was settled at the close. Check **My ballot**."
        case _:
            return f"Thank you for playing. {START_ANOTHER}"


def _progress(scene: Scene) -> list[str]:
    table = scene.table
    if table.is_over or table.phase in _WAITING_FOR_DISCORD:
        return []
    lines = []
    if table.confronting and table.phase in FLOOR_OPEN:
        lines += confronting.standing(table.confronting)
    inquest = table.table is Table.INQUEST
    if table.waiting_for and not (inquest and (table.alone or table.phase is Phase.TALK)):
        lines.append(f"⏳ Waiting for {scene.names(table.waiting_for)}")
    if table.phase is Phase.TALK and not inquest:
        unsaid = [f"{scene.seat(c.suspect.id)} {c.unsaid}" for c in table.chairs if c.unsaid]
        counts = ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in unsaid)
        lines.append(f"💬 Still to share: {counts}" if unsaid else "💬 Every Statement is out")
    if owing := dict.fromkeys(scene.seat(question.suspect) for question in table.questions):
        lines.append(f"❓ An answer is owed by {listing(owing)}")
    if stand_ins := [scene.seat(chair.suspect.id) for chair in _free_seats(scene)]:
        lines.append(f"🪑 The bot is standing in for {listing(stand_ins)}")
    if table.phase is Phase.VOTING and len(table.team) > 1 and not inquest:
        lines.append(f"🗳️ **{scene.name(table.team[0])}** votes for the Detective team")
    if table.deadline:
        verb = "Voting closes" if table.phase in (Phase.VOTING, Phase.EXTRA_TIME) else "Time is up"
        lines.append(f"⏱️ {verb} {relative(table.deadline)}")
    elif table.phase is Phase.VOTING and not (table.paused or inquest):
        who = "you have" if table.alone else "everyone has"
        lines.append(f"⏱️ Voting closes soon after {who} chosen")
    return lines


def _can_catch(scene: Scene) -> bool:
    standing = scene.table.confronting
    return bool(standing and standing.can_break and standing.tries_left)


def _free_seats(scene: Scene) -> list[Chair]:
    return [chair for chair in scene.table.chairs if chair.playable and chair.player is None]


def _controls(scene: Scene) -> tuple[Row, ...]:
    table = scene.table
    notebook = scene.button("Notebook", actions.NOTEBOOK, emoji="📓")
    if table.is_over:
        has_ranks = table.phase is Phase.SOLVED and table.table is Table.INQUEST
        share = [scene.button("Share my rank", actions.SHARE_RANK, style="primary")] * has_ranks
        return ((*share, notebook), *plans.next_week(scene))
    if table.table is Table.INQUEST and table.phase in FLOOR_OPEN and not table.paused:
        card, controls = scene.button("My card", actions.CARD), scene.button("Table", actions.TABLE)
        return (*_inquest_floor(scene), (card, notebook, controls))
    voting = table.phase in (Phase.SENDING_BALLOTS, Phase.VOTING, Phase.EXTRA_TIME)
    always = [scene.button("My ballot" if voting else "My card", actions.CARD, style="primary")]
    if table.phase in FLOOR_OPEN:
        always.append(scene.button("Ask", actions.ASK, emoji="❓"))
    always += [notebook, scene.button("Table", actions.TABLE)]
    if _free_seats(scene):
        always.append(scene.button("Take a seat", actions.SEATS, emoji="🪑"))
    return (*button_rows(_next_moves(scene)), tuple(always))


def _inquest_floor(scene: Scene) -> tuple[Row, ...]:
    """What there is to do comes before the way out, which is green only when little is left."""
    table, round = scene.table, scene.table.round
    ask = scene.button("Ask", actions.ASK, style="primary", emoji="❓")
    question = (*confronting.button(scene), ask)
    if any(chair.unsaid for chair in table.chairs):
        everyone = scene.button("Hear everyone", actions.HEAR_EVERYONE, round, style="success")
        return tuple(_call_on(scene, chair) for chair in table.chairs), (everyone, *question)
    label = f"End round {round}" if table.phase is Phase.TALK else "No more questions"
    style: Style = "secondary" if _can_catch(scene) else "success"
    return question, (scene.button(label, actions.NO_MORE_QUESTIONS, round, style=style),)


def _next_moves(scene: Scene) -> list[Button]:
    table = scene.table
    round = table.round
    if table.paused:
        return [scene.button("Resume", actions.RESUME, style="success")]
    match table.phase:
        case Phase.READING:
            return [scene.button("Ready", actions.READY, round, style="success")]
        case Phase.OPENING if table.team:
            return [scene.button(f"Open round {round}", actions.OPEN_ROUND, round, style="success")]
        case Phase.LAST_CALL:
            return [
                scene.button("No more questions", actions.NO_MORE_QUESTIONS, round, style="success")
            ]
        case Phase.REVELATION:
            return [scene.button("Ready", actions.READY_TO_PRESENT, style="success")]
        case Phase.PRESENTING:
            return [scene.button("Done", actions.DONE_PRESENTING, style="success")]
        case _:
            return []


def _call_on(scene: Scene, chair: Chair) -> Button:
    """It stays when they have said everything, so that the others do not move under a thumb."""
    suspect = chair.suspect
    return scene.button(
        f"{suspect.short} ({chair.unsaid})",
        actions.HEAR,
        scene.table.round,
        suspect.id,
        chair.unsaid,
        emoji=suspect.emoji,
        disabled=not chair.unsaid,
    )

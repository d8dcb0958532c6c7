"""Small private pages: who is at the table, the host's controls, and choices to make."""

from collections.abc import Iterable
from datetime import UTC, datetime

from bot.engine.night.state import TEAM, Phase, Table
from bot.render.action import Action
from bot.render.night import actions
from bot.render.night.lobby import plans
from bot.render.night.play.status import status_page
from bot.render.night.scene import DETECTIVE_EMOJI, NIGHT_COLOUR, PACES, Scene
from bot.render.page import Button, Embed, Field, Option, Page, Row, Select, button_rows
from bot.render.text import count, isolate

WELCOME_BACK = "Good to have you. Take your time."

_UNDATED = datetime.min.replace(tzinfo=UTC)
_MOVING_ON = {
    Phase.READING: "Stop waiting for readers",
    Phase.OPENING: "Open the round for them",
    Phase.TALK: "Share the rest, last call",
    Phase.LAST_CALL: "End the round",
    Phase.REVELATION: "Start the speeches",
    Phase.PRESENTING: "Next speaker",
    Phase.VOTING: "Close the vote",
    Phase.EXTRA_TIME: "Close the vote",
}


def table_page(scene: Scene, viewer: int, in_charge: bool) -> Page:
    table = scene.table
    lines = [
        f"{scene.seat(chair.suspect.id)}: "
        + ("the bot" if chair.player is None else f"**{scene.name(chair.player)}**")
        for chair in table.chairs
    ]
    if table.team:
        lead = f" (**{scene.name(table.team[0])}** leads)" if len(table.team) > 1 else ""
        lines.append(f"{scene.seat(TEAM)}: {scene.names(table.team)}{lead}")
    watchers = [person.id for person in table.people if person.watching]
    footer = f"{PACES[table.pace][0]} · hosted by {scene.plain_name(table.host)}"
    footer += f" · {count(len(watchers), 'watcher')}" + " · locked" * table.locked
    watching = (Field("Watching", scene.some_names(watchers)),) if in_charge and watchers else ()
    roster = Embed("At the table", "\n".join(lines), NIGHT_COLOUR, fields=watching, footer=footer)

    mine = [scene.button("Give up my seat", actions.GIVE_UP_SEAT)]
    if table.seat_of(viewer) is None:
        mine = [
            scene.button("Take a seat", actions.SEATS),
            scene.button("Stop watching", actions.LEAVE),
        ]
    rows: list[Row] = _host_controls(scene) if in_charge else []
    if table.seat_of(viewer) or viewer in watchers or not in_charge:
        rows.insert(0, tuple(mine))
    return Page(scene.header, (*status_page(scene).embeds, roster), tuple(rows))


def confirm_end(scene: Scene) -> Page:
    return Page(
        f"End {_named(scene)} for everyone? {_cost_of_ending(scene)}",
        rows=((scene.button("Yes, end it", actions.END_SURE, style="danger"),),),
    )


def confirm_leaving(scene: Scene) -> Page:
    instead = "If you only want a break, just go: no clock is running."
    if _date(scene):
        instead = "**Settings** can change the time instead."
    return Page(
        f"You are the only player, so leaving ends {_named(scene)}. "
        f"{_cost_of_ending(scene)} {instead}",
        rows=((scene.button("Yes, leave and end it", actions.LEAVE_SURE, style="danger"),),),
    )


def confirm_closing_the_vote(scene: Scene) -> Page:
    table = scene.table
    sure = scene.button(
        "Yes. Move on to the verdict", actions.MOVE_ON_SURE, table.phase_id, style="danger"
    )
    why = "Voters are using their extra time"
    if table.waiting_for:
        why = f"There is no vote yet from {scene.names(table.waiting_for)}"
    return Page(f"{why}. Close the vote, and end the night?", rows=((sure,),))


def moved_on(scene: Scene) -> Page:
    """It has no **Move on**, which the second half of a double tap would land on."""
    return Page(
        f"Moved on. Now: **{status_page(scene).embeds[0].title}**",
        rows=((scene.button("Table", actions.TABLE),),),
    )


def ended(scene: Scene) -> Page:
    return Page(f"{_named(scene)} in {scene.link} is over, and its players are free.")


def left(scene: Scene, person: int) -> Page:
    attendee = scene.table.attendee(person)
    if scene.table.is_over or not (attendee and attendee.watching):
        return Page(f"You have left {_named(scene)}.")
    unspoiled = ": stop watching before round 5 to keep this case for another night"
    if scene.table.case_used_up:
        unspoiled = ", and any vote that you have cast stands"
    return Page(
        "You have given up your seat, and can take it again while it is free. You are still in "
        f"the thread{unspoiled}.",
        rows=(
            (
                scene.button("Take a seat", actions.SEATS),
                scene.button("Stop watching", actions.LEAVE),
            ),
        ),
    )


def seats_page(scene: Scene, seats: list[str]) -> Page:
    buttons = (
        scene.button("The Detective team", actions.SIT, seat, emoji=DETECTIVE_EMOJI)
        if seat == TEAM
        else scene.button(
            scene.suspect(seat).name, actions.SIT, seat, emoji=scene.suspect(seat).emoji
        )
        for seat in seats
    )
    return Page(
        "Choose a seat, and you get its cards so far. You can hold only that one in this game, "
        "and a case can be played only once.",
        rows=button_rows(buttons, width=2),
    )


def which_night(scenes: Iterable[Scene], action: Action[int]) -> Page:
    """A button cannot show a timestamp, so planned nights are numbered and listed above."""
    lines, buttons = ["Which game do you mean?"], []
    for scene in sorted(scenes, key=lambda each: _date(each) or _UNDATED)[:25]:
        host = scene.plain_name(scene.table.host)
        what = f"{host}'s table"
        if date := _date(scene):
            what = f"{len(lines)}. {host}'s planned night"
            lines.append(f"{len(lines)}. {plans.in_full(date)}")
        label = f"{what} · {scene.table.title} · {isolate(scene.server)}"
        buttons.append(scene.button(label, action))
    return Page("\n".join(lines), rows=button_rows(buttons))


def seated(scene: Scene, seat: str) -> str:
    return f"You now play {scene.seat(seat)}. **My card** in {scene.link} has your cards so far."


def blocked_post(night: int, digest: str, original: Page) -> Page:
    read = Button(actions.BLOCKED(night, digest), "Read it", "primary")
    return Page("This server's filter held back a message.", rows=((read,), *original.rows))


def blocked_panel(original: Page) -> Page:
    notice = "This server's filter held back the text here. `/night status` shows it."
    return Page(notice, rows=original.rows)


def _date(scene: Scene) -> datetime | None:
    """Of a planned night that has not begun."""
    return scene.table.plan.at if scene.table.plan and not scene.table.round else None


def _named(scene: Scene) -> str:
    date = _date(scene)
    return f"**{scene.table.title}**" + (f" on {plans.in_full(date)}" if date else "")


def _cost_of_ending(scene: Scene) -> str:
    if _date(scene):
        return "Everyone who joined is told that it is cancelled."
    if scene.table.case_used_up:
        return "It cannot be resumed. The Solution is shown, so the case is used up."
    return "It cannot be resumed. The Solution stays unread, so you can start the case afresh."


def _host_controls(scene: Scene) -> list[Row]:
    table = scene.table
    # Pause keeps its place, or a double tap on it would resume.
    buttons = [scene.button("Pause", actions.PAUSE, disabled=table.paused)]
    if table.paused:
        buttons.append(scene.button("Resume", actions.RESUME, style="success"))
    if table.phase in _MOVING_ON and not table.paused:
        no_speeches = table.phase is Phase.REVELATION and table.table is Table.INQUEST
        label = f"Move on: {'start the vote' if no_speeches else _MOVING_ON[table.phase].lower()}"
        buttons.append(scene.button(label, actions.MOVE_ON, table.phase_id, style="primary"))
    buttons.append(scene.button("End the night", actions.END, style="danger"))
    buttons.append(scene.button("Door", actions.DOOR, emoji="🚪"))
    players = tuple(
        Option(str(person.id), scene.plain_name(person.id), scene.seat(seat))
        for person in table.people
        if (seat := table.seat_of(person.id))
    )
    replace = Select(actions.REPLACE(scene.night), "Replace a player, and keep them out", players)
    return [tuple(buttons), replace] if len(players) > 1 else [tuple(buttons)]

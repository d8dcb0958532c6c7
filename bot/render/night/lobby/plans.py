"""A night with a date: the question about a time, and the notices in its channel."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from bot.engine.night import events as e
from bot.engine.night.state import Ending, Pace, Phase
from bot.engine.night.timing.paces import MINUTE, WAIT_FOR_THE_HOST
from bot.engine.typed.start_times import LONGEST_TIME, Start, TimeReading
from bot.engine.typed.zones import zone_of
from bot.render.action import CustomId
from bot.render.night import actions
from bot.render.night.scene import Scene, mentions
from bot.render.page import Button, Field, Form, Page, Row, button_rows
from bot.render.text import clip, relative

WARNING_OVER = Page("-# This lobby was about to close.")
KEPT_OPEN = "The lobby stays open."

_MOST_PINGED = 75  # A mention takes up to 24 of a message's 2,000 characters.
_MOST_ROWS = 5
_LONGEST_ID = 100
_NO_ZONE = "-"


def in_full(moment: datetime) -> str:
    """Each client shows it in its reader's own time."""
    return f"<t:{int(moment.timestamp())}:F>"


def as_typed(start: Start) -> str:
    """What `read_time` reads as exactly this."""
    return f"{in_full(start.at)} {start.zone or ''}".strip()


def to_id(start: Start) -> tuple[int, str]:
    return int(start.at.timestamp()), start.zone or _NO_ZONE


def from_id(unix: int, zone: str) -> Start:
    return Start(datetime.fromtimestamp(unix, UTC), None if zone == _NO_ZONE else zone)


def label(start: Start) -> str:
    """For buttons and suggestions, where Discord shows no timestamp."""
    local = start.at.astimezone(zone_of(start.zone))
    return f"{local:%a} {local.day} {local:%b}, {_clock(local)} {local:%Z}"


def zone_label(now_there: datetime) -> str:
    return f"{now_there.tzinfo} (now {_clock(now_there)})"


def zone_set(now_there: datetime) -> str:
    return (
        f"Times for game nights are now read in **{now_there.tzinfo}**, where it is "
        f"{_clock(now_there)}. Nights that are already planned do not move."
    )


def which_time(reading: TimeReading, id_for: Callable[[int, str], CustomId]) -> Page:
    question = "Which one?" if len(reading.starts) > 1 else "Do you mean this?"
    question = "That time has passed. " * reading.rolled_over + question
    lines = [f"- {in_full(start.at)}, {relative(start.at)}" for start in reading.starts]
    buttons = (Button(id_for(*to_id(start)), label(start), "primary") for start in reading.starts)
    width = -(-len(lines) // _MOST_ROWS)
    return Page("\n".join((question, *lines)), rows=button_rows(buttons, width=width))


def when_to_open(reading: TimeReading, case: str, pace: Pace, role: int) -> Page:
    """An id's parts cannot be empty or hold a colon, and a title's start will find its case."""

    def id_for(unix: int, zone: str) -> CustomId:
        room = _LONGEST_ID - len(actions.OPEN_AT(unix, zone, pace.value, role, "="))
        short = "=" + clip(case.replace(":", ""), room)
        return actions.OPEN_AT(unix, zone, pace.value, role, short)

    return which_time(reading, id_for)


def time_form(night: int) -> Form:
    return Form(
        actions.RESCHEDULE_TYPED(night), "Game night", "When? Such as Friday 8pm", LONGEST_TIME
    )


def press_again(night: int) -> Page:
    again = Button(actions.RESCHEDULE(night), "Change the time")
    return Page("That took a moment. Please press again.", rows=((again,),))


def moved(scene: Scene) -> Page:
    assert scene.table.plan is not None
    return Page(f"The night is now on {in_full(scene.table.plan.at)}.")


def not_pinged(role: int, *, host_may: bool) -> str:
    who = "The bot" if host_may else "You"
    return f"{who} may not ping <@&{role}> here, so the lobby is open without that ping."


def when_field(scene: Scene) -> list[Field]:
    plan = scene.table.plan
    return [Field("When", f"{in_full(plan.at)}, {relative(plan.at)}")] if plan else []


def host_buttons(scene: Scene) -> tuple[Button, ...]:
    if scene.table.plan is None:
        return (scene.button("Set a time", actions.RESCHEDULE, emoji="📅"),)
    return (
        scene.button("Change the time", actions.RESCHEDULE, emoji="📅"),
        scene.button("Cancel the night", actions.END, style="danger"),
    )


def next_week(scene: Scene) -> tuple[Row, ...]:
    """Its id holds all that is needed, since the night is erased long before the week is out."""
    table = scene.table
    if not (table.is_over if table.plan else table.phase is Phase.SOLVED):
        return ()
    plan = table.plan
    start = Start(plan.at, plan.zone) if plan else Start(table.opened.replace(second=0), None)
    details = *to_id(start), table.pace.value, table.role or 0
    return ((scene.button("Same time next week", actions.NEXT_WEEK, *details, emoji="📅"),),)


def invitation(scene: Scene) -> Page | None:
    table = scene.table
    if table.role is None:
        return None
    if table.is_over:
        return Page("-# An invitation to a game night was here. It has closed.")
    when = f"on {in_full(table.plan.at)}" if table.plan else "now"
    text = f"<@&{table.role}>: **{scene.name(table.host)}** is hosting a game night {when}."
    return Page(text, ping_roles=(table.role,))


def notice(was: Scene, scene: Scene, event: e.Event) -> Page | None:
    """No case is named, so that a server's filter has nothing to hold back."""
    table = scene.table
    players = tuple(p.id for p in table.people if p.playing)
    watchers = (p.id for p in table.people if p.watching)
    everyone = (*players, *watchers)[:_MOST_PINGED]
    night = f"**{scene.name(table.host)}**'s game night"
    begin = scene.button("Begin", actions.BEGIN, style="primary")

    def all_but(person: int | None) -> tuple[int, ...]:
        return tuple(other for other in everyone if other != person)

    match event:
        case e.Reminded(at):
            return _to(everyone, f"⏰ A reminder of {night}, {relative(at)}.")
        case e.Called():
            buttons = (
                scene.button("Join", actions.JOIN, style="success"),
                begin,
                scene.button("Wait", actions.KEEP_OPEN),
                scene.button("Leave", actions.LEAVE),
            )
            text = (
                f"🔔 It is time for {night}. The host presses **Begin**, or **Wait** for the rest. "
                f"If they are silent for {WAIT_FOR_THE_HOST // MINUTE} minutes, any player can."
            )
            return _to(everyone, text, buttons)
        case e.Rescheduled(at, by) if all_but(by):
            return _to(all_but(by), f"📅 {night} has moved to {in_full(at)}.")
        case e.SettingsChanged(by) if by != table.host:
            what = "pace" if table.case_id == was.table.case_id else "case"
            return _to((table.host,), f"⚙️ <@{by}> has changed the {what} of your game night.")
        case e.HostPassed(to) if table.in_lobby:
            return _to((to,), "You are now the host of this game night, so **Begin** is yours.")
        case e.ClosingSoon(at):
            keep = scene.button("Keep it open", actions.KEEP_OPEN, style="primary")
            text = f"⏳ This quiet lobby closes {relative(at)}."
            if table.plan:
                return _to(players, f"{text} Any player can **Begin**.", (begin, keep))
            return _to((table.host,), text, (keep,))
        case e.LeftOut(people, free_seats):
            text = "You were at another table, so this game night began without you."
            return _to(people, f"{text} {_way_in(len(people), free_seats)}")
        case e.Closed(Ending.CALLED_OFF | Ending.DESERTED, by) if all_but(by) and not table.round:
            when = f" on {in_full(table.plan.at)}" if table.plan else ""
            return _to(all_but(by), f"{night}{when} is cancelled.")
    return None


def by_dm(scene: Scene, page: Page) -> Page:
    """A notice that its channel refused, less its mentions and the buttons that need a server."""
    text = page.content.removesuffix(mentions(page.ping_users))
    why = f"-# The bot could not post this in <#{scene.channel}>. An admin can check why."
    keep = (button for button in _buttons(page) if button.id == actions.KEEP_OPEN(scene.night))
    return Page(f"{scene.header}\n{text}{why}", rows=button_rows(keep))


def in_channel(person: int, dm: Page) -> Page:
    """News that could not go by DM, less its header, which names the case."""
    return _to((person,), dm.content.partition("\n")[2])


def call_over(was: Scene, scene: Scene) -> Page:
    return Page(f"-# The call for game night was here. {_what_changed(scene)}")


def date_over(was: Scene, scene: Scene) -> Page:
    return Page(f"-# A notice of game night was here. {_what_changed(scene)}")


def with_link(page: Page, guild: int, channel: int, lobby: int) -> Page:
    """The lobby may be days up the channel."""
    url = f"https://discord.com/channels/{guild}/{channel}/{lobby}"
    return replace(page, rows=((*_buttons(page), Button(CustomId(""), "Lobby", url=url)),))


def _way_in(people: int, free_seats: int) -> str:
    if not free_seats:
        return "No seat is free. You can **Watch**, or keep the case unspoiled for another night."
    who = "you" if people <= free_seats else f"{free_seats} of you"
    return f"Once you are free, {who} can **Take a seat**."


def _buttons(page: Page) -> list[Button]:
    return [button for row in page.rows if isinstance(row, tuple) for button in row]


def _what_changed(scene: Scene) -> str:
    if scene.table.in_lobby:
        return "It has been moved."
    return "It has closed." if scene.table.is_over else "It has begun."


def _to(people: tuple[int, ...], text: str, *rows: Row) -> Page:
    return Page(f"{text}\n{mentions(people)}", rows=rows, ping_users=people)


def _clock(local: datetime) -> str:
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"

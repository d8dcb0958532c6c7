"""The message in the channel. People who have not played read it, so it spoils nothing."""

from collections.abc import Iterable

from bot.engine.night.lobby.splitting import MOST_UNASKED
from bot.engine.night.state import MOST_IN_A_LOBBY, MOST_PLAYERS, TEAM, Ending, Table
from bot.engine.night.views.table import Attendee
from bot.render.night import actions
from bot.render.night.lobby import case_labels, plans, splitting
from bot.render.night.scene import DETECTIVE_EMOJI, NIGHT_COLOUR, PACES, Scene
from bot.render.page import Embed, Field, Option, Page, Row, Select
from bot.render.text import clip, count
from bot.services.night.views import CaseOnOffer

AT_RANDOM = "@lot"
ON_ITS_WAY = "Your lobby is on its way."
BEGUN = "The game is afoot. Its thread opens in a moment."


_TABLES = {
    Table.INQUEST: "an **Inquest**: you are the Detective, and the bot plays all five suspects",
    Table.FOUR: "you each play a suspect, and the bot plays the fifth",
    Table.FIVE: "you each play a suspect",
    Table.WITH_DETECTIVE: "five of you play the suspects, and the rest are the Detective",
}

ENDINGS = {
    Ending.CALLED_OFF: "This game night was called off.",
    Ending.DESERTED: "This game night closed when its last player left.",
    Ending.ABANDONED: "This game night closed itself after a long silence.",
    Ending.NO_THREAD: (
        "This game night closed because Discord would not let the bot open a private thread. "
        "It needs Create Private Threads here, and the server must have room for another."
    ),
    Ending.THREAD_LOST: (
        "This game night closed because its thread was deleted, locked or shut to the bot."
    ),
}
START_ANOTHER = "Everyone is free to `/night start` another."

CANNOT_TALK = (
    "⚠️ The game is played in a thread, and you lack **Send Messages in Threads** in this channel. "
    "You can press its buttons but not talk there, so ask a moderator to allow that."
)


def lobby_page(scene: Scene, closed_dms: frozenset[int] = frozenset()) -> Page:
    table = scene.table
    players = [person for person in table.people if person.playing]
    fields: list[Field] = []
    rows: tuple[Row, ...] = ()
    if table.in_lobby:
        cast = (f"{scene.seat(c.suspect.id)} · {c.suspect.role}" for c in table.chairs)
        fields += plans.when_field(scene)
        fields += case_labels.about(table)
        fields.append(Field("The suspects", "\n".join(cast)))
        fields += _player_fields(scene, players, closed_dms)
        fields += _watcher_fields(scene)
        fields.append(Field("How it starts", _how_it_starts(scene, len(players))))
        rows = _lobby_controls(scene)
    elif table.is_over:
        outcome = ENDINGS[table.ending] if table.ending else "The case is closed."
        fields.append(Field("Over", f"{outcome} {START_ANOTHER}"))
        rows = plans.next_week(scene)
    else:
        where = f"in <#{scene.thread}>" if scene.thread else "in a private thread"
        fields.append(Field("Under way", f"{count(len(players), 'player')} {where}."))
        fields += splitting.who_sits_here(scene)
        rows = (
            (
                scene.button("Take a seat", actions.SEATS, emoji="🪑"),
                scene.button("Watch", actions.WATCH, emoji="👀"),
                scene.button("Table", actions.TABLE),
            ),
        )
    if table.locked and not table.is_over:
        fields.append(Field("🔒 The table is locked", "Nobody new can join or watch."))
    pace, meaning = PACES[table.pace]
    embed = Embed(
        author=case_labels.with_code(table.case_id, splitting.heading(table)),
        title=table.title,
        description=table.blurb,
        colour=NIGHT_COLOUR,
        fields=tuple(fields),
        footer=f"{pace}: {meaning}",
    )
    return Page(embeds=(embed,), rows=rows)


def lobby_summary(scene: Scene, in_charge: bool) -> Page:
    """For `/night status` before the game, after it, or from outside it."""
    may_set_up = in_charge and scene.table.in_lobby  # It may be days up the channel.
    rows = ((scene.button("Settings", actions.SETTINGS),),) * may_set_up
    return Page(scene.header, lobby_page(scene).embeds, rows)


def link_to_lobby(scene: Scene) -> Page:
    """For where the night was asked for, if it cannot be played there."""
    return Page(
        f"**{scene.table.title}** is gathering in <#{scene.channel}>. Press **Join** there."
    )


def greeting(scene: Scene, person: int) -> Page:
    attendee = scene.table.attendee(person)
    if scene.table.is_over:
        news = "This game night is over."
    elif attendee and attendee.playing and (plan := scene.table.plan):
        news = f"You have a seat on {plans.in_full(plan.at)}. Your cards come here."
    elif attendee and attendee.playing:
        news = "You have a seat. Your cards come here, and to the thread."
    else:
        news = "You are no longer at this table."
    return Page(f"{scene.header}\n{news}")


def joined(scene: Scene, player: int) -> str:
    attendee = scene.table.attendee(player)
    assert attendee is not None
    part = "Pick a character from the lobby's menu, or leave it to chance."
    if attendee.wish:
        part = f"You asked for {scene.seat(attendee.wish)}. Seats are settled at Begin."
    warning = "\n⚠️ You have seen this case before, and the lobby says so." * attendee.seen_it
    if scene.table.plan and not scene.table.plan.called:
        part += " You will be called at the time, and can play elsewhere until then."
    return f"You're in. {part}{warning}"


def watch_warning(scene: Scene) -> Page:
    return Page(
        f"**A case can be played only once.** If you watch **{scene.table.title}** you will see "
        "its Clues and its ending, and later lobbies will say that you have seen it.",
        rows=((scene.button("Watch anyway", actions.WATCH_SURE, style="danger"),),),
    )


def watching(scene: Scene) -> Page:
    where = f"in <#{scene.thread}>" if scene.thread else "once the thread opens"
    return Page(f"You can watch {where}. Please leave the solving to the players.")


def settings_page(scene: Scene, cases: Iterable[CaseOnOffer], viewer: int) -> Page:
    table = scene.table
    pace_options = tuple(
        Option(pace, name, meaning, chosen=pace is table.pace)
        for pace, (name, meaning) in PACES.items()
    )
    guests = tuple(
        Option(str(person.id), scene.plain_name(person.id))
        for person in table.people
        if person.playing and person.id != viewer and not table.alone
    )
    removal = [Select(actions.UNSEAT(scene.night), "Remove a player, and keep them out", guests)]
    buttons = (*plans.host_buttons(scene), scene.button("Door", actions.DOOR, emoji="🚪"))
    if len(guests) > splitting.MOST_OPTIONS:
        guests, buttons = (), (*buttons, scene.button("Remove someone", actions.GUESTS))
    return Page(
        f"The case is **{table.title}**, {PACES[table.pace][0].lower()}.",
        rows=(
            Select(actions.CASE(scene.night), "Case", case_labels.options(cases, table)),
            Select(actions.PACE(scene.night), "Pace", pace_options),
            *(removal if guests else []),
            buttons,
        ),
    )


def _how_it_starts(scene: Scene, players: int) -> str:
    how = splitting.ways_to_sit(players) if players > MOST_UNASKED else _TABLES[Table.of(players)]
    plan, host = scene.table.plan, scene.name(scene.table.host)
    then = f"Press **Join**. When everyone is in, **{host}** presses **Begin**."
    if plan and not plan.called:
        then = f"Press **Join** to be reminded and called. Then **{host}** presses **Begin**."
    return (
        f"With {count(players, 'player')}, {how}. "
        f"Any number from 1 to {MOST_IN_A_LOBBY} works, and the rules are taught as you go.\n{then}"
    )


def _player_fields(
    scene: Scene, players: list[Attendee], closed_dms: frozenset[int]
) -> list[Field]:
    if len(players) > MOST_PLAYERS:
        return splitting.player_fields(scene, [person.id for person in players])
    seats = [_seat_line(scene, person, closed_dms) for person in players]
    return [  # Twelve long names would overflow one field.
        Field("Also at the table" if start else "At the table", "\n".join(seats[start : start + 6]))
        for start in range(0, len(seats), 6)
    ]


def _seat_line(scene: Scene, person: Attendee, closed_dms: frozenset[int]) -> str:
    notes = [
        *([scene.seat(person.wish)] if person.wish else []),
        *["host"] * (person.id == scene.table.host),
        *["DMs closed, so cards come in the thread"] * (person.id in closed_dms),
    ]
    return " · ".join((f"**{scene.name(person.id)}**", *notes))


def _watcher_fields(scene: Scene) -> list[Field]:
    people = scene.table.people
    fields = []
    if watchers := [person.id for person in people if person.watching]:
        fields.append(Field("Watching", scene.some_names(watchers)))
    if spoiled := [p.id for p in people if (p.playing or p.watching) and p.seen_it]:
        verb = "has" if len(spoiled) == 1 else "have"
        who = scene.some_names(spoiled)
        text = f"{who} {verb} seen this case. The host can change it in Settings."
        fields.append(Field("⚠️ Someone knows the ending", text))
    return fields


def _lobby_controls(scene: Scene) -> tuple[Row, ...]:
    parts = (
        *(
            Option(suspect.id, clip(suspect.name, 100), clip(suspect.role, 100), suspect.emoji)
            for suspect in (chair.suspect for chair in scene.table.chairs)
        ),
        Option(TEAM, "The Detective team", "At a table of six or more", DETECTIVE_EMOJI),
        Option(AT_RANDOM, "Leave it to chance", emoji="🎲"),
    )
    return (
        (
            scene.button("Join", actions.JOIN, style="success"),
            scene.button("Begin", actions.BEGIN, style="primary"),
        ),
        Select(actions.WISH(scene.night), "Pick a character (optional)", parts),
        (
            scene.button("Watch", actions.WATCH),
            scene.button("Leave", actions.LEAVE),
            scene.button("Settings", actions.SETTINGS),
        ),
        *([(splitting.unseen_case(scene),)] if splitting.spoiled(scene.table) else []),
    )

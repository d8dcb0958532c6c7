"""What the bot says in the thread as things happen."""

from collections.abc import Iterator

from bot.engine.night import events as e
from bot.engine.night.case import ROUNDS
from bot.engine.night.state import TEAM, Pace, Phase, Table
from bot.engine.night.views import Chair, Passage
from bot.render.night import actions
from bot.render.night.lobby import ENDINGS
from bot.render.night.questions import answer_post, question_post
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, mentions, packed
from bot.render.page import Embed, Page
from bot.render.text import relative

_UNMET = {
    e.Unmet.INQUEST: "with three players or fewer, the bot plays every suspect",
    e.Unmet.LEFT_OUT: "at a table of four, the bot plays the suspect you picked",
    e.Unmet.NO_DETECTIVE: "there is a Detective team only at six players or more",
    e.Unmet.TEAM_FULL: "five of you must be suspects, and others asked for the Detective first",
}
_DEPARTURES = {
    e.Departure.LEFT: "has left the table",
    e.Departure.IDLE: "seems to have stepped away",
    e.Departure.REPLACED: "has been excused from the table",
}
_AS_SUSPECTS = (
    "One of you is the killer, and **even the killer doesn't know it yet**.\n\n"
    "**1.** In each of five rounds you get a private card. Share all of its **Statements**, "
    "and talk, bluff and accuse as you please.\n"
    "**2.** Each card also has a **Secret**. If someone asks about its topic that round, even in "
    "chat or aloud, you must press **Reveal Secret**. Fish for theirs with `/ask`.\n"
    "**3.** Then each suspect learns whether they did it, everyone makes their case, and you "
    "vote. Accuse the killer to win. The killer wins by not being the most accused."
)
_AS_DETECTIVES = (
    "You are the Detective, and one of these five is the killer.\n\n"
    "**1.** In each of five rounds, call on the suspects until every **Statement** is out.\n"
    "**2.** **Ask** them about anything they say, or where they were. Put a lead from your "
    "card, or hit on the right topic, and a **Secret** comes out.\n"
    "**3.** Then you make one accusation. The Statements and Clues are enough to get it right."
)


def prologue(scene: Scene, begun: e.Begun, introduction: tuple[Passage, ...]) -> Iterator[Page]:
    table = scene.table
    players = tuple(person.id for person in table.people if person.playing)
    cards = (Embed(card.title, card.text, NIGHT_COLOUR) for card in introduction)
    yield from packed(cards, f"# {table.title}")
    yield from packed((_portrait(scene, chair) for chair in table.chairs), "## The suspects")

    lines = [mentions(players)]
    if table.team:
        lead = f", led by **{scene.name(table.team[0])}**" if len(table.team) > 1 else ""
        lines.append(f"{scene.byline(TEAM)} is played by {scene.names(table.team)}{lead}.")
    lines += [f"{scene.cast_as(player)} was moved: {_UNMET[why]}." for player, why in begun.moved]
    rules = _AS_DETECTIVES if table.table is Table.INQUEST else _AS_SUSPECTS
    if table.table is Table.WITH_DETECTIVE:
        rules += " The Detective cannot be accused, and has one vote that counts double."
    footer = "The last message says what to do next. Under Table, the host can pause or move on."
    how = Embed("How to play", rules, NIGHT_COLOUR, footer=footer)
    seating = Embed("At the table", "\n".join(lines[1:]), NIGHT_COLOUR)
    yield Page(lines[0], (seating, how) if lines[1:] else (how,), ping_users=players)


def narrate(scene: Scene, event: e.Event) -> Page | None:
    """None for what the table need not be told, or is told by the status message."""
    match event:
        case e.PhaseBegan():
            return _phase(scene, event)
        case e.DetectiveOpened(text):
            return Page(embeds=(_spoken(scene, TEAM, text),))
        case e.Testified(testimony, own_words):
            return _testimony(scene, testimony, own_words)
        case e.Asked():
            return question_post(scene, event)
        case e.Answered():
            return answer_post(scene, event)
        case e.TurnedDown(asker, suspect, deflection):
            words = deflection or "*has nothing to reveal about that.*"
            footer = f"To {scene.plain_name(asker)}"
            return Page(embeds=(_spoken(scene, suspect, words, footer),))
        case e.Nudged(players, until):
            return Page(
                f"{mentions(players)} **Still here?** The table is waiting for you. "
                f"Without an answer, it carries on without you {relative(until)}.",
                rows=((scene.button("Still here", actions.HERE, style="success"),),),
                ping_users=players,
            )
        case e.SeatLeft(player, seat, why):
            stand_in = f" The bot stands in for {scene.seat(seat)} until someone takes the seat."
            said = f"**{scene.name(player)}** {_DEPARTURES[why]}."
            return Page(said + stand_in * (seat != TEAM))
        case e.SeatTaken(player, seat):
            attendee = scene.table.attendee(player)
            seen = " ⚠️ They have seen this case before." if attendee and attendee.seen_it else ""
            return Page(f"**{scene.name(player)}** now plays {scene.seat(seat)}.{seen}")
        case e.HostPassed(to):
            return Page(f"<@{to}> is now the host.", ping_users=(to,))
        case e.LeadPassed(to):
            return Page(f"<@{to}> now leads the Detective team.", ping_users=(to,))
        case e.Paused():
            return Page("⏸️ The game is paused.")
        case e.Resumed():
            return Page("▶️ The game goes on.")
        case e.Closed(ending):
            return Page(ENDINGS[ending])
        case e.MovedOn():
            return Page("⏭️ The game was moved on.")
        case _:
            return None


def dms_closed(player: int) -> Page:
    return Page(
        f"<@{player}> The bot cannot DM you, and that's fine: your cards and your ballot are "
        "under **My card** below, for your eyes only.",
        ping_users=(player,),
    )


def _phase(scene: Scene, began: e.PhaseBegan) -> Page | None:
    awaited = began.waiting_for
    # At a live table everyone is looking already, so only a person who must act alone is pinged.
    called = awaited if scene.table.pace is Pace.POST else ()
    call = f"\n{mentions(called)}" if called else ""
    match began.phase:
        case Phase.READING:
            return Page(f"## Round {began.round} of {ROUNDS}{call}", ping_users=called)
        case Phase.OPENING if awaited and not (scene.table.table is Table.INQUEST and not called):
            how = "open the round" if scene.table.team else "you have the ⭐, so you speak first"
            return Page(f"{mentions(awaited)}, {how}.", ping_users=awaited)
        case Phase.LAST_CALL if len(awaited) > 1:
            return Page(
                f"**Last call for questions** in round {began.round}.{call}", ping_users=called
            )
        case Phase.REVELATION:
            return Page(f"## The Revelation{call}", ping_users=called)
        case Phase.PRESENTING:
            text = f"🎤 {mentions(awaited)}, present the facts as you see them."
            return Page(text, ping_users=awaited)
        case Phase.VOTING:
            return Page(f"## The vote{call}", ping_users=called)
        case _:
            return None


def _portrait(scene: Scene, chair: Chair) -> Embed:
    suspect = chair.suspect
    if chair.player is not None:
        footer = f"Played by {scene.plain_name(chair.player)}"
    elif scene.table.table is Table.FOUR:
        footer = "Played by the bot. Can be questioned, but not accused."
    else:
        footer = ""
    return _spoken(scene, suspect.id, f"*{suspect.role}*\n{suspect.text}", footer)


def _spoken(scene: Scene, seat: str, words: str, footer: str = "") -> Embed:
    return Embed(
        author=scene.byline(seat), description=words, colour=scene.colour(seat), footer=footer
    )


def _testimony(scene: Scene, said: e.Testimony, own_words: bool) -> Page:
    player = scene.table.chair(said.suspect).player
    headline = f"🔓 **Secret: {said.headline}**" if said.secret else f"**{said.headline}**"
    footer = "" if player is None else f"Played by {scene.plain_name(player)}"
    if own_words:
        embeds = [_spoken(scene, said.suspect, f"🗣️ {headline}", "In full in the Notebook")]
    else:
        embeds = [_spoken(scene, said.suspect, f"{headline}\n{said.text}", footer)]
    if said.clue:
        embeds.append(Embed(f"🔎 Clue: {said.clue.title}", said.clue.text, CLUE_COLOUR))
    return Page(embeds=tuple(embeds))

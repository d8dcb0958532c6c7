"""What the bot says in the thread as things happen."""

from collections.abc import Iterator, Sequence

from bot.engine.casebook.case import ROUNDS
from bot.engine.night import events as e
from bot.engine.night.state import TEAM, Ending, Pace, Phase, Table
from bot.render.night import actions
from bot.render.night.inquest.confronting import crack_post, retort_post
from bot.render.night.lobby import door
from bot.render.night.lobby.joining import ENDINGS
from bot.render.night.play.questions import answer_post, question_post
from bot.render.night.scene import CLUE_COLOUR, Scene, into_pages, mentions
from bot.render.page import Embed, Page
from bot.render.text import relative

_DEPARTURES = {
    e.Departure.LEFT: "has left the table",
    e.Departure.IDLE: "seems to have stepped away",
    e.Departure.REPLACED: "has been excused from the table",
}


def narrate(scene: Scene, event: e.Event) -> Page | None:
    """None for what the table need not be told, or is told by the status message."""
    match event:
        case e.PhaseBegan():
            return _phase(scene, event)
        case e.DetectiveSpoke(text):
            return Page(embeds=(scene.spoken(TEAM, text),))
        case e.Testified(testimony, own_words):
            return _testimony(scene, testimony, own_words)
        case e.Asked():
            return question_post(scene, event)
        case e.Answered():
            return answer_post(scene, event)
        case e.Replied(asker, suspect, text):
            return Page(embeds=(scene.spoken(suspect, text, f"To {scene.plain_name(asker)}"),))
        case e.PutOff(suspect, until):
            return Page(f"{scene.seat(suspect)} is holding back. **Ask again in round {until}.**")
        case e.Cracked():
            return crack_post(scene, event)
        case e.Retorted():
            return retort_post(scene, event)
        case e.TurnedDown(asker, suspect, deflection):
            words = deflection or "*has nothing to reveal about that.*"
            footer = f"To {scene.plain_name(asker)}"
            return Page(embeds=(scene.spoken(suspect, words, footer),))
        case e.Nudged(players, until):
            return Page(
                f"{mentions(players)} **Still here?** The table is waiting for you. "
                f"Without an answer, it carries on without you {relative(until)}.",
                rows=((scene.button("Still here", actions.STILL_HERE, style="success"),),),
                ping_users=players,
            )
        case e.SeatLeft(player, seat, why):
            stand_in = f" The bot stands in for {scene.seat(seat)} until someone takes the seat."
            said = f"**{scene.name(player)}** {_DEPARTURES[why]}.{stand_in * (seat != TEAM)}"
            return _pinging((player,) if why is e.Departure.IDLE else (), said)
        case e.SeatTaken(player, seat):
            attendee = scene.table.attendee(player)
            seen = " ⚠️ They have seen this case before." if attendee and attendee.seen_it else ""
            return Page(f"**{scene.name(player)}** now plays {scene.seat(seat)}.{seen}")
        case e.SeenAlready(people):
            return door.seen_already(scene, people)
        case e.HostPassed(to):
            return Page(f"<@{to}> is now the host.", ping_users=(to,))
        case e.LeadPassed(to):
            return Page(f"<@{to}> now leads the Detective team.", ping_users=(to,))
        case e.Paused():
            return Page("⏸️ The game is paused.")
        case e.Resumed():
            return Page("▶️ The game goes on.")
        case e.Closed(Ending.CALLED_OFF, by):
            others = tuple(p.id for p in scene.table.people if p.playing and p.id != by)
            return _pinging(others, ENDINGS[Ending.CALLED_OFF])
        case e.Closed(ending):
            return Page(ENDINGS[ending])
        case e.MovedOn():
            return Page("⏭️ The game was moved on.")
        case _:
            return None


def statements_in_one(scene: Scene, statements: Sequence[e.Testimony]) -> Iterator[Page]:
    """What one suspect says at a stretch, under one byline, and then the Clues that it brings."""
    words = "\n\n".join(f"**{said.headline}**\n{said.text}" for said in statements)
    clues = (_clue(said.clue) for said in statements if said.clue)
    yield from into_pages([scene.spoken(statements[0].suspect, words), *clues])


def nudge_over(players: tuple[int, ...]) -> Page:
    """For an edit, which notifies nobody."""
    return Page(f"-# {mentions(players)} “Still here?” needs no answer now.", ping_users=players)


def dms_closed(player: int) -> Page:
    return Page(
        f"<@{player}> The bot cannot DM you, and that's fine: your cards and your ballot are "
        "under **My card** below, for your eyes only.",
        ping_users=(player,),
    )


def _pinging(people: tuple[int, ...], text: str) -> Page:
    return Page(f"{text}\n{mentions(people)}".rstrip(), ping_users=people)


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


def _testimony(scene: Scene, said: e.Testimony, own_words: bool) -> Page:
    player = scene.table.chair(said.suspect).player
    headline = f"🔓 **Secret: {said.headline}**" if said.secret else f"**{said.headline}**"
    footer = "" if player is None else f"Played by {scene.plain_name(player)}"
    if own_words:
        embeds = [scene.spoken(said.suspect, f"🗣️ {headline}", "In full in the Notebook")]
    else:
        embeds = [scene.spoken(said.suspect, f"{headline}\n{said.text}", footer)]
    if said.clue:
        embeds.append(_clue(said.clue))
    return Page(embeds=tuple(embeds))


def _clue(clue: e.PublicClue) -> Embed:
    return Embed(f"🔎 Clue: {clue.title}", clue.text, CLUE_COLOUR)

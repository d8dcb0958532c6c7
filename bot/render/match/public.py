"""A match's one public message."""

from dataclasses import replace

from bot.engine.daily.board import Board
from bot.engine.daily.views import BoardView, CaseFile, Display
from bot.engine.match.state import Attendance, Phase
from bot.engine.match.views import MatchView
from bot.render.daily import clues, plan
from bot.render.daily.picture import floor_plan
from bot.render.daily.style import BURGUNDY, GOLD, SLATE, Ink, duration
from bot.render.daily.victory import verdict_words
from bot.render.match import actions, lines
from bot.render.page import Button, Embed, Field, Page, fields
from bot.render.text import count, escape, listing, relative
from bot.services.match.matches import PublicView

_LAST_COMMITS = 3
_POINTERS = 2


def public_page(view: PublicView, *, pictures: bool) -> Page:
    match = view.match
    if view.file and view.board:
        page = _shared(view, view.file, view.board, pictures=pictures)
    else:
        page = Page(embeds=(_race(view), *_verdict(view)))
    invited = [s.user_id for s in match.seats if s.attendance is Attendance.INVITED and s.user_id]
    if invited and not match.is_over:
        mentions = " ".join(f"<@{user_id}>" for user_id in invited)
        pinged = () if view.message_id else tuple(invited)
        page = replace(page, content=f"Another? {mentions}", ping_users=pinged)
    return replace(page, rows=(_buttons(match),))


def _buttons(match: MatchView) -> tuple[Button, ...]:
    if match.is_over:
        return (another_button(match),)
    stop = Button(actions.STOP(match.id), "Leave or end…")
    if match.phase is Phase.LOBBY:
        return (
            Button(actions.JOIN(match.id), "Join", "primary"),
            Button(actions.GO(match.id), "Go", "success"),
            stop,
        )
    return Button(actions.JOIN(match.id), "Join, or open my board", "primary"), stop


def another_button(match: MatchView) -> Button:
    return Button(actions.ANOTHER(match.id), "Another", "primary")


def _race(view: PublicView) -> Embed:
    match, rules = view.match, lines.race_rules(view.match)
    heading, table = f"🏁 {lines.heading(match)}", "\n".join(lines.standings(match))
    if match.is_over:
        news = _winners(match) if match.is_solved else "It ended before anyone finished."
        text = f"{news}\n\n{table}" if match.start else "It was called off."
        return Embed(heading, text, GOLD if match.is_solved else SLATE, footer=afterwards(match))
    if match.start is None:
        text = f"{rules}\n\nRacing: {lines.roll(match)}\n\nAll here? Any racer can press **Go**."
    elif match.phase is Phase.COUNTDOWN:
        text = f"**The clues appear {relative(match.start)}.**\n\n{rules}\n\n{lines.roll(match)}"
    else:
        text = f"Started {relative(match.start)}\n\n{table}"
        footer = f"A miss or a hint adds {lines.penalty(match)}. The verdict waits for the end."
        return Embed(heading, text, BURGUNDY, footer=footer)
    return Embed(heading, text, BURGUNDY)


def _winners(match: MatchView) -> str:
    winners = [lines.name(seat) for seat in match.seats if seat.place == 1]
    return f"{listing(winners)} {'wins' if len(winners) == 1 else 'tie for first'}!"


def _verdict(view: PublicView) -> tuple[Embed, ...]:
    if not (view.file and view.verdict):
        return ()
    return (Embed("The verdict", verdict_words(Ink(view.file), view.verdict), GOLD),)


def _shared(view: PublicView, file: CaseFile, board: Board, *, pictures: bool) -> Page:
    match, ink = view.match, Ink(file)
    tallies = [f"Locked {len(board.locked)}/{match.slots}"]
    tallies += [count(len(board.missed), "miss", "misses")] if board.missed else []
    tallies += [count(len(board.hinted), "hint")] if board.hinted else []
    if view.verdict:
        tallies[:0] = ["💎 Flawless"] if board.flawless else []
        heading = f"🤝 Solved together in {duration(board.seconds)}"
        case = Embed(heading, verdict_words(ink, view.verdict), GOLD)
        news, players = [], fields("Who placed what", _placements(match))
    else:
        opening = "It ended unsolved." if match.is_over else "One board for all. Anyone can join."
        scene = "" if board.locked else f" *{file.intro}*"
        case = Embed(
            f"🤝 {lines.heading(match)}",
            f"{opening}{scene}\n\n{clues.clue_list(ink, board.but(ticked=frozenset()))}",
            SLATE if match.is_over else BURGUNDY,
            footer=clues.legend(file.puzzle, board),
        )
        news = [lines.told(match, commit) for commit in match.commits[-_LAST_COMMITS:]]
        news += [f"👉 {line}" for line in lines.pointing(match)][:_POINTERS]
        players = fields("Playing", lines.standings(match))
    scene_room = view.verdict.scene if view.verdict else None
    house = (plan.house_in_words(ink, board), Field(file.house, plan.grid(file, board, scene_room)))
    status = Embed(
        " · ".join(tallies),
        "\n".join(news),
        case.colour,
        fields=(*players, *(() if pictures else house)),
        footer=afterwards(match),
        shows_picture=pictures,
    )
    drawn = BoardView(file, board, Display.PICTURE, view.verdict)
    return Page(embeds=(case, status), picture=floor_plan(drawn) if pictures else None)


def _placements(match: MatchView) -> list[str]:
    def line(seat: int) -> str:
        chips = [escape(c.chip) for c in match.commits if c.seat == seat and c.is_right]
        slips = " and ".join(lines.slips(match.seats[seat]))
        placed = ", ".join(chips) or "lent a hand"
        return f"{lines.name(match.seats[seat])}: {placed}" + (f" ({slips})" if slips else "")

    return [line(seat.number) for seat in match.standings]


def afterwards(match: MatchView) -> str:
    return f"Play this case alone with /practice code:{match.code}" if match.code else ""

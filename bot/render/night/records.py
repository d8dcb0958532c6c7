"""The card that a finished night leaves in its channel, and the standings of game nights."""

from collections.abc import Collection, Mapping, Sequence

from bot.engine.daily.records import Period
from bot.engine.night.views.results import Closing, Contender, Score, Span
from bot.render.action import Action
from bot.render.daily import actions as daily_actions
from bot.render.night.inquest.ranks import rank_line
from bot.render.night.lobby.case_labels import with_code
from bot.render.night.lobby.plans import next_week
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing
from bot.services.night.records import NightBoard

RANKS = Action[Span]("record:ranks:{}")
TURN = Action[Span, int]("record:ranks:{}:{}")
LIST_ME = Action[Span, int]("record:list:{}:{}")

SPANS = {Span.MONTH: "This month", Span.ALL_TIME: "All time"}

_RULE = (
    "Ranked by nights played, then killers caught as the Detective. Replays do not count. "
    "Your catches and escapes as a suspect are in /stats. Months are Eastern."
)


def closing_card(scene: Scene, closing: Closing, unnamed: Collection[int]) -> Page:
    """Everyone in the channel reads it, whether or not they have played the case."""

    def names(people: Sequence[int]) -> str:
        named = [f"**{scene.name(person)}**" for person in people if person not in unnamed]
        others = len(people) - len(named)
        return listing([*named, *[count(others, "other" if named else "player")] * bool(others)])

    lines = ["The killer was caught." if closing.caught else "The killer got away."]
    if closing.players:
        lines.append(f"Played by {names(closing.players)}.")
    ranks = [rank for rank in closing.ranks if rank.player not in unnamed]
    lines += (f"{rank_line(rank)}: **{scene.name(rank.player)}**" for rank in ranks)
    if closing.right_detectives and not closing.ranks:
        everyone = closing.right_detectives == closing.players
        who = "" if everyone else f" ({names(closing.right_detectives)})"
        lines.append(f"🏆 The Detective{who} had it right.")
    lines.append(f"🔓 {count(closing.secrets_found, 'Secret')} came out.")
    embed = Embed(
        author=with_code(scene.table.case_id, "Case closed"),
        title=scene.table.title,
        description="\n".join(lines),
        colour=NIGHT_COLOUR,
        footer="This spoils nothing. /night start opens another table.",
    )
    buttons = (Button(RANKS(Span.MONTH), "Standings"),)
    return Page(embeds=(embed,), rows=(buttons, *next_week(scene)))


def stats_fields(scores: Mapping[Span, Score]) -> tuple[Field, ...]:
    if not any(score.nights for score in scores.values()):
        return ()
    lines = (f"{SPANS[span]}: {_score(score)}" for span, score in scores.items())
    return (Field("Game nights", "\n".join(lines)),)


def leaderboard_page(board: NightBoard, number: int) -> Page:
    number = min(number, board.pages - 1)
    shown = list(board.page(number))
    lines = [_place(board, *entry) for entry in shown]
    for own in (entry for entry in board.places if entry[1].id == board.viewer.id):
        lines += ["…", _place(board, *own)] * (own not in shown)
    lines = lines or ["Nobody has finished a night yet. `/night start` opens one."]
    if board.viewer.guild_id is None:
        lines.append("\nOnly you are shown here. To compare, use this in a server with the bot.")
    listed = board.viewer_is_listed
    if not listed:
        lines.append("\nYou are hidden from every leaderboard, recap and closing card.")
    embed = Embed(
        title=f"Game nights · {SPANS[board.span]}",
        description="\n".join(lines),
        colour=NIGHT_COLOUR,
        footer=f"Page {number + 1} of {board.pages}. {_RULE}",
    )
    spans = (Button(RANKS(s), label, disabled=s is board.span) for s, label in SPANS.items())
    turn = (
        Button(TURN(board.span, to), label, disabled=not 0 <= to < board.pages)
        for to, label in ((number - 1, "Previous"), (number + 1, "Next"))
        if board.pages > 1
    )
    daily = Button(daily_actions.RANKS(Period.TODAY), "Daily case")
    opt = Button(LIST_ME(board.span, int(not listed)), "Hide me" if listed else "Show me")
    return Page(embeds=(embed,), rows=((*spans, daily), (*turn, opt)))


def _place(board: NightBoard, place: int, each: Contender) -> str:
    you = " (you)" * (each.id == board.viewer.id)
    caught = each.caught_as_detective
    record = count(each.nights, "night") + f", {count(caught, 'killer')} caught" * bool(caught)
    return f"**{place}. {escape(each.name, 32)}**{you} · {record}"


def _score(score: Score) -> str:
    nights, caught = count(score.nights, "night"), count(score.caught, "killer")
    return f"{nights}, {caught} caught, {count(score.escaped, 'escape')}"

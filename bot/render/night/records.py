"""The card that a finished night leaves in its channel, and the standings of game nights."""

from collections.abc import Collection, Mapping, Sequence

from bot.engine.daily.records import Period
from bot.engine.night.views.results import FRESH_SEAL, Closing, Contender, Score, Span
from bot.render.action import Action
from bot.render.daily import actions as daily_actions
from bot.render.night.case_labels import with_code
from bot.render.night.plans import next_week
from bot.render.night.scene import NIGHT_COLOUR, Scene
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing
from bot.services.night.records import NightBoard

RANKS = Action[Span]("record:ranks:{}")
TURN = Action[Span, int]("record:ranks:{}:{}")
LIST_ME = Action[Span, int]("record:list:{}:{}")
WINNERS = Action[int]("record:winners:{}")

SPANS = {Span.MONTH: "This month", Span.ALL_TIME: "All time"}

_RULE = (
    "You catch the killer by accusing them, and escape as a killer who is not caught. Ranked by "
    "catches plus escapes, then nights played. Replays of a case you had seen do not count. "
    "Months are Eastern."
)
_SEALED = (
    "🔒 How a night went for its suspects would point to the killer, so it is left out until you "
    f"have seen that case, or for {FRESH_SEAL.days} days if it was a fresh one."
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
    if closing.right_detectives:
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
    buttons = (scene.button("Who won?", WINNERS), Button(RANKS(Span.MONTH), "Standings"))
    return Page(embeds=(embed,), rows=(buttons, *next_week(scene)))


def winners(played: Sequence[Contender]) -> Page:
    lines = [
        f"🏆 {listing(_name(each) for each in people)} {deed}."
        for deed, people in (
            ("accused the killer", [each for each in played if each.score.caught]),
            ("got away with it", [each for each in played if each.score.escaped]),
        )
        if people
    ]
    note = "-# Keep it to yourself. Replays and hidden players are left out."
    return Page("\n".join([*(lines or ["No win is on record."]), note]))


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
    if any(each.score.sealed for _, each in shown):
        lines.append(f"\n{_SEALED}")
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
    return f"**{place}. {escape(each.name, 32)}**{you} · {_score(each.score)}"


def _name(each: Contender) -> str:
    return f"**{escape(each.name, 32)}**"


def _score(score: Score) -> str:
    nights = count(score.nights, "night") + f" (🔒 {score.sealed:,})" * bool(score.sealed)
    if score.sealed and score.sealed == score.nights:
        return nights
    return f"{nights}, {count(score.caught, 'killer')} caught, {count(score.escaped, 'escape')}"

"""The accusations, the verdict, the Solution and the recap."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.engine.night.events import Testimony
from bot.engine.night.play.verdict import Accusation, Outcome, Verdict
from bot.engine.night.state import TEAM, Table
from bot.engine.night.views.table import DeclinedQuestion, FinalReport, Passage
from bot.render.night.inquest.ranks import lies_missed, rank_pages
from bot.render.night.lobby.joining import ENDINGS
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, into_pages
from bot.render.page import Embed, Field, Page
from bot.render.text import count, escape, length

_QUESTION_IN_THE_RECAP = 100
_LONGEST_DESCRIPTION = 3000


def ending_pages(scene: Scene, end: FinalReport) -> Iterator[Page]:
    yield Page("## The accusations", (_accusations(scene, end.verdict),))
    yield Page(embeds=(_verdict(scene, end.verdict),))
    yield from solution_pages(end.solution)
    total = end.secrets_found + len(end.hidden)
    heading = f"## Recap\nThe table uncovered **{end.secrets_found} of {total}** Secrets."
    recap = [*lies_missed(scene, end.lies_missed), *_hidden_secrets(scene, end.hidden)]
    recap += _declined(scene, end.declined)
    yield from into_pages(recap, heading) if recap else [Page(heading)]
    yield from rank_pages(scene, end.reports)


def last_dms(
    scene: Scene, end: FinalReport | None, solution: tuple[Passage, ...]
) -> Iterator[Page]:
    """For when the thread is not there to say how the night ended."""
    if end is None:
        assert scene.table.ending is not None
        pages = [Page(ENDINGS[scene.table.ending]), *solution_pages(solution)]
    else:
        why = Page("The bot can no longer post in the game's thread, so here is how it ended.")
        pages = [why, *ending_pages(scene, end)]
    for page in pages:
        yield replace(page, content=f"{scene.header}\n{page.content}".rstrip())


def solution_pages(cards: tuple[Passage, ...]) -> Iterator[Page]:
    embeds = (Embed(card.title, card.text, NIGHT_COLOUR) for card in cards)
    yield from into_pages(embeds, "## The Solution")


def _accusations(scene: Scene, verdict: Verdict) -> Embed:
    lines = [_accusation(scene, accusation) for accusation in verdict.accusations]
    tally = "\n".join(f"{scene.seat(seat)}: **{votes}**" for seat, votes in verdict.tally)
    counted = scene.table.table is not Table.INQUEST and len(verdict.accusations) > 1 and tally
    return Embed(
        description="\n".join(lines),
        colour=NIGHT_COLOUR,
        fields=(Field("The count", tally),) if counted else (),
    )


def _accusation(scene: Scene, accusation: Accusation) -> str:
    player = accusation.player
    who = f"**{scene.name(player)}**" if player else _played(scene, accusation.seat)
    if accusation.accused is None:
        return f"{who} abstains."
    double = " (counts double)" if accusation.weight > 1 else ""
    accused = scene.seat(accusation.accused)
    return f"{who} accuses **{accused}**{double}."


def _played(scene: Scene, seat: str) -> str:
    player = None if seat == TEAM else scene.table.chair(seat).player
    return scene.seat(seat) + ("" if player is None else f" ({scene.name(player)})")


def _verdict(scene: Scene, verdict: Verdict) -> Embed:
    top = [seat for seat, votes in verdict.tally if votes == verdict.tally[0][1]]
    match verdict.outcome:
        case Outcome.CAUGHT if scene.table.table is Table.INQUEST:
            title, how = "The killer is caught", "Will the evidence hold? Read on."
        case Outcome.CAUGHT:
            share = "tied for the most" if len(top) > 1 else "drew the most"
            title, how = "The killer is caught", f"The killer {share} accusations, and loses."
        case Outcome.OUTVOTED:
            title = "The killer gets away with it"
            how = "Someone else drew more accusations. The killer wins, as do their accusers."
        case Outcome.ESCAPED:
            title, how = "The killer has escaped", "Nobody accused the killer."
    winners = f"🏆 Won by {scene.names(verdict.winners)}" if verdict.winners else "No player wins."
    killer = f"**{scene.byline(verdict.killer)}**"
    player = scene.table.chair(verdict.killer).player
    played = "" if player is None else f", played by **{scene.name(player)}**"
    return Embed(
        title=title,
        description=f"{scene.table.victim} was killed by {killer}{played}.\n{how}\n\n{winners}",
        colour=scene.colour(verdict.killer),
    )


def _hidden_secrets(scene: Scene, hidden: tuple[Testimony, ...]) -> Iterator[Embed]:
    for round, group in groupby(hidden, key=lambda secret: secret.round):
        secrets = list(group)
        fields = (Field(f"{scene.seat(s.suspect)}: {s.headline}", s.text) for s in secrets)
        yield Embed(f"🔒 Stayed hidden in round {round}", colour=NIGHT_COLOUR, fields=tuple(fields))
        for clue in filter(None, (secret.clue for secret in secrets)):
            yield Embed(f"🔎 The Clue that went with it: {clue.title}", clue.text, CLUE_COLOUR)


def _declined(scene: Scene, declined: tuple[DeclinedQuestion, ...]) -> Iterator[Embed]:
    title = f"❓ {count(len(declined), 'question')} turned down"
    text = ""
    for question in declined:
        who = f"{scene.name(question.asker)} to {scene.seat(question.suspect)}"
        words = escape(question.text, _QUESTION_IN_THE_RECAP)
        line = f"Round {question.round}, {who}: “{words}”{' 👀 so close' * question.close}\n"
        if length(text + line) > _LONGEST_DESCRIPTION:
            yield Embed(title, text, NIGHT_COLOUR)
            title, text = "", ""
        text += line
    if text:
        yield Embed(title, text, NIGHT_COLOUR)

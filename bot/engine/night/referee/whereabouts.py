"""Answers "where were you?" from the claims of a suspect's own lines."""

from collections.abc import Sequence

from bot.engine.casebook.case import VICTIM
from bot.engine.casebook.claims import DAY, interval
from bot.engine.casebook.record import Evidence
from bot.engine.night.referee.candidates import Speaker
from bot.engine.night.referee.question import Question
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.times_of_day import TimeRange

NEARBY = 15
"""Minutes. An account of a time that is further off answers some other question."""


def account(speaker: Speaker, question: Question) -> Reply | None:
    """None unless the question asks where someone was, and they have something to say of it."""
    asks, truth = question.intents, speaker.record.case.truth
    if Intent.LAST_SEEN in asks and "last-seen" not in speaker.on_stock:
        sightings = {
            interval(truth, claim.at, claim.until)[1]: said
            for said in speaker.lines
            for claim in said.card.claims
            if claim.who == VICTIM and not claim.absent
        }
        return Reply.of(sightings[max(sightings)]) if sightings else None
    is_plain = question.times or question.is_general or Intent.WHERE_WERE_YOU in asks
    if not (is_plain if Intent.WHERE in asks else question.times and not question.words):
        return None
    found = alibi(speaker.lines, question.subject, question.times)
    if (found and not found.nearest) or question.subject != speaker.id:
        return found
    topic = speaker.on_stock.get("evening")
    given_up = None if found else alibi(speaker.dropped, speaker.id, question.times)
    if given_up and given_up.said:
        # Until they give a new account, they have only what they say of being caught.
        topic = speaker.on_card.get(speaker.ahead.withdrawn[given_up.said.key].card.id or "")
    return Reply(topic.text) if topic else found


def alibi(lines: Sequence[Evidence], who: str, times: Sequence[TimeRange] = ()) -> Reply | None:
    """The latest account of that time, or of one nearby. With no time given, the fullest."""

    def minutes_off(said: Evidence) -> int:
        return min((span.gap(time) for span in spans(said, who) for time in times), default=DAY)

    def rank(said: Evidence) -> tuple[int, int, int]:
        length = sum(span.length for span in spans(said, who))
        return -minutes_off(said), said.round if times else 0, length

    placing = (
        said for said in lines if spans(said, who) and (not times or minutes_off(said) <= NEARBY)
    )
    said = max(placing, key=rank, default=None)
    return Reply.of(said, nearest=bool(times and minutes_off(said))) if said else None


def spans(said: Evidence, who: str) -> list[TimeRange]:
    claims = (claim for claim in said.card.claims if claim.who == who)
    return [TimeRange.between(claim.at, claim.until or claim.at) for claim in claims]

"""Meets a question that points out a lie or a contradiction."""

from operator import itemgetter

from bot.engine.casebook.case import Statement
from bot.engine.casebook.record import Record
from bot.engine.night.referee.question import GOOD_FIT, SOME_FIT, Question
from bot.engine.night.referee.replies import Reply, wording


def reaction(record: Record, question: Question) -> Reply | None:
    """For a question that brings up a card which breaks one of their Statements."""
    case, found = record.case, []
    for story, card, confrontation, crack in record.weak_points():
        if story.speaker == question.suspect and story.key not in record.withdrawn:
            headings, texts = wording(case, story)
            more_headings, more_texts = wording(case, card)
            more_headings += [case.suspect(card.speaker).short] if card.speaker else []
            fit = question.fit(headings + more_headings, texts + more_texts)
            if fit >= GOOD_FIT and fit - question.fit(headings, texts) >= SOME_FIT:
                breaks = story.card.id in confrontation.withdraws
                found.append(((breaks, fit), Reply(confrontation.text, fit=fit, crack=crack)))
    return max(found, key=itemgetter(0))[1] if found else None


def explanation(record: Record, ahead: Record, question: Question) -> Reply | None:
    """For a question about a story that they have dropped: why they told it, or the new one.

    `ahead` is the record with all of their Statements for this round.
    """
    lines = reversed(ahead.said_by(question.suspect))
    fits = {said: question.fit(*wording(record.case, said)) for said in lines}
    dropped = {said: ahead.withdrawn[said.key] for said in fits if said.key in ahead.withdrawn}
    story = max(dropped, key=lambda said: fits[said] + fits[dropped[said]], default=None)
    if story is None:
        return None
    later = dropped[story]
    fit = max(fits[story], fits[later])
    if not question.is_general and fit < max(SOME_FIT, *fits.values()):
        return None
    if story.key in record.withdrawn and isinstance(story.card, Statement) and story.card.why:
        return Reply(story.card.why, fit=fit)
    return None if later in dropped else Reply.of(later, fit)

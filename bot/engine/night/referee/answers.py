"""What a suspect says to a question: a line of their own, a standing answer or a reaction.

It reads what is out, this round's Statements of theirs, and their standing answers. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from operator import itemgetter

from bot.engine.casebook.record import Record
from bot.engine.night.referee.candidates import Candidate, Speaker
from bot.engine.night.referee.question import GOOD_FIT, SOME_FIT, Question
from bot.engine.night.referee.relevance import most_relevant
from bot.engine.night.referee.replies import Reply, wording
from bot.engine.night.referee.stock_answers import stock_answers
from bot.engine.night.referee.stock_questions import Intent


def find_answer(record: Record, question: Question, *, may_crack: bool) -> Reply | None:
    """None if nothing that they can say bears on it: an irrelevant line is worse."""
    is_challenge = Intent.CHALLENGE in question.intents and Intent.DENIAL not in question.intents
    if may_crack and is_challenge and (reaction := _reaction(record, question)):
        return reaction
    speaker = Speaker(record, question.suspect)
    candidates = {c.reply.text: c for c in speaker.candidates() if _is_on_subject(question, c)}
    for stock in stock_answers(speaker, question):
        known = candidates.get(stock.text, Candidate(stock))
        # It is as good however long ago they gave it.
        reply = known.reply._replace(nearest=stock.nearest, fit=GOOD_FIT)
        candidates[reply.text] = known._replace(reply=reply, is_stock=True, age=1, is_repeat=False)
    return most_relevant(question, list(candidates.values()))


def _is_on_subject(question: Question, candidate: Candidate) -> bool:
    """A question about somebody else needs a reply that has to do with them."""
    if question.subject == question.suspect:
        return True
    return question.subject in question.named(*candidate.cues, *candidate.context)


def _reaction(record: Record, question: Question) -> Reply | None:
    """For a question that brings up a card which breaks one of their Statements."""
    case, found = record.case, []
    for point in record.weak_points():
        if point.story.speaker == question.suspect and point.story.key not in record.withdrawn:
            headings, texts = wording(case, point.story)
            more_headings, more_texts = wording(case, point.card)
            more_headings += [case.suspect(point.card.speaker).short] if point.card.speaker else []
            fit = question.fit(headings + more_headings, texts + more_texts)
            added = [fit - question.fit(headings, texts)]
            if point.card.speaker == question.suspect:  # To quote them once is no contradiction.
                added.append(fit - question.fit(more_headings, more_texts))
            if fit >= GOOD_FIT and min(added) >= SOME_FIT:
                reply = Reply(point.reaction.text, fit=fit, crack=point.crack)
                found.append(((point.breaks_story, fit), reply))
    return max(found, key=itemgetter(0))[1] if found else None

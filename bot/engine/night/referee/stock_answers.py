"""The replies that a question asks for by its form alone."""

from collections.abc import Iterator

from bot.engine.night.referee import whereabouts
from bot.engine.night.referee.candidates import Speaker
from bot.engine.night.referee.question import Question
from bot.engine.night.referee.reading import reading
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import FEELINGS


def stock_answers(speaker: Speaker, question: Question) -> list[Reply]:
    asks = question.intents
    found = list(_standing(speaker, question))
    if asks & {Intent.CHALLENGE, Intent.HIDING}:
        found += (explanation.reply for explanation in speaker.explanations())
    if account := whereabouts.account(speaker, question):
        found.append(account)
    return found or list(_from_lines(speaker, question))[-1:]


def _standing(speaker: Speaker, question: Question) -> Iterator[Reply]:
    said = {_intent(stock): topic.text for stock, topic in speaker.on_stock.items()}
    suspicion = said.get(Intent.SUSPICION, "")
    other = next(iter(question.others), "")
    view = speaker.answers.others.get(other)
    texts = said | {
        Intent.DENIAL: speaker.answers.denial,
        Intent.OPINION: view,
        Intent.THEIR_GUILT: suspicion if other in question.named(suspicion) else view,
    }
    return (Reply(text) for intent, text in texts.items() if text and intent in question.intents)


def _intent(stock: str) -> Intent:
    return Intent[stock.upper().replace("-", "_")]


def _from_lines(speaker: Speaker, question: Question) -> Iterator[Reply]:
    """For a suspect with no standing answers. The best comes last."""
    asks = question.intents
    alibi = whereabouts.alibi(speaker.lines, speaker.id, question.times)
    if alibi and asks & {Intent.DENIAL, Intent.WITNESS}:
        yield alibi
    for said in speaker.lines if question.is_general else ():
        words = {*reading(said.title).stems, *reading(said.card.text).stems}
        if {*question.named(said.title)} - {speaker.id}:
            answers = {Intent.SUSPICION, Intent.NOTICED}
        else:
            answers = {Intent.MOTIVE, Intent.VICTIM} if words & FEELINGS else set()
        if asks & answers or (Intent.MORE in asks and said.key not in speaker.record.evidence):
            yield Reply.of(said)

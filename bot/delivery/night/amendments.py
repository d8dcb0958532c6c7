"""Edits to messages that a move has made untrue, so that none invites what is over."""

from collections.abc import Iterator, Sequence

from bot.delivery.night.jobs import (
    HELLO,
    NUDGE,
    QUESTION,
    AmendPost,
    DirectMessage,
)
from bot.engine.night import events as e
from bot.render.night.lobby.joining import greeting
from bot.render.night.play.narration import nudge_over
from bot.render.night.play.questions import settled_question_post
from bot.render.night.scene import Scene


def slot_of(event: e.Event) -> str | None:
    """Where the event's post is remembered, if it waits for someone."""
    if isinstance(event, e.Asked) and event.put_to is not None:
        return f"{QUESTION}{event.number}"
    return NUDGE if isinstance(event, e.Nudged) else None


def amend_posts(was: Scene, scene: Scene, events: Sequence[e.Event]) -> Iterator[AmendPost]:
    before, now = was.table, scene.table
    nudged_anew = any(isinstance(event, e.Nudged) for event in events)
    if before.nudged and (nudged_anew or not now.nudged):
        yield AmendPost(night=scene.night, slot=NUDGE, page=nudge_over(before.nudged))
    for question in before.questions:
        is_settled = now.ending or question not in now.questions
        if is_settled and now.attendee(question.asker):  # Not for someone who has been erased.
            page = settled_question_post(scene, question)
            yield AmendPost(night=scene.night, slot=f"{QUESTION}{question.number}", page=page)


def amend_greeting(was: Scene, scene: Scene, player: int) -> Iterator[DirectMessage]:
    if (page := greeting(scene, player)) != greeting(was, player):
        yield DirectMessage(night=scene.night, user=player, slot=HELLO, page=page, only_amend=True)

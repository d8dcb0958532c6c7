"""What one player alone may see. Anything that is not listed here stays secret."""

from typing import NamedTuple

from bot.engine.night.events import Exhibit
from bot.engine.night.inquest.exhibits import exhibits
from bot.engine.night.play import ballots
from bot.engine.night.referee.leads import addressee
from bot.engine.night.state import AFTER_REVELATION, FLOOR_OPEN, IN_ROUND, TEAM, Game, Phase
from bot.engine.night.views.first_reading import first_paragraph, opening_of


class OwnStatement(NamedTuple):
    """A Statement on a card."""

    gist: str
    text: str
    shared: bool


class SuspectCard(NamedTuple):
    round: int
    star: bool
    statements: tuple[OwnStatement, ...]
    topic: str | None
    """None, like `secret`, on a card that has no Secret."""
    secret: str | None
    exposed: bool


class LeadNote(NamedTuple):
    text: str
    suspect: str | None
    """Whom a tap puts it to. None for a lead that names nobody."""
    put: bool


class TeamCard(NamedTuple):
    round: int
    opening: str
    leads: tuple[LeadNote, ...]


class LastCard(NamedTuple):
    guilty: bool | None
    """None for the Detective, whose closing card this is."""
    text: str


class QuestionToAnswer(NamedTuple):
    """A question that waits for this player's answer."""

    number: int
    asker: int
    text: str
    close: bool


class BallotPaper(NamedTuple):
    candidates: tuple[str, ...]
    choice: str | None
    unclear: bool
    open: bool
    exhibits: tuple[Exhibit, ...]
    """What may be offered as proof, which is nothing outside an Inquest."""
    proof: tuple[Exhibit, ...]
    rested: bool


class Hand(NamedTuple):
    player: int
    seat: str
    leads_team: bool
    background: str
    """The character card, or the Detective's briefing."""
    first_look: str
    """As much of that as is shown unasked, before play begins."""
    card: SuspectCard | TeamCard
    """The latest round's."""
    done: bool
    """Whether they have done what this phase asks."""
    to_answer: tuple[QuestionToAnswer, ...]
    last_card: LastCard | None
    ballot: BallotPaper | None


def hand_of(game: Game, player: int) -> Hand | None:
    """None for anyone who holds no seat."""
    seat = game.seating.get(player)
    if seat is None:
        return None
    if seat == TEAM:
        detective = game.case.detective
        background, last_card = detective.briefing, LastCard(None, detective.closing)
    else:
        suspect = game.case.suspect(seat)
        background = suspect.character
        last_card = LastCard(suspect.revelation.guilty, suspect.revelation.text)
    first_reading = seat != TEAM and game.round == 1 and game.phase not in FLOOR_OPEN
    abridged = first_reading and not opening_of(game.case).whole_character
    to_answer = tuple(
        QuestionToAnswer(q.number, q.asker, q.text, q.close)
        for q in game.pending
        if q.suspect == seat
    )
    return Hand(
        player=player,
        seat=seat,
        leads_team=seat == TEAM and player == game.lead,
        background=background,
        first_look=first_paragraph(background) if abridged else background,
        card=card_of(game, seat, game.round),
        done=player in game.done,
        to_answer=to_answer if game.phase in IN_ROUND else (),
        last_card=last_card if game.phase in AFTER_REVELATION else None,
        ballot=_ballot(game, player),
    )


def cards_so_far(game: Game, player: int) -> tuple[SuspectCard | TeamCard, ...]:
    seat = game.seating.get(player)
    if seat is None:
        return ()
    return tuple(card_of(game, seat, round) for round in range(1, game.round + 1))


def card_of(game: Game, seat: str, round: int) -> SuspectCard | TeamCard:
    if seat == TEAM:
        brief = game.case.detective.rounds[round - 1]
        put = {question.lead for question in game.questions if question.round == round}
        notes = (
            LeadNote(lead.text, addressee(game.case, lead.text), index in put)
            for index, lead in enumerate(brief.leads)
        )
        return TeamCard(round, brief.opening, tuple(notes))
    card, said = game.case.suspect(seat).rounds[round - 1], game.record[round - 1]
    return SuspectCard(
        round=round,
        star=card.star and not game.has_team,
        statements=tuple(
            OwnStatement(statement.gist, statement.text, (seat, index) in said)
            for index, statement in enumerate(card.statements)
        ),
        topic=card.secret.topic if card.secret else None,
        secret=card.secret.text if card.secret else None,
        exposed=(seat, None) in said,
    )


def _ballot(game: Game, player: int) -> BallotPaper | None:
    ballot = game.ballot(player)
    if ballot is None or player not in game.voters or game.phase is Phase.CLOSED:
        return None
    out = {each.key: each for each in exhibits(game.heard)} if game.is_inquest else {}
    return BallotPaper(
        candidates=ballots.candidates(game, player),
        choice=ballot.choice,
        unclear=len(ballot.latest) > 1,
        open=ballots.may_vote(game, player),
        exhibits=tuple(out.values()),
        proof=tuple(out[key] for key in ballot.proof),
        rested=ballot.rested,
    )

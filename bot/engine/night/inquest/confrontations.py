"""Putting something that is out against a suspect's Statement."""

from bot.engine.casebook.case import Confrontation, Statement
from bot.engine.casebook.record import Crack, Evidence, Record
from bot.engine.night.commands import Confront
from bot.engine.night.events import Cracked, Retorted
from bot.engine.night.inquest import pairs
from bot.engine.night.inquest.credit import Find, WrongPair
from bot.engine.night.inquest.exhibits import exhibit
from bot.engine.night.inquest.pairs import Confronted, Outcome
from bot.engine.night.phases import require_taken
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Game
from bot.engine.night.turn import GameTurn

WRONG_PAIRS_A_ROUND = 3


def is_offered(game: Game) -> bool:
    return game.is_inquest and game.case.can_confront


def tries_left(game: Game) -> int:
    return WRONG_PAIRS_A_ROUND - sum(pair.round == game.round for pair in game.wrong_pairs)


def require_may_confront(game: Game) -> None:
    """Every refusal that does not depend on the pair."""
    require(is_offered(game), Reason.NOT_YOUR_CARD)
    require(not game.paused or game.table_away, Reason.PAUSED)
    require_taken(game, Confront)
    require(tries_left(game), Reason.OUT_OF_TRIES)


def ruling(game: Game, move: Confront) -> Confronted:
    require_may_confront(game)
    story, card = map(game.heard.evidence.get, (move.story, move.card))
    if not (story and card and isinstance(story.card, Statement)):
        raise Refused(Reason.NOT_IN_THE_NOTEBOOK)
    # Authors list no reactions, so one that truly clashes would be called wrong.
    is_card = card is not story and not isinstance(card.card, Confrontation)
    require(is_card, Reason.NOT_IN_THE_NOTEBOOK)
    return pairs.confront(game.heard, story, card, wrong_so_far=len(game.wrong_pairs))


def confront(turn: GameTurn, move: Confront) -> None:
    game, record = turn.state, turn.state.heard
    ruled = ruling(game, move)
    story, card = record.evidence[move.story], record.evidence[move.card]
    if ruled.crack:
        crack(turn, move.player, ruled.crack, card if ruled.crack.story == story.key else story)
    elif ruled.outcome is Outcome.WRONG:
        tried = ({pair.story, pair.card} for pair in game.wrong_pairs)
        require({story.key, card.key} not in tried, Reason.PAIR_TRIED)
        wrong = WrongPair(move.player, game.round, story.key, card.key)
        turn.change(wrong_pairs=(*game.wrong_pairs, wrong))
        shown = exhibit(record, story), exhibit(record, card)
        turn.emit(Retorted(move.player, *shown, ruled.text, tries_left(turn.state)))


def crack(
    turn: GameTurn, player: int, made: Crack, card: Evidence | None, *, by_lead: bool = False
) -> None:
    """There is no `card` when a question did it."""
    game, record = turn.state, turn.state.heard
    story = record.evidence[made.story]
    assert isinstance(story.card, Statement)
    finds = (*game.finds, Find(player, story.key, is_lie=True, by_lead=by_lead))
    turn.change(cracks=(*game.cracks, made), finds=finds)
    turn.emit(
        Cracked(
            player,
            exhibit(record, story),
            exhibit(record, card) if card else None,
            story.card.confrontations[made.confrontation].text,
            caught=sum(find.is_lie and find.player == player for find in finds),
            broke_story=story.key in turn.state.heard.withdrawn.keys() - record.withdrawn.keys(),
        )
    )


def breakable(record: Record) -> list[tuple[Evidence, Evidence]]:
    """Each Statement that its speaker can be made to take back now, with a card that does it."""
    cards: dict[Evidence, Evidence] = {}
    for point in record.weak_points():
        if point.breaks_story and point.story.key not in record.withdrawn:
            cards.setdefault(point.story, point.card)
    return list(cards.items())

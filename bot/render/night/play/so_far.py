"""The reminder that a round begins with."""

from collections.abc import Iterator

from bot.engine.night.views.first_reading import Opening
from bot.engine.night.views.notebook import Notebook
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, into_pages
from bot.render.page import Embed, Page


def so_far(scene: Scene, book: Notebook, opening: Opening, round: int) -> Iterator[Page]:
    """Every gist of the round before, in cast order: choosing among them would be a hint."""
    lines = []
    for suspect in (chair.suspect.id for chair in scene.table.chairs):
        said = (s for s in book.testimony if (s.round, s.suspect) == (round - 1, suspect))
        broken = {s.headline for s in book.testimony if s.reaction and s.suspect == suspect}
        gists = " · ".join(
            "🔓 " * s.secret + "💥 " * (s.headline in broken) + s.headline
            for s in said
            if not s.reaction
        )
        lines.append(f"**{scene.seat(suspect)}:** {gists}")
    if clues := [s.clue.title for s in book.testimony if s.clue and s.round < round]:
        lines.append(f"🔎 **Clues out:** {' · '.join(clues)}")
    late = _rest_of_the_opening(scene, opening) if round == 2 else ()
    yield from into_pages([*late, Embed("So far", "\n\n".join(lines), NIGHT_COLOUR)])


def _rest_of_the_opening(scene: Scene, opening: Opening) -> Iterator[Embed]:
    """What did not fit before play and may be needed. A portrait can hold a habit that tells."""
    for card in opening.evidence_to_come:
        yield Embed(f"📜 From the scene: {card.title}", card.text, CLUE_COLOUR)
    if not opening.portraits:
        cast = (chair.suspect for chair in scene.table.chairs)
        portraits = "\n\n".join(f"**{scene.seat(each.id)}:** {each.text}" for each in cast)
        yield Embed("🖼️ The suspects", portraits, NIGHT_COLOUR)

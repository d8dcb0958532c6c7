"""Each player's rank, how they came by it, and a card that they can share."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine.night.events import Exhibit
from bot.engine.night.inquest.grading import MOST_PICKS
from bot.engine.night.inquest.ranks import MOST_STARS, MissedPoint, Rank, Report
from bot.render.night.inquest.exhibits import cite
from bot.render.night.lobby.case_labels import with_code
from bot.render.night.scene import CLUE_COLOUR, NIGHT_COLOUR, Scene, into_pages
from bot.render.page import Embed, Field, Page, fields
from bot.render.text import clip, count

HOW_TO_SHARE = "Copy this card and paste it anywhere. It spoils nothing."

_BY_STARS = (
    ("Traffic Warden", "The killer thanked you, and asked where to park."),
    ("Lucky Guesser", "The right name. The judge would love to hear why."),
    ("Constable", "The right name, and the start of a case."),
    ("Sergeant", "A solid arrest. A good lawyer may still enjoy it."),
    ("Inspector", "The jury will be home for lunch."),
    ("Master Detective", "The killer would like your autograph."),
)
_WRONG_BUT_SHARP = ("Red Herring Collector", "You had them all sweating, and took the wrong one.")
_NO_ACCUSATION = ("Innocent Bystander", "You were certainly there.")
_MOST_LISTED = 8


def rank_line(rank: Rank) -> str:
    return f"{_stars(rank.stars, MOST_STARS)} {_title(rank)[0]}"


def share_card(scene: Scene, rank: Rank) -> Page:
    """Plain text alone, as that is what a phone copies."""
    title = with_code(scene.table.case_id, scene.table.title)
    return Page(f"Alibi Inquest: {title}\n{rank_line(rank)}\n{_tally(scene, rank)}")


def rank_pages(scene: Scene, reports: Sequence[Report]) -> Iterator[Page]:
    heading = "## The ranks" if len(reports) > 1 else "## Your rank"
    yield from into_pages((_report(scene, report) for report in reports), heading)


def lies_missed(scene: Scene, pairs: Sequence[tuple[Exhibit, Exhibit]]) -> Iterator[Embed]:
    lines = [f"{cite(scene, story)}\n**But:** {cite(scene, card)}" for story, card in pairs]
    if lines:
        title = f"🧐 {count(len(lines), 'lie')} slipped past"
        yield Embed(title, clip("\n\n".join(lines), 4000), NIGHT_COLOUR)


def _report(scene: Scene, report: Report) -> Embed:
    rank = report.rank
    killer = "★ **Named the killer**" if rank.named_killer else "☆ **Did not name the killer**"
    paragraphs = [
        f"*{_title(rank)[1]}*",
        killer,
        _proof(scene, report),
        _questioning(scene, report),
    ]
    lists = (
        *_listed(scene, "💥 Lies caught", report.lies),
        *_listed(scene, "🔓 Secrets drawn out", report.secrets),
    )
    return Embed(
        author=scene.plain_name(rank.player),
        title=rank_line(rank),
        description=clip("\n\n".join(paragraphs), 3000),
        colour=CLUE_COLOUR,
        fields=lists,
        footer=_tally(scene, rank),
    )


def _proof(scene: Scene, report: Report) -> str:
    verdict = ("Not proved", "Proved in part", "Proved in full")[report.proof_stars]
    held = f": {len(report.held)} of {MOST_PICKS} picks hold" * report.rank.named_killer
    lines = [f"{_stars(report.proof_stars, 2)} **{verdict}**{held}"]
    lines += (f"✅ {cite(scene, entry)}" for entry in report.held)
    lines += (f"➖ {cite(scene, entry)}: another pick says as much" for entry in report.repeated)
    lines += (f"❌ {cite(scene, entry)}: it does not convict" for entry in report.thrown_out)
    if len(report.held) < MOST_PICKS:
        lines += (_missed(scene, point) for point in report.missed)
    return "\n".join(lines)


def _missed(scene: Scene, point: MissedPoint) -> str:
    example = f" See {cite(scene, point.example)}" if point.example else ""
    return f"**The {point.element}, which you left out:** {point.text}{example}"


def _questioning(scene: Scene, report: Report) -> str:
    done = f"Caught {count(report.finds, 'lie')}"
    if scene.table.confronting is None:
        done = f"Drew out {count(report.finds, 'Secret')} without a lead"
    to_go = [needed for needed in report.finds_needed if needed > report.finds]
    more = f" ({to_go[0]} would have earned a star more)" if to_go else ""
    return f"{_stars(2 - len(to_go), 2)} **{done}**{more}"


def _listed(scene: Scene, name: str, entries: Sequence[Exhibit]) -> tuple[Field, ...]:
    listed = list(Counter(entries).items())[:_MOST_LISTED]
    lines = [clip(cite(scene, entry), 100) + f" ×{times}" * (times > 1) for entry, times in listed]
    more = len(entries) - sum(times for _, times in listed)
    return fields(name, [*lines, *[f"and {more} more"] * bool(more)])


def _tally(scene: Scene, rank: Rank) -> str:
    secrets = f"🔓 {count(rank.secrets, 'Secret')}"
    if scene.table.confronting is None:
        return secrets
    wrong = count(rank.wrong_pairs, "wrong try", "wrong tries")
    return f"💥 {count(rank.lies, 'lie')} · 🙈 {wrong} · {secrets}"


def _stars(earned: int, of: int) -> str:
    return "★" * earned + "☆" * (of - earned)


def _title(rank: Rank) -> tuple[str, str]:
    if not rank.accused:
        return _NO_ACCUSATION
    return _WRONG_BUT_SHARP if rank.stars and not rank.named_killer else _BY_STARS[rank.stars]

"""How a case is described to someone who is choosing one."""

from collections.abc import Iterable

from bot.engine.casebook.fresh import codes
from bot.engine.casebook.fresh.cards import DIFFICULTY, MINUTES
from bot.engine.night.views.table import TableView
from bot.render.page import Field, Option
from bot.render.text import clip
from bot.services.night.views import CaseOnOffer

_MOST_OPTIONS = 25
_WARM_UP = "A warm-up, dealt by the bot."
_ANY_FRESH = CaseOnOffer(
    codes.FRESH, "A fresh case (a warm-up)", "Newly dealt by the bot.", False, MINUTES, DIFFICULTY
)


def with_code(case_id: str, title: str) -> str:
    """Fresh cases can share a title."""
    return title if codes.code_of(case_id) is None else f"{title} ({case_id})"


def about(table: TableView) -> list[Field]:
    lines = [_length_and_difficulty(table.minutes, table.difficulty).capitalize()]
    if codes.code_of(table.case_id) is not None:
        lines.append(f"{_WARM_UP} Its code, for another table, is `{table.case_id}`.")
    text = "\n".join(filter(None, lines))
    return [Field("The case", text)] if text else []


def labels(cases: Iterable[CaseOnOffer]) -> dict[str, str]:
    """For autocomplete, by what `/night start` is then given."""
    return {
        case.id: case.title + " (you have seen it)" * case.seen for case in _with_a_fresh_one(cases)
    }


def options(cases: Iterable[CaseOnOffer], table: TableView) -> tuple[Option, ...]:
    title = with_code(table.case_id, table.title)
    blurb = table.blurb if codes.code_of(table.case_id) is None else _WARM_UP
    now = CaseOnOffer(table.case_id, title, blurb, False, table.minutes, table.difficulty)
    others = (case for case in _with_a_fresh_one(cases) if case.id != now.id)
    return tuple(
        Option(case.id, clip(case.title, 100), clip(_summary(case), 100), chosen=case is now)
        for case in (now, *others)
    )[:_MOST_OPTIONS]


def typed_code(typed: str) -> dict[str, str]:
    code = codes.read_code(typed)
    if code is None or code not in codes.CODES:
        return {}
    return {codes.id_of(code): f"Fresh case {code} (a warm-up)"}


def _with_a_fresh_one(cases: Iterable[CaseOnOffer]) -> list[CaseOnOffer]:
    """First, as a long casebook is cut off."""
    return [_ANY_FRESH, *cases]


def _summary(case: CaseOnOffer) -> str:
    parts = (
        "Seen" * case.seen,
        _length_and_difficulty(case.minutes, case.difficulty).capitalize(),
        case.blurb,
    )
    return " · ".join(filter(None, parts))


def _length_and_difficulty(minutes: int | None, difficulty: str | None) -> str:
    return " · ".join(filter(None, (f"about {minutes} minutes" if minutes else "", difficulty)))

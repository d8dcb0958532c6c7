"""Deals a fresh case. The same seed, code and troupe always give the same one."""

from dataclasses import dataclass

from bot.engine.casebook import fairplay
from bot.engine.casebook.case import Case
from bot.engine.casebook.fresh.cards import Layout
from bot.engine.casebook.fresh.certificate import CertificateError, certify, evidence
from bot.engine.casebook.fresh.codes import CODES, id_of
from bot.engine.casebook.fresh.facts import PublicFacts
from bot.engine.casebook.fresh.props import dress
from bot.engine.casebook.fresh.troupe import Troupe
from bot.engine.daily.generation.rng import Rng


@dataclass(frozen=True)
class Deal:
    case: Case
    record: PublicFacts


def deal(seed: str, code: int, troupe: Troupe) -> Case:
    """A certified case with the id `fresh-<code>`. Consecutive codes take the plots in turn."""
    return deal_with_record(seed, code, troupe).case


def deal_with_record(seed: str, code: int, troupe: Troupe) -> Deal:
    if code not in CODES:
        raise ValueError(f"a code is a whole number from 0 to {CODES[-1]:,}")
    turn = Rng(f"{seed}/fresh").below(len(troupe.plots)) + code
    plot = troupe.plots[turn % len(troupe.plots)]
    rng = Rng(f"{seed}/fresh/{code}")
    killer = rng.pick([who for who, part in plot.parts.items() if part.guilty])
    layout = Layout(
        plot=dress(plot, troupe.members, killer, rng),
        members=troupe.members,
        inspector=rng.pick(troupe.detectives),
        killer=killer,
        left_out=rng.pick([who for who in plot.parts if who != killer]),
    )
    record = layout.record()
    certify(record, killer)
    case = layout.case(id_of(code), evidence(record))
    if problems := fairplay.check(case):
        raise CertificateError(f"{plot.title}: {problems[0].where}: {problems[0].cause}")
    return Deal(case, record)

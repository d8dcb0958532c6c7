"""Deals a fresh case. The same seed, code and troupe always give the same one."""

from dataclasses import dataclass

from bot.engine.casebook import fairplay
from bot.engine.casebook.case import Case
from bot.engine.casebook.fresh import alibis, suspicions
from bot.engine.casebook.fresh.cards import SCENE, lay_out
from bot.engine.casebook.fresh.certificate import CertificateError, certify
from bot.engine.casebook.fresh.codes import CODES, id_of
from bot.engine.casebook.fresh.evening import HOURS, draw_evening
from bot.engine.casebook.fresh.facts import PublicFacts
from bot.engine.casebook.fresh.plots import PLOTS
from bot.engine.casebook.fresh.script import EVERYONE, Script
from bot.engine.casebook.fresh.troupe import Member, Troupe
from bot.engine.casebook.fresh.wording import Rota
from bot.engine.daily.generation.rng import Rng

_MOST_STATEMENTS = 3
"""On one card."""


@dataclass(frozen=True)
class Deal:
    case: Case
    plot: str
    record: PublicFacts


def deal(seed: str, code: int, troupe: Troupe) -> Case:
    """A certified case with the id `fresh-<code>`. Neighbouring codes are the least alike."""
    return deal_with_record(seed, code, troupe).case


def deal_with_record(seed: str, code: int, troupe: Troupe) -> Deal:
    if code not in CODES:
        raise ValueError(f"a code is a whole number from 0 to {CODES[-1]:,}")
    rng = Rng(f"{seed}/fresh/{code}")
    while _crowded(dealt := _draft(f"{seed}/fresh", code, troupe, rng)):
        pass
    certify(dealt.record, dealt.case.killer.id)
    if problems := fairplay.check(dealt.case):
        raise CertificateError(f"{problems[0].where}: {problems[0].cause}")
    return dealt


def _crowded(dealt: Deal) -> bool:
    cards = (card for suspect in dealt.case.suspects for card in suspect.rounds)
    return any(len(card.statements) > _MOST_STATEMENTS for card in cards)


def _draft(seed: str, code: int, troupe: Troupe, rng: Rng) -> Deal:
    # The scenery goes round by the code. Who did it, and how it shows, is left to `rng`.
    rota = Rota(seed, code)
    kind, setting = rota.next("plot", list(PLOTS)), rota.next("setting", troupe.settings)
    occasion = Rota(seed, code // len(troupe.settings)).next(setting.name, setting.occasions)
    dressing = Rota(seed, code // len(PLOTS)).next(kind, troupe.plots[kind])
    season, cast = _cast(seed, code, troupe)
    plot = PLOTS[kind]
    evening = draw_evening(rng, cast, setting.rooms, rng.pick(plot.shapes), rng.pick(plot.hours))
    script = Script(rng, troupe, setting, occasion, dressing, evening, rota, Rota(seed, season))

    suspects = suspicions.tell_lies(script)
    # Before any line whose speaker is free, so that those go to whoever has less to say.
    vouched = alibis.vouch_for_all(script)
    suspicions.air_motives(script, suspects)
    suspicions.expose_lies(script, suspects)
    doctor = alibis.examine(script)
    proof = plot.deal(script, doctor, vouched)
    suspicions.confess_falsely(script)
    suspicions.pry(script, suspects)
    suspicions.trade_digs(script)
    suspicions.fill_silences(script, suspects)

    inspector = rota.next("detective", troupe.detectives)
    case = lay_out(id_of(code), script, suspects, proof, doctor, inspector)
    record = PublicFacts(
        suspects=tuple(suspect.id for suspect in case.suspects),
        rooms=(SCENE, *(room.id for room in setting.rooms)),
        scene=SCENE,
        hours=HOURS,
        left_out=case.left_out,
        told=tuple(script.told),
    )
    return Deal(case, kind, record)


def _cast(seed: str, code: int, troupe: Troupe) -> tuple[int, list[Member]]:
    """A season is a run of codes in which nobody appears twice. Each changes everyone's lines."""
    size = len(EVERYONE)
    season, place = divmod(code, len(troupe.members) // size)
    members = Rng(f"{seed}/cast/{season}").shuffled(troupe.members)
    return season, members[place * size : (place + 1) * size]

"""Cat is the killer. The first three Clues show her motive, means and opportunity."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Phase
from bot.engine.night.views.results import results_of
from bot.engine.night.views.table import final_report
from tests.casebook.inquest_case import INQUEST
from tests.night.engine_table import SAMPLE, EngineTable

PROOF = ("clue.0", "clue.1", "clue.2")


def at_the_vote(players, case=INQUEST):
    return EngineTable(players, case=case).begin().move_on_to(Phase.VOTING)


def rest(table, player, suspect, *keys):
    table.do(c.Accuse(player, suspect), *(c.OfferProof(player, key) for key in keys))
    table.do(c.RestCase(player))


def reports(table):
    end = final_report(table.move_on_to(Phase.SOLVED).game)
    return {report.rank.player: report for report in end.reports}


def test_each_player_accuses_and_is_graded_for_themselves():
    table = EngineTable(3, case=INQUEST).begin().move_on_to(Phase.LAST_CALL)
    table.do(c.Confront(1, "bob.1.0", "ann.1.0"), c.PutLead(2, 1, 0))
    table.move_on_to(Phase.VOTING)
    rest(table, 1, "cat", *PROOF)
    rest(table, 2, "cat", "clue.0", "eve.1.0")
    rest(table, 3, "bob", *PROOF)
    assert table.game.phase is Phase.COUNTING
    first, second, third = reports(table).values()
    assert [each.rank.stars for each in (first, second, third)] == [5, 1, 0]
    assert [lie.key for lie in first.lies] == ["bob.1.0"] and not first.missed
    assert [entry.key for entry in second.secrets] == ["ann.1.secret"]
    assert [entry.key for entry in second.thrown_out] == ["eve.1.0"]
    missed = {point.element: point.example.key for point in second.missed}
    assert missed == {"means": "clue.1", "opportunity": "clue.2"}
    assert [result.caught for result in results_of(table.game)] == [True, True, False]


def test_one_right_accusation_catches_the_killer_and_no_vote_is_no_win():
    table = at_the_vote(3)
    rest(table, 1, "bob")
    table.do(c.Accuse(2, "cat"), c.OfferProof(2, "clue.0"))
    table.do(c.WasActive(3, spoke=True))
    table.wait(minutes=14)
    assert table.view.waiting_for == (2, 3)
    table.wait(minutes=4)
    end = final_report(table.game)
    assert end.verdict.winners == (2,) and end.verdict.outcome.name == "CAUGHT"
    assert [(r.rank.stars, r.rank.accused) for r in end.reports] == [(1, 1), (0, 1), (0, 0)]
    assert end.lies_missed == ()  # One story was retold, and the other has only a detail wrong.


def test_breaking_all_that_could_be_broken_earns_both_stars():
    table = EngineTable(1, case=INQUEST).begin().move_on_to(Phase.LAST_CALL)
    table.do(c.Confront(1, "bob.1.0", "ann.1.0"))
    report = reports(table)[1]
    assert (report.finds, report.finds_needed) == (1, (1, 1))


def test_a_lone_player_is_not_hurried_over_their_evidence():
    table = at_the_vote(1)
    table.do(c.Accuse(1, "cat"))
    table.wait(days=2)
    rest(table, 1, "cat", *PROOF)
    assert reports(table)[1].rank.stars == 3


def test_proof_follows_an_accusation_and_is_three_entries_that_are_out():
    table = at_the_vote(2)
    assert table.refusal(c.OfferProof(1, "clue.0")) is Reason.ACCUSE_FIRST
    assert table.refusal(c.RestCase(1)) is Reason.ACCUSE_FIRST
    rest(table, 1, "cat", *PROOF, "clue.0")
    assert table.refusal(c.OfferProof(1, "clue.3")) is Reason.ENOUGH_PROOF
    table.do(c.TakeBackProof(1, "clue.1"))
    assert table.refusal(c.OfferProof(1, "bob.1.secret")) is Reason.NOT_IN_THE_NOTEBOOK
    assert [entry.key for entry in table.hand(1).ballot.proof] == ["clue.0", "clue.2"]
    assert table.view.waiting_for == (1, 2)


def test_an_accusation_stays_with_a_lead_who_leaves():
    table = at_the_vote(2)
    rest(table, 1, "cat", "clue.0")
    table.do(c.Leave(1))
    assert table.hand(2).ballot.choice is None
    assert {player: report.rank.stars for player, report in reports(table).items()} == {1: 1, 2: 0}


@pytest.mark.parametrize(("by_lead", "stars"), [(True, 0), (False, 2)])
def test_with_no_lies_to_catch_secrets_found_without_a_lead_earn_the_star(by_lead, stars):
    table = EngineTable(1, case=SAMPLE).begin().move_on_to(Phase.TALK)
    for lead, suspect in enumerate(("ann", "bob", "cat", "dev")):
        table.do(c.PutLead(1, 1, lead) if by_lead else c.Ask(1, suspect, "What about the kite?"))
    rank = reports(table)[1].rank
    assert (rank.secrets, rank.stars) == (4, stars)


def test_a_larger_table_offers_no_proof():
    table = at_the_vote(6)
    table.do(c.Accuse(6, "cat"))
    assert table.refusal(c.OfferProof(6, "clue.0")) is Reason.NOT_YOUR_CARD
    assert not table.hand(6).ballot.exhibits and not reports(table)

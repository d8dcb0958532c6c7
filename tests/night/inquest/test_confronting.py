"""Bob says that he never left the hall. Ann saw him upstairs."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.inquest.exhibits import exhibits
from bot.engine.night.inquest.ranks import reports
from bot.engine.night.play.questions import suggested
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Phase
from bot.engine.night.views.notebook import notebook
from bot.render.night.inquest.confronting import cards_page, crack_post, stories_page
from bot.render.night.inquest.ranks import rank_pages
from bot.render.night.scene import Scene
from bot.render.page import Select
from tests.casebook.inquest_case import CRACK, INQUEST, SMALL_CRACK, inquest_files
from tests.casebook.sample import CAST, sample_case
from tests.night.engine_table import SAMPLE, EngineTable, of_kind

HALL, SEEN = "bob.1.0", "ann.1.0"


def all_heard(players=2, case=INQUEST, round=1):
    table = EngineTable(players, case=case).begin().move_on_to(Phase.TALK, round)
    table.do(c.HearEveryone(1, round))
    return table


def test_a_suspect_or_a_whole_round_is_heard_in_one_move():
    table = EngineTable(1, case=INQUEST).begin().move_on_to(Phase.TALK)
    assert len(table.do(c.CallOn(1, 1, "bob"))) == 2
    assert table.view.confronting.can_break is None
    assert len(table.do(c.HearEveryone(1, 1))) == 8
    assert table.view.confronting == (0, 3, True)
    assert table.refusal(c.HearEveryone(1, 1)) is Reason.NOTHING_MORE_TO_SAY


@pytest.mark.parametrize("pair", [(HALL, SEEN), (SEEN, HALL)])
def test_a_right_pair_cracks_the_liar_for_whoever_found_it(pair):
    table = all_heard()
    (cracked,) = table.do(c.Confront(2, *pair))
    assert (cracked.player, cracked.reaction, cracked.caught) == (2, CRACK, 1)
    assert (cracked.story.key, cracked.card.key) == (HALL, SEEN)
    assert table.view.confronting == (1, 3, False)
    assert [said.text for said in notebook(table.game).testimony if said.reaction] == [CRACK]


def test_a_pair_that_is_owned_up_to_costs_and_earns_nothing():
    table = all_heard()
    table.do(c.Confront(2, HALL, SEEN))
    assert not table.do(c.Confront(1, HALL, SEEN), c.Confront(1, HALL, "eve.1.0"))
    assert table.view.confronting == (1, 3, False)
    assert [find.player for find in table.game.finds] == [2]


def test_the_team_shares_three_wrong_pairs_a_round_and_a_repeat_is_free():
    table = all_heard()
    (retorted,) = table.do(c.Confront(1, "cat.1.0", "dev.1.0"))
    assert (retorted.retort, retorted.tries_left) == ("Retort of cat.", 2)
    assert table.refusal(c.Confront(2, "dev.1.0", "cat.1.0")) is Reason.PAIR_TRIED
    table.do(c.Confront(2, "cat.1.0", "intro.0"), c.Confront(2, "cat.1.0", "intro.1"))
    assert table.refusal(c.Confront(1, HALL, SEEN)) is Reason.OUT_OF_TRIES
    table.do(c.Forget(2))
    assert table.view.confronting.tries_left == 0
    table.move_on_to(Phase.TALK, round=2).do(c.HearEveryone(1, 2))
    assert table.do(c.Confront(1, "bob.1.1", "clue.0"))[0].reaction == SMALL_CRACK


@pytest.mark.parametrize(
    "pair",
    [
        ("bob.1.1", "clue.0"),
        ("bob.2.0", SEEN),
        (SEEN, "bob.1.secret"),
        (SEEN, SEEN),
        ("intro.0", SEEN),
        (SEEN, f"{HALL}.0"),
        ("", "nonsense"),
    ],
)
def test_only_a_statement_and_another_card_that_are_out_make_a_pair(pair):
    table = all_heard()
    table.do(c.Confront(1, HALL, SEEN))
    assert table.refusal(c.Confront(1, *pair)) is Reason.NOT_IN_THE_NOTEBOOK


@pytest.mark.parametrize(("players", "case"), [(1, SAMPLE), (6, INQUEST)])
def test_older_cases_and_larger_tables_have_no_confronting(players, case):
    table = EngineTable(players, case=case).begin().move_on_to(Phase.LAST_CALL)
    assert table.view.confronting is None
    assert table.refusal(c.Confront(players, HALL, SEEN)) is Reason.NOT_YOUR_CARD


def test_every_card_of_the_fullest_case_is_within_four_taps():
    files = inquest_files()
    for who in CAST:
        for card in files[f"suspects/{who}"]["rounds"]:
            card["statements"] += [{"gist": "More", "text": "More."}] * 2
    table = all_heard(case=sample_case(files), round=5)
    for lead in range(5):
        table.do(c.PutLead(1, 5, lead))
    scene, out = Scene(1, "", 1, 1, table.view), exhibits(table.game.heard)

    def offered(*pages):
        menus = [row for page in pages for row in page.rows if isinstance(row, Select)]
        assert all(len(page.rows) <= 5 for page in pages)
        assert all(len(menu.options) <= 25 for menu in menus)
        return {option.value for menu in menus for option in menu.options}

    assert len(offered(stories_page(scene, out))) == 100
    story = next(entry for entry in out if entry.key == SEEN)
    after_one_more_tap = offered(*(cards_page(scene, out, story, page) for page in (0, 1)))
    assert after_one_more_tap == {entry.key for entry in out} - {SEEN}


def test_only_a_suspect_who_takes_the_story_back_is_said_to_crack():
    table = all_heard(round=2)
    events = table.do(c.Confront(1, "bob.1.1", "clue.0"), c.Confront(1, HALL, SEEN))
    scene = Scene(1, "", 1, 1, table.view)
    headings = [crack_post(scene, cracked).content for cracked in events]
    assert headings == ["## 💥 Bob gives ground!", "## 💥 Bob cracks!"]


def test_the_table_is_told_that_nothing_is_left_only_when_nobody_would_give_ground():
    table = all_heard(round=2)
    table.do(c.Confront(1, HALL, SEEN))
    assert table.view.confronting.can_break is None
    table.do(c.Confront(1, "bob.1.1", "clue.0"))
    assert table.view.confronting.can_break is False


def test_a_statement_that_was_caught_twice_is_listed_once():
    files = inquest_files()
    hall = files["suspects/bob"]["rounds"][0]["statements"][0]
    hall["confrontations"].append({"with": ["c1"], "reaction": "And I took the can."})
    table = all_heard(1, sample_case(files), round=2)
    table.do(c.Confront(1, HALL, "clue.0"), c.Confront(1, HALL, SEEN))
    table.move_on_to(Phase.SOLVED)
    (page,) = rank_pages(Scene(1, "", 1, 1, table.view), reports(table.game))
    assert page.embeds[0].fields[0].value == "🎩 Bob, “I never left the hall” ×2"


def test_a_question_that_points_out_the_lie_gets_the_credit_too():
    events = all_heard().do(c.Ask(2, "bob", "Ann saw you upstairs on the landing, not in the hall"))
    (cracked,) = of_kind(e.Cracked, events)
    assert (cracked.player, cracked.card, cracked.reaction) == (2, None, CRACK)


def test_suggestions_follow_what_is_out_and_catch_nobody():
    about_the_can = "What about the Clue “The oil can”?"
    assert about_the_can not in suggested(all_heard().game, "bob")
    table = all_heard(round=2)
    assert suggested(table.game, "bob", "oil") == [about_the_can]
    assert table.do(c.Ask(1, "bob", about_the_can))[-1] == e.Replied(1, "bob", "exhibit.")
    assert not suggested(table.game, "eve", "oil"), "she would only deflect it"
    assert not suggested(EngineTable(5, case=INQUEST).begin().game, "bob")

from typing import get_args

import pytest

from bot.engine.casebook import fairplay
from bot.engine.casebook.case import Stock
from bot.engine.casebook.record import Line, Record
from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.referee.ruling import rule
from bot.engine.night.referee.suggestions import suggestions
from bot.engine.night.state import Phase
from tests.casebook.inquest_case import CRACK, INQUEST, SMALL_CRACK, WHY, inquest_files
from tests.casebook.sample import sample_case, write_case
from tests.night.engine_table import EngineTable, of_kind

OLD_STORY, NEW_STORY = (INQUEST.suspect("bob").rounds[n].statements[0].text for n in (0, 2))


def said(question, round=1, case=INQUEST, **table):
    answer = rule(Record.of_statements(case, round), "bob", question, **table).answer
    return answer and answer.text


def inquest(round):
    return EngineTable(1, case=INQUEST).begin().move_on_to(Phase.TALK, round)


def test_the_case_is_fair():
    assert fairplay.check(INQUEST) == []


@pytest.mark.parametrize(
    ("round", "question", "expected"),
    [
        (1, "did u kill him", "denial."),
        (1, "Bob, did you shoot Victor with the revolver?", "denial."),
        (1, "Are you the murderer?", "denial."),
        (1, "Why did you push him?", "denial."),
        (1, "How did you get on with Victor Plum?", "victim."),
        (1, "did you like him", "victim."),
        (1, "what do you stand to gain?", "motive."),
        (1, "who do you think killed him", "suspicion."),
        (1, "what do you think of Cat", "cat."),
        (1, "Could Cat have done it?", "cat."),
        (1, "how bad was the storm", "storm."),
        (1, "why did you come?", "storm."),
        (1, "who dented the spout", None),
        (2, "what about the oil can's spout", "exhibit."),
        (2, "who dented the spout", None),
        (2, "how bad was the storm", "later."),
        (2, "did you have a motive", "later."),
        (3, "how was the weather?", "weather."),
        (1, "whose seine was it", OLD_STORY),
        (1, "do you like jazz", None),
    ],
)
def test_a_suspect_has_something_to_say(round, question, expected):
    assert said(question, round) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("where were you at 23:35", NEW_STORY),
        ("where were you?", NEW_STORY),
        ("did you ever leave the hall", NEW_STORY),
        ("what were you mending", None),
        ("why did you lie?", WHY),
        ("what are you hiding?", WHY),
        ("you said you sat by the fire with Dev", WHY),
    ],
)
def test_a_withdrawn_story_is_never_an_answer(question, expected):
    assert said(question, 3) == expected


def with_topics(*topics):
    files = inquest_files()
    files["suspects/bob"]["answers"]["topics"] += topics
    return sample_case(files)


def test_a_topic_is_not_drawn_by_a_question_about_something_or_somebody_else():
    case = with_topics({"after": "c1", "terms": ["fingers"], "text": "fingers."})
    assert said("what about the oil can?", 2, case) == "exhibit."
    assert said("what is on your fingers?", 2, case) == "fingers."
    assert said("what is on Eve's fingers?", 2, case) is None


def test_a_reply_to_a_card_waits_for_it_and_a_later_one_replaces_it():
    case = with_topics({"about": "c1", "after": "c7", "text": "second thoughts."})
    replies = [said("what about the oil can?", round, case) for round in (1, 2, 5)]
    assert replies[1:] == ["exhibit.", "second thoughts."] and replies[0] not in replies[1:]


def test_a_follow_up_on_their_own_story_lasts_as_long_as_the_story():
    case = with_topics({"about": "hall", "asks": ["witness"], "text": "Dev saw me mending it."})
    for question in ("what were you mending?", "can anyone confirm you were there?"):
        assert said(question, 1, case) == "Dev saw me mending it."
        assert said(question, 3, case) != "Dev saw me mending it."


def test_a_reaction_can_outdate_one_topic_and_open_another():
    files = inquest_files()
    bob = files["suspects/bob"]
    bob["rounds"][0]["statements"][1]["confrontations"][0]["id"] = "own-oil"
    bob["answers"]["topics"] += [
        {"terms": ["paraffin"], "after": "own-oil", "text": "I buy it by the gallon."},
        {"terms": ["paraffin"], "until": ["own-oil"], "text": "I own none."},
    ]
    case = sample_case(files)
    assert fairplay.check(case) == []
    table = EngineTable(1, case=case).begin().move_on_to(Phase.TALK, 2)
    ask = c.Ask(1, "bob", "Whose paraffin?")
    events = table.do(c.HearEveryone(1, 2), ask, c.Confront(1, "bob.1.1", "clue.0"), ask)
    replies = [reply.text for reply in of_kind(e.Replied, events)]
    assert replies == ["I own none.", "I buy it by the gallon."]


def test_a_topic_is_found_by_its_own_words_as_well_as_its_terms():
    case = with_topics({"terms": ["ferry"], "text": "I was seasick on the crossing."})
    assert said("Were you seasick?", 1, case) == "I was seasick on the crossing."


def test_the_small_words_of_a_question_choose_between_replies():
    who, when = "I never saw who lit the beacon.", "I cannot say when the beacon was lit."
    case = with_topics(*({"terms": ["beacon"], "text": text} for text in (who, when)))
    assert [said(f"{word} lit the beacon?", 1, case) for word in ("who", "when")] == [who, when]


@pytest.mark.parametrize(
    ("question", "term", "text"),
    [
        ("Where were you on Wednesday?", "Wednesday", "On Wednesday I was in town."),
        ("Where were you during the interval?", "interval", "I spent the interval at the bar."),
        ("How did you gain two kilos?", "kilos", "The two kilos are pie."),
    ],
)
def test_a_topic_that_fits_is_given_before_a_stock_answer(question, term, text):
    assert said(question, 1, with_topics({"terms": [term], "text": text})) == text


def test_a_topic_that_a_later_one_has_replaced_is_not_found_by_its_terms():
    alone = {"asks": ["witness"], "terms": ["solitude"], "text": "I was alone."}
    case = with_topics(alone, {"asks": ["witness"], "after": "c1", "text": "Eve was there."})
    assert [said("why the solitude?", round, case) for round in (1, 2)] == ["I was alone.", None]


def test_a_statement_still_answers_what_its_follow_up_does_not():
    case = with_topics({"about": "hall", "text": "I sat there all evening."})
    assert said("what net were you mending?", 1, case) == OLD_STORY


def test_once_an_alibi_has_cracked_neither_the_crack_nor_another_hour_stands_in_for_it():
    case = with_topics({"asks": ["evening"], "text": "I had tea at four."})
    table = EngineTable(1, case=case).begin().move_on_to(Phase.TALK, 1)
    table.do(c.HearEveryone(1, 1), c.Confront(1, "bob.1.0", "ann.1.0"))
    assert of_kind(e.TurnedDown, table.do(c.Ask(1, "bob", "So where were you at 11pm?")))


def test_asked_where_they_really_were_they_give_their_follow_up_to_the_crack():
    files = inquest_files()
    bob = files["suspects/bob"]
    bob["rounds"][0]["statements"][0]["confrontations"][0]["id"] = "went-up"
    bob["answers"]["topics"].append({"about": "went-up", "text": "Upstairs. The rest can wait."})
    table = EngineTable(1, case=sample_case(files)).begin().move_on_to(Phase.TALK, 1)
    table.do(c.HearEveryone(1, 1), c.Confront(1, "bob.1.0", "ann.1.0"))
    reply = table.do(c.Ask(1, "bob", "So where were you really?"))[-1]
    assert reply == e.Replied(1, "bob", "Upstairs. The rest can wait.")


def test_a_reply_to_a_lead_does_not_keep_back_its_secret():
    files = inquest_files()
    files["suspects/ann"]["rounds"][0]["statements"][1]["id"] = "lead"
    files["suspects/bob"]["answers"]["topics"] += [{"about": "lead", "text": "I graze knuckles."}]
    record = Record.of_statements(sample_case(files), 1)
    assert rule(record, "bob", "how did you graze your knuckles").match


@pytest.mark.parametrize(
    ("question", "stock"),
    [
        ("can anyone vouch for you in the hall", "witness"),
        ("were you alone?", "witness"),
        ("did u see anyone", "noticed"),
        ("Did you see Eve?", "noticed"),
        ("did anyone cross the bridge", "noticed"),
        ("when did you last see Mr Plum", "last-seen"),
        ("what did you do before that?", "evening"),
        ("where were you at 16:20", "evening"),
        ("what are you hiding", "hiding"),
        ("did you have a reason to want him dead", "motive"),
        ("did you argue with Victor tonight?", "victim"),
        ("who do you suspect", "suspicion"),
    ],
)
def test_a_topic_answers_the_stock_question_that_it_names(question, stock):
    case = with_topics(*({"asks": [each], "text": each} for each in get_args(get_args(Stock)[0])))
    assert said(question, 1, case) == stock


@pytest.mark.parametrize(
    "question",
    [
        "did you kill the plants?",
        "how do you know the killer wore gloves",
        "do you feel guilty about the bread",
        "why would everybody confess",
        "who would want to kill you?",
        "where was the note found",
        "what are you hiding under that shawl?",
        "nobody will put you away. Was it white?",
        "is Eve lying about the circus?",
    ],
)
def test_a_question_is_not_taken_for_a_stock_one_by_a_word(question):
    assert said(question, 3) is None


def test_of_two_topics_that_have_the_whole_question_the_newer_is_given():
    newer, older = ({"after": c, "terms": ["gloves"], "text": f"{c}."} for c in ("c1", "seen"))
    assert said("whose gloves?", 2, with_topics(newer, older)) == "c1."


def test_a_confession_comes_before_an_older_topic():
    case = with_topics({"terms": ["attic"], "text": "I will not discuss it."})
    assert said("what about the attic at half past eleven?", 3, case) == NEW_STORY


def test_what_they_have_just_admitted_is_not_refused():
    files = inquest_files()
    hall = files["suspects/bob"]["rounds"][0]["statements"][0]
    hall["confrontations"][0]["reaction"] = "Very well, I stood by the wall."
    table = EngineTable(1, case=sample_case(files)).begin().move_on_to(Phase.TALK, 2)
    table.do(c.Confront(1, "bob.1.0", "ann.1.0"))
    (reply,) = of_kind(e.Replied, table.do(c.Ask(1, "bob", "Why that wall?")))
    assert "the wall" in reply.text


def test_a_secret_that_is_out_is_never_refused():
    first, second = Record.of_statements(INQUEST, 2).lines
    record = Record(INQUEST, [[*first, Line("bob", None)], second])
    ruling = rule(record, "bob", "Was the kite expensive, purple and Chinese?", inquest=True)
    assert ruling.answer.said.key == "bob.1.secret"


def test_why_is_said_only_once_the_story_is_withdrawn():
    assert said("why did you lie?", 2) is None
    *earlier, _ = Record.of_statements(INQUEST, 3).lines
    assert rule(Record(INQUEST, [*earlier, []]), "bob", "why did you lie?").answer.text == NEW_STORY


def test_in_an_older_format_a_story_is_withdrawn_when_its_claims_change():
    files = inquest_files()
    files["case"]["format"] = 2
    del files["suspects/bob"]["rounds"][2]["statements"][0]["withdraws"]
    older = sample_case(files)
    assert [said("what were you mending", round, older) for round in (2, 3)] == [OLD_STORY, None]


def test_pointing_out_a_contradiction_breaks_the_story_in_an_inquest_only():
    question = "You said you never left the hall, but Ann saw you on the landing"
    assert said(question) == OLD_STORY
    table = inquest(2)
    assert table.do(c.Ask(1, "bob", question))[-1].reaction == CRACK
    assert table.do(c.Ask(1, "bob", "Why did you lie?"))[-1].text == WHY
    assert of_kind(e.TurnedDown, table.do(c.Ask(1, "bob", "What were you mending?")))


def test_two_of_their_own_statements_clash_only_when_the_question_has_both():
    files = inquest_files()
    hall, revolver = files["suspects/bob"]["rounds"][0]["statements"]
    hall["confrontations"][0]["with"].append(revolver.setdefault("id", "revolver"))
    record = Record.of_statements(sample_case(files), 1)
    quoted = "You said that she oiled a revolver"
    answers = (
        rule(record, "bob", quoted + end, inquest=True).answer
        for end in ("?", " as you sat mending a net?")
    )
    assert [bool(answer.crack) for answer in answers] == [False, True]


def test_a_suspect_left_to_the_bot_gives_standing_answers_at_a_larger_table():
    files = inquest_files()
    files["case"]["left_out"] = "bob"
    table = EngineTable(4, case=sample_case(files)).begin().move_on_to(Phase.TALK, 2)
    assert of_kind(e.Replied, table.do(c.Ask(1, "bob", "Did you do it?"))) == [
        e.Replied(1, "bob", "denial.")
    ]
    assert of_kind(e.TurnedDown, table.do(c.Ask(1, "bob", "Who flew the kite?")))


def test_in_an_inquest_a_sure_match_draws_an_earlier_secret_once():
    table = inquest(2)
    (drawn,) = of_kind(e.Testified, table.do(c.Ask(1, "bob", "Who flew the kite?")))
    assert (drawn.testimony.round, drawn.testimony.secret) == (1, True)
    assert Line("bob", None) in table.game.record[0] and not table.game.exposed("bob")
    assert of_kind(e.Answered, table.do(c.Ask(1, "bob", "Who flew the kite?")))[0].again


def test_asked_for_a_secret_too_early_they_say_when_to_ask_again():
    files = inquest_files()
    first, _, third, *_ = files["suspects/bob"]["rounds"]
    third["secret"] = first.pop("secret")
    table = EngineTable(1, case=sample_case(files)).begin().move_on_to(Phase.TALK, 1)
    events = table.do(c.Ask(1, "bob", "Who flew the kite?"))
    assert of_kind(e.PutOff, events) == [e.PutOff("bob", 3)]
    assert not of_kind(e.Testified, events)
    assert not of_kind(e.PutOff, table.do(c.Ask(1, "bob", "Do you like jazz?")))


def test_a_statement_is_never_repeated_without_what_was_conceded_of_it():
    table = inquest(2)
    table.do(c.HearEveryone(1, 2))
    assert not table.do(c.Confront(1, "bob.1.1", "clue.0"))[-1].broke_story
    assert table.do(c.Confront(1, "bob.1.0", "ann.1.0"))[-1].broke_story
    (answered,) = of_kind(e.Answered, table.do(c.Ask(1, "bob", "Who had a revolver?")))
    assert answered.conceded == (SMALL_CRACK,)


def test_a_lead_with_no_secret_gets_its_answer():
    assert of_kind(e.Replied, inquest(3).do(c.PutLead(1, 3, 1))) == [
        e.Replied(1, "bob", "weather.")
    ]


def test_a_deflection_claims_no_ignorance():
    table = inquest(1)
    events = table.do(*[c.Ask(1, "bob", "Do you like jazz?")] * 3)
    assert {event.deflection for event in of_kind(e.TurnedDown, events)} == {
        "I would rather not say."
    }


def test_suggestions_are_of_what_is_out():
    first, third = (suggestions(Record.of_statements(INQUEST, n), "bob") for n in (1, 3))
    assert first[0] == "Did you kill Victor Plum?"
    assert "Where were you at 23:40?" in first and "Where were you at 22:01?" not in first
    assert not [question for question in first if "Clue" in question or "story" in question]
    assert third[0] == "Why did you change your story?"
    assert suggestions(Record.of_statements(INQUEST, 2), "bob", "OIL ca") == [
        "What about the Clue “The oil can”?"
    ]


def test_suggestions_do_not_depend_on_a_secret():
    files = inquest_files()
    for card in files["suspects/bob"]["rounds"]:
        card.pop("secret", None)
    records = (Record.of_statements(case, 5) for case in (INQUEST, sample_case(files)))
    with_secrets, without = (suggestions(record, "bob") for record in records)
    assert with_secrets == without


def test_the_authors_commands_show_standing_answers_and_reactions(case_command, tmp_path):
    folder = write_case(tmp_path / "inquest", inquest_files())
    assert case_command("ask", folder, "bob", 1, "did you do it").out.split()[0] == "Answer:"
    printed = case_command("transcript", folder, "--answers").out
    assert all(text in printed for text in ("denial.", "cat.", "storm.", CRACK, WHY))
    waiting = ("exhibit.", "later.", "I never left the hall", OLD_STORY, "Private revelation")
    assert not any(text in printed for text in waiting)

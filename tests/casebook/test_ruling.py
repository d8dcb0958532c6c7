import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.casebook.record import Line, Record
from bot.engine.night.referee.leads import addressee
from bot.engine.night.referee.matching import Match
from bot.engine.night.referee.ruling import rule
from bot.engine.night.referee.times_of_day import clock_times
from tests.casebook.interview import INTERVIEW, interview_files
from tests.casebook.sample import write_case

HALL, REVOLVER, TELEGRAM, QUARREL = (1, 0), (1, 1), (2, 0), (2, 1)


def ruled(question, round=1, record=None, **table):
    heard = Record(INTERVIEW, record) if record else Record.of_statements(INTERVIEW, round)
    return rule(heard, "bob", question, **table)


def outcome(question, round=1, **table):
    ruling = ruled(question, round, **table)
    if ruling.match:
        return "secret"
    return ruling.answer and (ruling.answer.said.round, ruling.answer.said.line.statement)


@pytest.mark.parametrize(
    ("round", "question", "expected"),
    [
        (1, "who had a revolver?", REVOLVER),
        (1, "did you see a gun", REVOLVER),
        (1, "the revovler?", REVOLVER),
        (1, "what about Cat?", REVOLVER),
        (1, "who do you think did it", REVOLVER),
        (1, "what were you mending", HALL),
        (1, "where were you at eleven", HALL),
        (1, "10.45?", HALL),
        (1, "who was with you", HALL),
        (1, "did you slip out during the speeches", HALL),
        (1, "where were you when he died?", HALL),
        (1, "did you kill him", HALL),
        (1, "where was Dev at 11pm", HALL),
        (1, "what happened during dinner", REVOLVER),
        (1, "who sent the telegram", None),
        (1, "do you like the weather?", None),
        (1, "where do you come from", None),
        (2, "who sent the telegram", TELEGRAM),
        (2, "what about Exhibit 2?", TELEGRAM),
        (2, "where were you at 12", TELEGRAM),
        (2, "where were you at 22:15", HALL),
        (2, "what were you mending by the fire?", HALL),
        (2, "you said you sat by the fire, but Ann saw you go out", HALL),
        (2, "did you have a motive", QUARREL),
        (1, "did you see anyone", REVOLVER),
        (1, "can anyone back that up", HALL),
        (1, "where were you when the lights failed", HALL),
        (3, "who had a revolver?", REVOLVER),
        (3, "who flew the kite?", None),
    ],
)
def test_a_suspect_answers_with_the_line_that_bears_on_it(round, question, expected):
    assert outcome(question, round) == expected


def test_asked_for_more_they_give_what_the_table_has_not_heard():
    assert outcome("anything else?", record=[[Line("bob", 0)]]) == REVOLVER
    assert outcome("anything else?") is None


def test_for_a_time_that_they_have_not_accounted_for_they_give_only_one_nearby():
    exact, near, far = (ruled(f"where were you at {t}?", 2) for t in (11, "21:55", "16:20"))
    assert (exact.answer.said.line, exact.answer.nearest) == (Line("bob", 0), False)
    assert (near.answer.said.round, near.answer.nearest) == (1, True)
    assert far.answer is None


def test_one_word_of_several_draws_a_new_statement_but_no_repeat():
    assert outcome("who polishes the revolver cabinet?", record=[[]]) == REVOLVER
    assert outcome("who polishes the revolver cabinet?") is None


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("what are the ribbons for", "secret"),
        ("how did you graze your knuckles", "secret"),
        ("what takes you out on the moor?", "secret"),
        ("why bury turnips", None),  # The same Statement, but that part is about Dev.
        ("do you sell ribbons, buttons or lace in your shop in Leeds", None),
        ("who cut up the tablecloth", "secret"),
        ("who oiled the tablecloth", REVOLVER),  # He speaks of it himself.
        ("are you short of money", "secret"),
        ("why lend Cat money for string", REVOLVER),
        ("did Cat oil the revolver at dinner, or was it a kite", "secret"),
        ("did the abbot wear a habit to the Easter parade in Rome", None),
        ("will you sit down", None),
        ("what are you wrapped round", None),
        ("did he leave a will", "secret"),
    ],
)
def test_a_follow_up_to_a_lead_draws_the_secret_unless_their_own_line_fits_better(
    question, expected
):
    assert outcome(question) == expected


def test_only_a_lead_that_the_table_has_seen_counts():
    assert outcome("what are the ribbons for", detective=False) is None
    assert outcome("how did you graze your knuckles", record=[[]]) is None
    assert outcome("how did you graze your knuckles", record=[[Line("ann", 1)]]) == "secret"


def test_a_secret_that_is_out_is_told_again_in_that_round_and_later():
    told = [Line("bob", None)]
    assert outcome("any hobby?", record=[told]) == (1, None)
    assert outcome("who flew the kite?", 2, record=[told, []]) == (1, None)


@pytest.mark.parametrize(
    ("lead", "suspect"),
    [
        ("Ann is not on the payroll. Ask Bob.", "bob"),
        ("Cat's hands shake when Dev comes in. Ask her why.", "cat"),
        ("Ask McEveson.", "eve"),
        ("Who hated Victor?", None),
    ],
)
def test_a_lead_is_for_the_suspect_whom_it_names(lead, suspect):
    assert addressee(INTERVIEW, lead) == suspect


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("at nine", "09:00 21:00"),
        ("9.30", "09:30 21:30"),
        ("half nine", "09:30 21:30"),
        ("nine thirty pm", "21:30"),
        ("at 2215", "22:15"),
        ("12 a.m.", "00:00"),
        ("12pm", "12:00"),
        ("at ten to one", "00:50 12:50"),
        ("by twenty-five past eight", "08:25 20:25"),
        ("a quarter to midnight", "23:45"),
        ("eleven o’clock", "11:00 23:00"),
        ("00:45", "00:45"),
        ("table nine, in 1921, for about five minutes, at one point", ""),
    ],
)
def test_times_are_read_as_people_type_them(text, times):
    found = sorted(span.start for span in clock_times(text)[0])
    assert " ".join(f"{start // 60:02}:{start % 60:02}" for start in found) == times


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(max_size=30), st.sampled_from(["", "where were you at ", "half past ", "9:"]))
def test_any_text_gets_a_ruling_from_this_round_or_earlier(noise, opening):
    ruling = ruled(opening + noise, 2)
    said = ruling.answer and ruling.answer.said
    assert said is None or (said.round <= 2 and said.speaker == "bob")
    assert not (ruling.is_list and ruling.match is not Match.NONE)


@pytest.fixture
def draft(tmp_path):
    files = interview_files()
    del files["suspects/eve"]["rounds"][0]
    del files["detective"]["rounds"][1:]
    files["suspects/bob"]["rounds"][1]["statements"][0]["clue"] = "unwritten"
    return write_case(tmp_path / "draft", files)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("bob", 1, "the kite?"), "Secret: a sure match with 'The Kite'"),
        (("BOB", 1, "any", "hobby?"), "Secret: a likely match with 'The Kite'"),
        (("Bob McBobson", 1, "why ribbons?"), "Secret: a likely match with 'The Kite'"),
        (("bob", 5, "a gun?"), "Statement: 'Cat had a revolver', of round 1.\nShe oiled"),
        (("bob", 2, "the telegram?"), "Statement: 'The telegram was mine'"),
        (("bob", 3, "the barrel?"), "Deflection"),
        (("bob", 1, "kite, map, key, rope, wig"), "List"),
    ],
)
def test_case_ask_says_what_the_referee_makes_of_it(case_command, draft, arguments, expected):
    result = case_command("ask", draft, *arguments)
    assert (result.code, result.out[: len(expected)]) == (0, expected)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("zed", 1, "why?"), "'zed' is not one of the suspects, who are: ann, bob"),
        (("eve", 5, "why?"), "Eve has rounds 1 to 4, and not 5."),
        (("bob", 0, "why?"), "Bob has rounds 1 to 5, and not 0."),
        (("bob", 1, " "), "A question has 1 to 300 characters."),
    ],
)
def test_case_ask_names_what_is_wrong(case_command, draft, arguments, expected):
    result = case_command("ask", draft, *arguments)
    assert (result.code, result.err[: len(expected)]) == (1, expected)

"""What a detective asks in any case draws no Secret, unless it is truly about that Secret.

A case's related pairs are in stock_questions/ID.txt, each line as `secret-id: question`. For any
other, mend the Secret's terms.
"""

from pathlib import Path

import pytest

from bot.content.casebook import case_folders, load_case
from bot.engine.casebook.case import ROUNDS
from bot.engine.casebook.record import Record
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.question import Question
from bot.engine.night.referee.ruling import rule, rule_on_lead
from bot.engine.night.referee.secrets import closeness
from bot.engine.night.referee.suggestions import suggestions

pytestmark = pytest.mark.slow  # It goes through every shipped case or plot.

DATA = Path(__file__).with_name("stock_questions")
QUESTIONS = (DATA / "questions.txt").read_text("utf-8").splitlines()

each_case = pytest.mark.parametrize("path", case_folders(None), ids=lambda folder: folder.name)


def each_round(path):
    return (Record.of_statements(load_case(path), round) for round in range(1, ROUNDS + 1))


def draws(record, suspect, secret, text):
    """Most questions come nowhere near, which is much quicker to see than what the answer is."""
    close = closeness(record, Question(record.case, suspect, text), secret, detective=True)
    return any(close) and rule(record, suspect, text).match


@each_case
def test_stock_questions_draw_no_unrelated_secret(path):
    drawn = {
        f"{secret.id}: {question}"
        for record in each_round(path)
        for suspect in record.case.suspects
        if (secret := suspect.rounds[record.round - 1].secret)
        for question in QUESTIONS
        if draws(record, suspect.id, secret, question)
    }
    listed = DATA / f"{path.name}.txt"
    related = listed.read_text("utf-8").splitlines() if listed.exists() else []
    assert sorted(drawn - set(related)) == []


@each_case
def test_a_lead_or_a_suggestion_always_gets_an_answer(path):
    for record in each_round(path):
        if record.case.format < 3:
            return
        for lead in briefing(record):
            if suspect := addressee(record.case, lead.text):
                ruling = rule_on_lead(record, suspect, lead, inquest=True)
                assert ruling.match or ruling.answer, f"a lead of round {record.round}"
    for suspect in record.case.suspects:
        rulings = {text: rule(record, suspect.id, text) for text in suggestions(record, suspect.id)}
        assert [text for text, r in rulings.items() if not (r.match or r.answer)] == [], suspect.id

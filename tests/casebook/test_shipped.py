"""The cases that ship. Nothing here may print a card, as a failure would then spoil it."""

import json
import re

import jsonschema
import pytest
from ruamel.yaml import YAML

from bot.content.casebook import case_folders, load_case, load_casebook
from bot.content.caseschema import schemas
from bot.content.skeleton import write_skeleton
from bot.engine.casebook.case import Case
from bot.engine.night.referee.matching import Match, judge
from bot.engine.typed.night_names import find_case
from bot.paths import shipped
from bot.render.transcript import public_words, transcript

pytestmark = pytest.mark.slow  # It goes through every shipped case or plot.

each_case = pytest.mark.parametrize("path", case_folders(None), ids=lambda folder: folder.name)
FULL_LENGTH = ("highland-castle", "nile-steamer", "restaurant-kitchen")


def schema_errors(file, schema):
    """As an editor sees the file, with YAML's own numbers and booleans."""
    validator = jsonschema.Draft202012Validator(json.loads(schema.read_text("utf-8")))
    return [error.json_path for error in validator.iter_errors(YAML(typ="safe").load(file))]


def test_the_shipped_cases_are_all_fair():
    casebook = load_casebook(None)
    assert [str(report) for report in casebook.skipped] == []
    assert set(casebook.cases) >= set(FULL_LENGTH)
    assert sum(case.starter for case in casebook.cases.values()) <= 1


@each_case
def test_a_shipped_case_is_complete(path):
    case = load_case(path)
    cards, words = case.cards, public_words(case)
    same_after_saving = Case.model_validate_json(case.model_dump_json()) == case
    is_labelled = bool(case.minutes and case.difficulty)
    case_id, minutes = case.id, case.minutes
    assert (case_id, same_after_saving, is_labelled) == (path.name, True, True)
    if case_id in FULL_LENGTH:
        assert cards == 63
    assert 2000 <= words <= 70 * minutes if minutes <= 45 else words >= 2500


def test_a_group_is_led_through_all_twelve_short_and_easy_first():
    cases, seen = list(load_casebook(None).cases.values()), []
    while case := find_case(cases, "", [each.id for each in seen]):
        seen.append(case)
    labels = [(case.minutes, case.difficulty) for case in seen]
    first = seen[0].id
    assert (len(labels), first) == (12, "corner-laundry")
    assert [difficulty for _, difficulty in labels[:3]] == ["easy"] * 3
    assert labels[1:] == sorted(labels[1:], key=lambda label: label[0])


@pytest.mark.parametrize("name", FULL_LENGTH)
def test_a_glossary_explains_only_words_that_its_case_uses(name):
    case = load_case(shipped("cases") / name)
    heard = transcript(case.model_copy(update={"glossary": ()}), secrets=True).lower()
    terms = [entry.term.lower() for entry in case.glossary]
    # By its last word, since a card may have "doing a bunk" for "do a bunk".
    unused = [term for term in terms if re.findall(r"\w+", term)[-1] not in heard]
    assert terms
    assert unused == []


@each_case
def test_every_term_uncovers_its_secret_and_no_name_does(path):
    case = load_case(path)
    for seat, suspect in enumerate(case.suspects):
        for number, card in enumerate(suspect.rounds, 1):
            if not card.secret:
                continue
            terms = card.secret.model_dump(include={"topic", "keywords", "loose"})
            questions = [terms["topic"], *terms["keywords"], *terms["loose"]]
            missed = sum(judge(q, names=case.names, **terms) is Match.NONE for q in questions)
            by_name = max(judge(name, names=case.names, **terms) for name in case.names)
            assert (missed, by_name) == (0, Match.NONE), f"suspect {seat + 1}, round {number}"


@each_case
def test_a_shipped_case_fits_the_editors_schemas(path):
    for file in path.rglob("*.yaml"):
        kind = "suspect" if file.parent.name == "suspects" else file.stem
        assert schema_errors(file, shipped("cases") / "schema" / f"{kind}.json") == [], file


def test_the_editors_schemas_are_current():
    saved = {f.stem: f.read_text("utf-8") for f in (shipped("cases") / "schema").iterdir()}
    assert saved == schemas(), "run: python -m bot.content.caseschema"


def test_a_new_case_points_an_editor_at_schemas_that_it_fits(tmp_path):
    write_skeleton(tmp_path / "new")
    files = list((tmp_path / "new").rglob("*.yaml"))
    assert len(files) == 9
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        assert schema_errors(file, schema) == []
    file.write_text(text + "surprise: 1\n", "utf-8")
    assert schema_errors(file, schema) == ["$"]

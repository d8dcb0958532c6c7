"""`case new`, and how the check treats what it wrote."""

import re

import pytest

from bot.content.casebook import load_case
from bot.content.casefiles import read_draft
from bot.engine.casebook import fairplay
from bot.engine.casebook.fairplay.limits import texts
from tests.casebook.sample import sample_case, sample_files

NAMES = "Dr Nora Quill, Finn O'Hara,Zoë Park , Null, Lady Ash"
NAMED = ("--cast", NAMES, "--victim", "Tom: Keeper #1", "--detective", "Wu")
TERMS_AFTER_THE_FIRST = (("keywords", 1), ("keywords", 2))
each_form = pytest.mark.parametrize(
    "options",
    [(), ("--short",), NAMED, (*NAMED, "--short")],
    ids=["full", "short", "named", "both"],
)


def replace(folder, old, new):
    for file in folder.rglob("*.yaml"):
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_a_new_case_lacks_only_its_words(case_command, tmp_path):
    folder = tmp_path / "deep" / "My First Case"
    assert case_command("new", folder).code == 0
    problems = case_command("check", folder).out.splitlines()
    assert len(problems) == 9
    assert all("still says TODO" in problem for problem in problems)

    replace(folder, "TODO", "Written")
    assert case_command("check", folder).code == 0
    assert 'id: "my-first-case"' in (folder / "case.yaml").read_text("utf-8")


def test_the_optional_answers_pass_once_they_are_uncommented(case_command, tmp_path):
    assert case_command("new", tmp_path / "c", *NAMED, "--short").code == 0
    replace(tmp_path / "c", "TODO", "Written")
    for file in (tmp_path / "c" / "suspects").iterdir():
        blocks = re.compile(r"^# (answers|retorts):\n(#  .*\n)+", re.MULTILINE)
        text = blocks.sub(lambda block: re.sub("(?m)^# ", "", block[0]), file.read_text("utf-8"))
        file.write_text(text, "utf-8")
    assert [len(each.answers.others) for each in load_case(tmp_path / "c").suspects] == [4] * 5


def test_new_overwrites_nothing(case_command, folder):
    before = (folder / "case.yaml").read_bytes()
    for path in (folder, folder / "case.yaml"):
        assert "already exists" in case_command("new", path).err
    assert "Cannot write" in case_command("new", folder / "case.yaml" / "inside").err
    loop = folder / "loop"
    loop.symlink_to(loop)
    assert "Cannot write" in case_command("new", loop).err
    assert (folder / "case.yaml").read_bytes() == before


@pytest.mark.parametrize("killer", ["nora", "O'Hara", "Zoë Park", "NULL", "ash"])
def test_the_short_form_is_fair_whoever_did_it(case_command, tmp_path, killer):
    assert case_command("new", tmp_path / "c", *NAMED, "--short", "--killer", killer).code == 0
    replace(tmp_path / "c", "TODO", "Written")
    case = load_case(tmp_path / "c")
    assert killer.lower() in case.killer.name.lower()
    assert [s.short for s in case.suspects] == ["Nora", "Finn", "Zoë", "Null", "Ash"]
    assert (case.victim, case.detective.name, len(case.clues)) == ("Tom: Keeper #1", "Wu", 3)
    for cards in zip(*(suspect.rounds for suspect in case.suspects), strict=True):
        assert [len(card.statements) for card in cards] == [1] * 5
        assert sum(card.secret is not None for card in cards) == 1


@pytest.mark.parametrize(
    ("cast", "shorts"),
    [
        ("Ann Lee, Ann Roy, Mr Fox, Mrs Fox, Bo", ["Lee", "Roy", "Mr Fox", "Mrs Fox", "Bo"]),
        ("王芳; 李雷; Ольга; Victim; $who", ["王芳", "李雷", "Ольга", "Victim", "$who"]),
    ],
)
def test_awkward_names_make_a_sound_cast(case_command, tmp_path, cast, shorts):
    case_command("new", tmp_path / "c", "--short", "--cast", cast)
    replace(tmp_path / "c", "TODO", "Written")
    assert [suspect.short for suspect in load_case(tmp_path / "c").suspects] == shorts


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--cast", "Ann, Bob"), "5 names with commas between them, and this has 2"),
        (("--cast", "Ann, ann, Cy, Di, Ed"), "Ann needs a first or last name that no other"),
        (("--cast", NAMES, "--killer", "Zed"), "must be one of Nora, Finn, Zoë, Null, Ash"),
        (("--victim", "x" * 81), "1 to 80 characters"),
        (("--detective", "Wu\x1b"), "hidden character"),
    ],
)
def test_bad_names_are_refused_before_anything_is_written(case_command, tmp_path, options, cause):
    result = case_command("new", tmp_path / "c", *options)
    assert result.code == 1
    assert cause in result.err
    assert not (tmp_path / "c").exists()


@each_form
def test_deleting_the_word_todo_fills_no_blank(case_command, tmp_path, options):
    folder = tmp_path / "c"
    told = int(re.search(r"(\d+) blanks", case_command("new", folder, *options).out)[1])
    blanks = [at for at, text, _ in texts(read_draft(folder).case) if text.startswith("TODO")]
    assert told == len(blanks)

    replace(folder, "TODO ", "")
    problems = case_command("check", folder).out.splitlines()
    assert all("still the skeleton's text" in problem for problem in problems)
    found = sum(1 + int((re.findall(r"like (\d+) more", p) or [0])[0]) for p in problems)
    # A list of terms counts once, and Red is a fair thing to call someone.
    assert found == sum(at[-1] != "short" and at[-2:] not in TERMS_AFTER_THE_FIRST for at in blanks)


@pytest.mark.parametrize(
    ("changes", "is_written"),
    [
        ({"deflections": ["Offended", "Amused", "Baffled", "Bored", "No."]}, False),
        ({"portrait": "todo: public. what everyone\nknows about them"}, False),
        ({"deflections": ["Bored", "No.", "Never.", "What?", "Amused"]}, True),
        ({"role": "The victim's business partner", "short": "Red"}, True),
        ({"portrait": "Todo el mundo knows her. What everyone knows about them is wrong."}, True),
    ],
)
def test_only_what_no_author_would_mean_counts_as_unwritten(changes, is_written):
    files = sample_files()
    files["suspects/ann"] |= changes
    assert (fairplay.check(sample_case(files)) == []) is is_written

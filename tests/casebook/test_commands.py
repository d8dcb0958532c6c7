import io
import json
import re
import sys

import pytest

from tests.casebook.sample import sample_files, write_case


def test_check_passes_a_fair_case_by_id_folder_or_file(case_command, folder, monkeypatch):
    monkeypatch.setenv("ALIBI_CASES", str(folder.parent))
    for name in (" Sample", folder, folder / "case.yaml", folder / "suspects/ann.yaml"):
        result = case_command("check", name)
        assert result.code == 0
        assert result.out.startswith("The Sample Affair passes: 63 cards")


def test_check_finds_a_broken_case_by_name_and_fails_it(case_command, folder, monkeypatch):
    monkeypatch.setenv("ALIBI_CASES", str(folder.parent))
    write_case(folder, {"case": sample_files()["case"] | {"left_out": "zed"}})
    result = case_command("check", "sample")
    assert result.code == 1
    assert result.out == f"{folder / 'case.yaml'}:6: 'zed' is not a suspect\n"
    assert result.err == "Found 1 problem.\n"


def test_check_prefers_your_copy_to_the_shipped_case_of_its_name(case_command, folder, monkeypatch):
    monkeypatch.setenv("ALIBI_CASES", str(folder.parent))
    write_case(folder.parent / "nile-steamer", {"case": {"format": 1}})
    assert case_command("check", "nile-steamer").code == 1


@pytest.mark.parametrize("command", ["check", "transcript"])
@pytest.mark.parametrize("name", ["[/nope]", "x" * 5000], ids=["markup", "long"])
def test_an_unknown_case_gets_one_clear_message(case_command, command, name):
    result = case_command(command, name)
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith(f"'{name}' is neither a folder")


def test_list_keeps_reports_of_broken_cases_out_of_its_json(case_command, folder, monkeypatch):
    monkeypatch.setenv("ALIBI_CASES", str(folder.parent))
    write_case(folder.parent / "broken", {"case": {"format": 1}})
    result = case_command("list", "--json")
    assert json.loads(result.out)[-1] == {
        "id": "sample",
        "title": "The Sample Affair",
        "cards": 63,
        "minutes": None,
        "difficulty": None,
    }
    assert f"Skipped {folder.parent / 'broken'}" in result.err
    assert re.search(r"sample +The Sample Affair \(63 cards\)", case_command("list").out)


def test_list_gives_length_and_difficulty(case_command, folder, monkeypatch):
    monkeypatch.setenv("ALIBI_CASES", str(folder))
    labels = {"format": 2, "minutes": 35, "difficulty": "Easy", "starter": True}
    write_case(folder, {"case": sample_files()["case"] | labels})
    assert "(63 cards, about 35 minutes, easy, for a first night)" in case_command("list").out
    listed = json.loads(case_command("list", "--json").out)[0]
    assert (listed["minutes"], listed["difficulty"]) == (35, "easy")


def test_the_plan_and_glossary_are_in_the_transcript_but_not_its_word_count(case_command, folder):
    without = case_command("check", folder).out
    aids = {"plan": "Hall | Attic\n  Moat", "glossary": [{"term": "moat", "meaning": "A ditch."}]}
    write_case(folder, {"case": sample_files()["case"] | {"format": 2} | aids})
    assert case_command("transcript", folder, "--rounds", 0).out.endswith(
        "## Plan\n\n```\nHall | Attic\n  Moat\n```\n\n## Glossary\n\n- **moat**: A ditch.\n"
    )
    assert case_command("check", folder).out == without


def test_a_transcript_has_all_that_is_public_and_nothing_else(case_command, folder):
    text = case_command("transcript", folder).out
    assert text.startswith("# The Sample Affair")
    assert [text.count(mark) for mark in ("Opening", "Portrait", "Statement", "Find")] == [
        3,
        5,
        50,
        10,
    ]
    for hidden in ("Private", "Secret", "Detective", "Exhibit 11", "ann-seen", "c1"):
        assert hidden not in text


def test_the_star_opens_and_a_clue_follows_its_trigger(case_command, folder):
    text = case_command("transcript", folder, "--rounds", 2).out
    assert text.split("## Round 2\n\n")[1].startswith(
        "Bob: **Gist bob 2a**\nStatement bob 2a.\n\n> Clue: **Exhibit 2**\n> Find 2.\n\nCat: "
    )
    assert "Round 3" not in text
    assert "Exhibit 6" not in text


def test_secrets_and_their_clues_come_only_when_asked_for(case_command, folder):
    text = case_command("transcript", folder, "--rounds", 1, "--secrets").out
    assert "Secret ann 1.\n\n> Clue: **Exhibit 11**" in text
    assert text.count("reveals a Secret") == 5
    assert "Private" not in text


def test_there_is_no_sixth_round(case_command, folder):
    result = case_command("transcript", folder, "--rounds", 6)
    assert (result.code, result.out) == (2, "")


def test_a_transcript_survives_an_output_that_has_no_emoji(case_command, folder, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", pipe)
        assert case_command("transcript", folder).code == 0
    assert b"### ? Ann McAnnson (Ann): A guest" in pipe.buffer.getvalue()

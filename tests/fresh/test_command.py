import pytest

from bot.content.casebook import load_case, load_casebook
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from tests.casebook.conftest import case_command  # noqa: F401


@pytest.fixture
def run(case_command):  # noqa: F811
    return case_command


@pytest.mark.parametrize("code", range(5))
def test_a_dealt_folder_passes_the_check_and_holds_the_same_case(run, tmp_path, monkeypatch, code):
    monkeypatch.setenv("ALIBI_SEED", "a seed for the tests")
    dealt = run("deal", tmp_path / "case", "--code", code)
    assert dealt.code == 0 and f"fresh-{code}" in dealt.out
    assert "passes" in run("check", tmp_path / "case").out
    assert load_case(tmp_path / "case") == deal("a seed for the tests", code, load_troupe())


def test_without_a_seed_setting_the_stored_seed_gives_the_same_case_again(run, tmp_path):
    run("deal", tmp_path / "one")
    first = load_case(tmp_path / "one")
    run("deal", tmp_path / "two", "--code", first.id.removeprefix("fresh-"))
    assert load_case(tmp_path / "two") == first


def test_a_folder_in_use_is_left_alone(run, tmp_path):
    (notes := tmp_path / "case" / "notes.txt").parent.mkdir()
    notes.write_text("mine")
    refused = run("deal", notes.parent)
    assert refused.code == 1 and "already exists" in refused.err
    assert list(notes.parent.iterdir()) == [notes]


@pytest.mark.parametrize("code", ["-1", "1000000000", "seven"])
def test_a_bad_code_is_refused(run, tmp_path, code):
    assert run("deal", tmp_path / "case", "--code", code).code == 2
    assert not (tmp_path / "case").exists()


def test_the_troupes_folder_is_not_taken_for_a_case():
    casebook = load_casebook(None)
    assert all(skipped.folder.name != "fresh" for skipped in casebook.skipped)
    assert all(folder.name != "fresh" for folder in casebook.folders.values())

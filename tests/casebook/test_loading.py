import shutil

import pytest

from bot.content.casebook import load_case, load_casebook
from bot.content.yamlfile import FileError
from bot.engine.casebook.case import Case
from tests.casebook.sample import sample_case


def change(file, old, new):
    """Returns the line that changed."""
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def faults(folder):
    with pytest.raises(FileError) as refused:
        load_case(folder)
    return refused.value.faults


def copy_as(folder, name, case_id):
    copy = shutil.copytree(folder, folder.parent / name)
    change(copy / "case.yaml", "id: sample", f"id: {case_id}")
    return copy


def test_a_case_survives_being_stored_as_json(folder):
    case = load_case(folder)
    assert case == sample_case()
    assert Case.model_validate_json(case.model_dump_json()) == case
    assert Case.model_validate_json(case.model_dump_json(by_alias=True)) == case


def test_letter_case_of_files_keys_and_ids_does_not_matter(folder):
    change(folder / "case.yaml", "left_out: eve", "Left_Out: EVE")
    change(folder / "solution.yaml", "shows: means", "shows: Means")
    change(folder / "suspects/cat.yaml", "guilty: true", "guilty: Yes")
    (folder / "case.yaml").rename(folder / "Case.YML")
    (folder / "suspects/ann.yaml").rename(folder / "suspects/Ann.yaml")
    (folder / "suspects").rename(folder / "Suspects")
    assert load_case(folder) == sample_case()


def test_terms_and_times_are_not_taken_for_numbers_or_booleans(folder):
    change(folder / "suspects/ann.yaml", "- hobby", "- no\n    - 10:30\n    - 1934")
    change(folder / "solution.yaml", "to: 00:45", "to: 0045")
    case = load_case(folder)
    assert case.suspect("ann").rounds[0].secret.loose == ("no", "10:30", "1934", "habit")
    assert case.truth.whereabouts["ann"][1].end == "0045"


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("case", "left_out", "left-out", "unknown key 'left-out'; did you mean 'left_out'?"),
        ("case", "format: 1", "format: 4\nnovelty: yes", "needs a newer release"),
        ("case", "- ann", "- ../ann", "'../ann' should be an id"),
        ("suspects/ann", "id: ann", "id: anna", "should be 'ann', like the file's name"),
        ("suspects/ann", "'#336699'", "#336699", "'colour' is missing; write it in quotes"),
        ("suspects/ann", "star: true", "star: maybe", "'star' should be true or false"),
        ("suspects/ann", "role: A guest", "role: ''", "'role' is empty"),
        ("suspects/ann", "role: A guest", "role: [A guest]", "'role' should be text"),
        ("solution", "to: 00:45", "to: 1am", "'1am' should be a time"),
        ("solution", "shows: means", "shows: malice", "should be 'motive', 'means' or"),
        ("solution", "- - ann-seen", "- ann-seen", "item 1 of 'supports' should be a list"),
    ],
)
def test_a_misshapen_value_is_named_with_its_line(folder, name, old, new, cause):
    file = folder / f"{name}.yaml"
    line = change(file, old, new)
    assert (file, line) in [(f.file, f.line) for f in faults(folder) if cause in f.cause]


def test_misshapen_files_are_all_listed_at_once(folder):
    (folder / "case.yaml").write_text("just words")
    (folder / "clues.yaml").unlink()
    change(folder / "suspects/bob.yaml", "role:", "role: x\nrole:")
    assert [f.file.name for f in faults(folder)] == ["case.yaml", "clues.yaml", "bob.yaml"]


def test_a_case_is_read_again_only_when_a_file_changes(folder):
    assert load_case(folder) is load_case(folder)
    change(folder / "suspects/ann.yaml", "A guest", "A visitor")
    assert load_case(folder).suspect("ann").role == "A visitor"


def test_broken_extra_cases_are_reported_and_the_others_load(folder):
    change(copy_as(folder, "a-unfair", "unfair") / "case.yaml", "left_out: eve", "left_out: cat")
    (copy_as(folder, "b-headless", "headless") / "case.yaml").unlink()
    copy_as(folder, "twin", "sample")
    (folder.parent / "notes").mkdir()
    (folder.parent / "notes.txt").touch()

    casebook = load_casebook(folder.parent)

    assert list(casebook.cases) == [*load_casebook(None).cases, "sample"]
    unfair, headless, twin = (str(s) for s in casebook.skipped if s.folder.parent == folder.parent)
    assert "case.yaml:6: the suspect left out" in unfair
    assert "case.yaml: the file is missing" in headless
    assert f"case.yaml:2: the id 'sample' is taken by {folder}" in twin


def test_a_draft_is_offered_only_when_asked_for_and_says_what_it_is(folder):
    change(folder / "suspects/ann.yaml", "place: hall", "place: attic")
    assert "sample" not in load_casebook(folder).cases
    draft = load_casebook(folder, drafts=True).cases["sample"]
    assert draft.title == "Draft: The Sample Affair"
    assert "not fair yet: `alibi-bot case check` finds 1 problem." in draft.blurb


def test_a_draft_that_cannot_be_played_is_reported_for_that_alone(folder):
    change(folder / "suspects/ann.yaml", "place: hall", "place: attic")
    change(folder / "suspects/cat.yaml", "guilty: true", "guilty: false")
    (skipped,) = load_casebook(folder, drafts=True).skipped
    assert ["there is no killer" in fault.cause for fault in skipped.faults] == [True]


def test_a_draft_does_not_take_a_fair_cases_id(folder):
    change(copy_as(folder, "a-draft", "sample") / "case.yaml", "The Sample Affair", "TODO")
    assert load_casebook(folder.parent, drafts=True).folders["sample"] == folder


def test_the_extra_folder_may_be_a_single_case(folder):
    assert "sample" in load_casebook(folder).cases


def test_an_extra_folder_with_no_cases_is_reported(tmp_path):
    assert "cannot be read" in str(load_casebook(tmp_path / "absent").skipped[0])
    assert "nothing here is a case" in str(load_casebook(tmp_path).skipped[0])

"""Text that YAML would swallow fails the check with its line, and the case still loads."""

import shutil

import pytest

from bot.content.casebook import load_case, load_casebook
from bot.content.yamlfile import FileError, read_yaml
from bot.paths import shipped
from tests.casebook.sample import sample_case, sample_files

SWALLOWED = {
    "a: Locker #B4": 1,
    "a: Locker # B4": 1,
    "a: Press the   # key": 1,
    "a: locker # 4": 1,
    'a: "Locker" #B4': 1,
    "a: #1 Fan": 1,
    "a:\n- one\n- #2": 3,
    "a:\n- Who? # me": 2,
    "a: It was in locker\n  #B4 all night\nb: c": 2,
    "a: It was in\n  locker # four": 2,
    "a:\n  # Heading\n  The rest": 2,
    "a: >- #B4\n  was open": 1,
    "a: >-\n    It was in locker\n  #B4\nb: c": 3,
    "a: [locker, #b4,\n  door]": 1,
    "a: [locker,\n  #b4,\n  door]": 2,
    "a: {b: Locker #B4\n  }": 1,
    "a: &Co Limited": 1,
    "a: &c. and so on": 1,
    "a: !Help me": 1,
    "a: ! Help": 1,
    "a: !!Help me": 1,
    "a: [one, !two three]": 1,
    "&Co a: b": 1,
    'a: "C:\\new"': 1,
    'a: "One\n  ¯\\_(ツ)_/¯"': 2,
    "%of them\n---\na: b": 1,
    "a: And then\n...": 2,
    "é🎩: x\nb: Locker #B4": 2,
}
WHOLE = [
    "# About\na: 40   # minutes\n#b: commented out\nc: [d, e] # a list\nf: True # a flag",
    "a: Some words\n# about b\nb:  # optional\n  # more\n  c: some-id # an id",
    "short: Finn # what the table calls them\nemoji: 🎩 # players vote with it",
    "a: b # see #4, %5 and C:\\new",
    "a: 'Locker #B4' # quoted\nb: C# and F#\nc: >- # prose\n  # Heading\n  Locker #B4\n# end",
    'a: &x [1]\nb: *x\nc: !!str 5\nd: "Say \\"no\\"\\n\\\\t"',
    "a:\n  - Some words\n  # - More words\n  - [b,  # first\n     c]",
]


def read(folder, text):
    (folder / "file.yaml").write_text(text, "utf-8")
    return read_yaml(folder / "file.yaml")


@pytest.mark.parametrize(("text", "line"), SWALLOWED.items())
def test_swallowed_text_is_found_on_its_line(tmp_path, text, line):
    assert [fault.line for fault in read(tmp_path, text).dropped] == [line]


@pytest.mark.parametrize("text", WHOLE)
def test_comments_and_anchors_that_are_meant_pass(tmp_path, text):
    assert read(tmp_path, text).dropped == ()


@pytest.mark.parametrize(
    ("text", "value"),
    [("a: >-\n  \tIndented.", "Indented."), ("a: [:tophat:, b]", [":tophat:", "b"])],
)
def test_yaml_that_libyaml_refuses_is_read(tmp_path, text, value):
    assert read(tmp_path, text).data == {"a": value}


@pytest.mark.parametrize(
    "typed",
    ["title: Locker #B4", "title: &Co Locker", "title: !The Locker", "P.S.:\ntitle: Locker"],
)
def test_the_check_fails_with_the_line_and_the_case_is_still_offered(tmp_path, typed):
    folder = shutil.copytree(shipped("cases") / "corner-laundry", tmp_path / "mine")
    lines = (folder / "case.yaml").read_text("utf-8").replace("corner-laundry", "mine").split("\n")
    index = next(index for index, line in enumerate(lines) if line.startswith("title:"))
    lines[index] = typed
    (folder / "case.yaml").write_text("\n".join(lines), "utf-8")
    with pytest.raises(FileError) as failed:
        load_case(folder)
    assert [(f.file.name, f.line) for f in failed.value.faults] == [("case.yaml", index + 1)]
    casebook = load_casebook(folder)
    assert casebook.cases["mine"].title == "Locker"
    assert casebook.dropped == failed.value.faults


def test_a_plan_keeps_the_indent_of_its_first_line(tmp_path):
    files = sample_files()
    files["case"] |= read(tmp_path, "plan: |2\n\n     N\n  [hall]\n").data
    assert sample_case(files).plan == "   N\n[hall]"

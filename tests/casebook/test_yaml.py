import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.yamlfile import FileError, read_yaml

CLEAN = "title: Café\nwords: [no, 10:30, 1934, 007, 1.50, null]\ntext: >-\n  One\n  two.\n"
DATA = {
    "title": "Café",
    "words": ["no", "10:30", "1934", "007", "1.50", "null"],
    "text": "One two.",
}
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def read(folder, content):
    file = folder / "file.yaml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_yaml(file)


SAVED = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no bom": CLEAN.encode("utf-16-be"),
    "ansi": CLEAN.encode("cp1252"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "trailing spaces": CLEAN.replace("\n", " \t\n"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "keys in capitals": CLEAN.replace("title:", "TITLE :").replace("text", "Text"),
    "padding in quotes": CLEAN.replace("Café", '" Café "'),
    "document marks": f"---\n{CLEAN}---\n",
    "keys with no value": CLEAN + "clue:\nuntrue: null\n",
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_means_what_was_typed_however_it_was_saved(tmp_path, content):
    document = read(tmp_path, content)
    assert document.data == DATA
    assert document.fault(("words", 1), "").line == document.fault(("title",), "").line + 1


def test_aliases_and_json_escapes_work(tmp_path):
    assert read(tmp_path, "a: &x [1]\nb: *x").data == {"a": ["1"], "b": ["1"]}
    assert read(tmp_path, json.dumps({"a": "🎩"})).data == {"a": "🎩"}


REFUSED = {
    "duplicate key": ("a: 1\nb: 2\nA: 3", 3, "duplicate key 'a', first given on line 1"),
    "alias bomb": (BOMB, 5, "aliases expand"),
    "aliases of a long text": (f"a: &a {'x' * 9000}\nb: [{'*a, ' * 200}]", 2, "aliases expand"),
    "alias of itself": ("a: &a [*a]", 1, "alias of nothing"),
    "markdown as an alias": ("a: 1\nb: *Never*", 2, "needs quotes"),
    "deep nesting": ("[" * 100_000, 1, "nested more than 20"),
    "over 1 MB": ("#" * (1024 * 1024 + 1), 0, "1 MB"),
    "empty": ("# nothing\n", 0, "empty"),
    "two documents": ("a: 1\n---\nb: 2", 3, "second document"),
    "tab": ("a:\n\tb: 1", 2, "tab"),
    "colon in text": ("a: 1\nb: Note: this", 2, "needs quotes"),
    "number sign in text": ("a: 1\nb: Cabin #4 was locked", 2, "in quotes"),
    "comma in braces": ("a: 1\nb: {text: Well, well}", 2, "a comma needs quotes"),
    "unclosed quote": ('a: 1\nb: "open\nc: 3\n', 2, "not valid YAML"),
    "control character": ("a: 1\nb: \x07", 2, "U+0007"),
    "escaped control character": ('a: 1\nb: "\\e[2J"', 2, "U+001B"),
    "impossible escape": ('a: "\\UFFFFFFFF"', 0, "not valid YAML"),
    "list as a key": ("[a]: 1", 1, "plain word"),
    "mixed encodings": ("a: é\n".encode() + b"b: \xe9", 2, "save the file as UTF-8"),
}


@pytest.mark.parametrize(("content", "line", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, content, line, cause):
    with pytest.raises(FileError) as refused:
        read(tmp_path, content)
    [fault] = refused.value.faults
    assert fault.line == line
    assert cause in fault.cause


PIECES = [*"[]{}:,-?&*!|>'\"#%@\\ \n\ta1é", ": ", "- ", "\n  ", "---\n", "%YAML 1.", "&a ", "*a"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.binary(max_size=12))
def test_any_bytes_are_read_or_refused_by_name(tmp_path_factory, content):
    try:
        assert isinstance(read(tmp_path_factory.getbasetemp(), content).data, str | list | dict)
    except FileError as error:
        assert "file.yaml" in str(error)

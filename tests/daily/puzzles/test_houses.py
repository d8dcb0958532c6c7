import shutil

import pytest

from bot.content.houses import load_houses
from bot.engine.daily.teaching import TEACHING_CASE
from bot.errors import AlibiError
from bot.paths import shipped


@pytest.fixture
def lists(tmp_path):
    """The shared cast and one house."""
    others = shutil.ignore_patterns("[!m]*.yaml", "museum.yaml")
    shutil.copytree(shipped("cases") / "daily/houses", tmp_path / "daily/houses", ignore=others)
    shutil.copy(shipped("cases") / "daily/cast.yaml", tmp_path / "daily")
    return tmp_path / "daily"


def test_one_house_has_all_of_the_teaching_case(houses):
    wanted = set(TEACHING_CASE.emoji.items())
    assert any(wanted <= {*h.rooms, *h.suspects, *h.evidence} for h in houses.houses)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("🧸 Nursery", "Nursery", "write an emoji, a space and a name"),
        ("🧸 Nursery", "🧸 Conservatories", "longer than 12"),
        ("🧸 Nursery", "🧸 N**rsery", "only letters"),
        ("🧸 Nursery", "🎩 Nursery", "already stands for 'Crowley'"),
        ("🧸 Nursery", "🧸 Crow", "'Crow' and 'Crowley' clash"),
        ("🧸 Nursery", "🧸 dagger", "used twice"),
        ("🧸 Nursery", "🟥 Nursery", "board's own symbols"),
        ("🧸 Nursery", "🔒 Nursery", "board's own symbols"),
        ("🧸 Nursery", "🪜 Nursery", "newer than Unicode 12"),
        ("🧸 Nursery", "🕯️ Nursery", "one code point"),
        ("🧸 Nursery", "👩‍🍳 Nursery", "one code point"),
        ("{victim} announced", "Someone announced", "needs {victim}"),
        ("rooms:", "roms:", "did you mean 'rooms'"),
    ],
)
def test_a_flaw_is_reported_with_its_file_and_line(lists, old, new, cause):
    file = lists / "houses/manor.yaml"
    text = file.read_text("utf-8")
    file.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(AlibiError) as error:
        load_houses(lists)
    line = text[: text.index(old)].count("\n") + 1
    assert any(f"manor.yaml:{line}: " in e and cause in e for e in str(error.value).splitlines())


def test_a_house_must_be_able_to_fill_a_sunday(lists):
    (lists / "houses/hut.yaml").write_text(
        "name: Hut\nrooms: [🍳 Kitchen, 🐾 Kennel]\nintros: ['{victim} died.']", "utf-8"
    )
    with pytest.raises(AlibiError, match="'rooms' needs 12 different initials, and has 1"):
        load_houses(lists)


def test_lists_saved_on_windows_read_the_same(lists):
    clean = load_houses(lists)
    for file in lists.rglob("*.yaml"):
        text = file.read_text("utf-8").replace("🎩 ", "🎩\ufe0f  ").replace("\n", " \r\n")
        file.write_bytes(text.encode("utf-16"))
    assert load_houses(lists) == clean

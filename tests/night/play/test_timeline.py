"""The Timeline: what it may show, and that a phone can read it."""

import io
from itertools import combinations

import pytest
from PIL import Image

from bot.content.casebook import case_folders, load_case
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.casebook.record import Crack, Line, Record
from bot.engine.night.views.timeline import timeline
from bot.render.lettering import font
from bot.render.night.timeline import layout, wording
from bot.render.night.timeline.picture import picture
from tests.casebook.inquest_case import INQUEST
from tests.casebook.sample import sample_case, sample_files
from tests.harness import SEED
from tests.night.party import Party, at_the_floor

FOLDERS = {folder.name: folder for folder in case_folders(None)}
PHONE_WIDTH, TALLEST_SHOWN, SMALLEST_TYPE = 258, 300, 12


def with_everything_out(case):
    lines = [
        [*said, *(Line(each.id, None) for each in case.suspects if each.rounds[index].secret)]
        for index, said in enumerate(Record.of_statements(case, 5).lines)
    ]
    cracks = [
        Crack(5, key, number)
        for key, entry in Record(case, lines).evidence.items()
        for number in range(len(getattr(entry.card, "confrontations", ())))
    ]
    return Record(case, lines, cracks)


def when_ann_says(text, *claims, place="The attic"):
    files = sample_files()
    for name, file in files.items():
        for card in file["rounds"] if name.startswith("suspects/") else ():
            for statement in card["statements"]:
                statement["claims"] = []
    claims = [{"who": "bob", "place": "attic"} | claim for claim in claims]
    files["suspects/ann"]["rounds"][0]["statements"][0] |= {"text": text, "claims": claims}
    files["solution"]["truth"]["places"]["attic"] = place
    return timeline(Record.of_statements(sample_case(files), 1))


def assert_readable(shown):
    sheets = layout.sheets(shown)
    drawn = [mark.seen for sheet in sheets for band in sheet.bands for mark in band.marks]
    assert drawn == [seen for track in shown.tracks for seen in track.sightings]
    for sheet in sheets:
        scale = min(PHONE_WIDTH / layout.WIDTH, TALLEST_SHOWN / sheet.height)
        assert layout.TYPE_SIZE * scale >= SMALLEST_TYPE
        marks = [mark for band in sheet.bands for mark in band.marks]
        labels = [*sheet.axis, *(band.name for band in sheet.bands)]
        labels += [label for mark in marks for label in mark.labels]
        width = font(layout.TYPE_SIZE).getlength
        boxes = [(e.left, e.top, e.left + width(e.text), e.top + layout.LINE) for e in labels]
        boxes += [(m.start, m.top + m.height - layout.BAR, m.end, m.top + m.height) for m in marks]
        for left, top, right, bottom in boxes:
            assert 0 <= left <= right <= layout.WIDTH and 0 <= top < bottom <= sheet.height
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    return sheets


@pytest.mark.parametrize("name", [*FOLDERS, "fresh"])
def test_every_case_can_be_read_on_a_phone_with_everything_out(name):
    if name in FOLDERS:
        cases = [load_case(FOLDERS[name])]
    else:
        troupe = load_troupe()
        cases = [deal(SEED, code, troupe) for code in range(1, len(troupe.plots) + 1)]
    timelines = [timeline(with_everything_out(case)) for case in cases]
    assert any(shown.tracks for shown in timelines)
    for shown in timelines:
        assert layout.can_draw(shown)
        assert_readable(shown)


def test_long_words_and_many_claims_take_more_sheets():
    claims = [{"at": f"21:{minute}", "told": "W" * 28 + str(minute)} for minute in range(10, 30)]
    sheets = assert_readable(when_ann_says("Often.", *claims, place="W" * 200))
    assert len(sheets) > 1
    assert Image.open(io.BytesIO(picture(sheets[0]).png)).size == (layout.WIDTH, sheets[0].height)


def test_a_script_that_the_font_lacks_is_left_to_the_text():
    assert layout.can_draw(when_ann_says("Once.", {"at": "21:00"}, place="Søren’s café"))
    assert not layout.can_draw(when_ann_says("Once.", {"at": "21:00"}, place="屋根裏"))


@pytest.mark.parametrize(
    ("text", "claims", "words", "axis"),
    [
        ("At ten past nine.", [{"at": "21:10"}], ["9:10"], ["9:10"]),
        ("Before nine.", [{"at": "20:47", "told": "before nine"}], ["before nine"], []),
        ("At dawn, about four feet off.", [{"at": "07:03"}], ["in the morning"], []),
        (
            "At 9:10, and again later.",
            [{"at": "21:10"}, {"at": "21:41", "until": "22:02"}],
            ["9:10", "about 9:45-10:00"],
            ["9:10"],
        ),
        ("From 9:17, briefly.", [{"at": "21:17", "until": "21:19"}], ["about 9:17"], []),
        (
            "At 00:10, and at 23:50.",
            [{"at": "00:10"}, {"at": "23:50"}],
            ["11:50", "12:10"],
            ["11:50", "12:10"],
        ),
    ],
)
def test_no_time_is_more_exact_than_it_was_told(text, claims, words, axis):
    shown = when_ann_says(text, *claims)
    assert [seen.when.words for seen in shown.tracks[0].sightings] == words
    assert [moment.label for moment in shown.moments if moment.label] == axis


def test_the_same_vague_words_are_drawn_in_the_same_place():
    claims = [
        {"who": who, "at": at, "told": "in the night"}
        for who, at in (("bob", "01:00"), ("cat", "04:00"))
    ]
    bob, cat = when_ann_says("In the night.", *claims).tracks
    assert bob.sightings[0].when == cat.sightings[0].when


def test_a_story_is_struck_through_once_it_is_taken_back_and_a_denial_is_marked():
    def lines_on_bob(cracks):
        shown = timeline(Record(INQUEST, Record.of_statements(INQUEST, 1).lines, cracks))
        return next(f.value for f in wording.in_fields(shown) if f.name == "Bob").split("\n")

    assert "at dusk · **NOT Attic** *(says Ann, round 1)*" in lines_on_bob([])
    assert not any("~~" in line for line in lines_on_bob([]))
    (struck,) = (line for line in lines_on_bob([Crack(1, "bob.1.0", 0)]) if "~~" in line)
    assert struck.endswith("**Hall**~~ *(says Bob, round 1; taken back)*")


async def test_the_timeline_is_a_picture_of_what_is_out_with_a_text_form(server):
    party = await at_the_floor(server)
    page = await party.host.choose(await party.host.slash("clues"), "Timeline")
    (file,) = page.files
    assert page.private and page.embeds[0].image.url
    assert file["description"] == "Timeline. Ann: in the evening, Hall (says Ann)."
    words = await party.host.choose(page, "Timeline in words")
    assert not words.files
    assert [(field.name, field.value) for field in words.embeds[0].fields] == [
        ("Ann", "in the evening · **Hall** *(says Ann, round 1)*")
    ]

    await server.channel.deny_bot("attach_files")
    plain = await party.host.choose(await party.host.slash("clues"), "Timeline")
    assert not plain.files and plain.embeds[0].fields == words.embeds[0].fields


async def test_an_empty_timeline_says_so(server):
    party = await Party(server, 5).begin()
    page = await party.host.choose(await party.host.slash("clues"), "Timeline")
    assert wording.EMPTY in page and not page.files

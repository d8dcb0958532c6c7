import pytest

from bot.demo.composer import parse

COMMANDS = {
    "place": {"options": [{"name": "chip", "required": True}, {"name": "room", "required": True}]},
    "night start": {"options": [{"name": "case"}, {"name": "pace"}]},
    "board": {},
}


@pytest.mark.parametrize(
    ("line", "command", "values"),
    [
        ("/place Crowley Wine Cellar", "place", {"chip": "Crowley", "room": "Wine Cellar"}),
        ("/PLACE  Crowley", "place", {"chip": "Crowley"}),
        ("/place room: Hall chip:Lead Pipe", "place", {"room": "Hall", "chip": "Lead Pipe"}),
        ("/place Lead Pipe room: Hall", "place", {"chip": "Lead Pipe", "room": "Hall"}),
        ("/night  start the nile pace: live", "night start", {"case": "the nile", "pace": "live"}),
        ("/place ", "place", {"chip": ""}),
        ("/place chip:  room: Hall", "place", {"chip": "", "room": "Hall"}),
        ("/night start  pace: live", "night start", {"pace": "live"}),
        ("/board", "board", {}),
    ],
)
def test_a_line_is_read_by_position_or_by_name(line, command, values):
    typed = parse(line, COMMANDS)
    assert (typed.command, typed.values) == (command, values)


@pytest.mark.parametrize("line", ["/placed", "/night", "/"])
def test_half_a_name_is_no_command(line):
    assert parse(line, COMMANDS) is None


def test_taking_a_suggestion_moves_on_to_the_next_option():
    assert parse("/place cro", COMMANDS).line(chip="Crowley") == "/place chip: Crowley room: "

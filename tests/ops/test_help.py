import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import COMMANDS, app


@pytest.mark.parametrize("name", COMMANDS)
def test_each_listed_command_has_its_own_help(name):
    result = CliRunner().invoke(app, [name, "--help"], catch_exceptions=False)
    assert result.exit_code == 0 and f" {name} " in result.stdout


def test_the_list_of_commands_imports_none_of_them():
    script = (
        "import sys, bot.cli; bot.cli.app(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    shown = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {*COMMANDS} <= {*shown}
    assert not {"pydantic", "discord", "bot.engine"} & {*shown}

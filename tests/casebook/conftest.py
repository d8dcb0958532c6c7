import shutil
import sys
from types import SimpleNamespace

import pytest

from bot.cli import main
from tests.casebook.sample import sample_files, write_case


@pytest.fixture(scope="session")
def pristine(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("pristine"), sample_files())


@pytest.fixture
def folder(pristine, tmp_path):
    """The sample case, free to be changed, alone in its parent folder."""
    return shutil.copytree(pristine, tmp_path / "extra" / "sample")


@pytest.fixture
def case_command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["alibi-bot", "case", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    return run

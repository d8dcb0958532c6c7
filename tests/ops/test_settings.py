import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.errors import AlibiError
from bot.settings import VARIABLES, load_settings, unknown_variables

CLEAN = "DISCORD_TOKEN=abc.def.ghi\nALIBI_SEED=café$HOME\nALIBI_METRICS_PORT=9477\n"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in os.environ:
        if name.upper().startswith(("ALIBI_", "DISCORD_")):
            monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("=", " = ").replace("\n", "  \n\n  ").encode(),
        CLEAN.replace("=", '="').replace("\n", '" # note\n').encode(),
        CLEAN.replace("=", "=“").replace("\n", "”\n").encode(),
        CLEAN.replace("DISCORD_TOKEN", "export discord_token").encode(),
        CLEAN.replace("abc", "Bot abc").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(env_file, saved):
    env_file.write_bytes(saved)
    settings = load_settings()
    assert settings.token.get_secret_value() == "abc.def.ghi"
    assert settings.seed.get_secret_value() == "café$HOME"
    assert settings.metrics_port == 9477


def test_the_environment_wins_unless_it_is_blank(env_file, monkeypatch):
    env_file.write_text(CLEAN, encoding="utf-8")
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot from.the.environment"\r')
    monkeypatch.setenv("ALIBI_METRICS_PORT", " ")
    settings = load_settings()
    assert settings.token.get_secret_value() == "from.the.environment"
    assert settings.metrics_port == 9477


def test_a_tilde_is_the_home_folder(env_file):
    env_file.write_text("ALIBI_DB=~/alibi.db\nALIBI_CASES='~/my cases'")
    settings = load_settings()
    assert (settings.db, settings.cases) == (Path.home() / "alibi.db", Path.home() / "my cases")


def test_run_uses_the_checkout_s_file_from_another_folder(env_file, tmp_path):
    checkout = tmp_path / "checkout"
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".env").write_text("ALIBI_DB=data/alibi.db")
    shutil.copy(EXAMPLE.with_name("run"), checkout)
    for name in ("pyproject.toml", "requirements.txt"):
        (checkout / name).touch()
    # An installation that is up to date, whose command shows what it was given.
    (checkout / ".venv/installed").write_bytes(subprocess.check_output("cksum", input=b""))
    (checkout / ".venv/bin/python").symlink_to(sys.executable)
    show = (
        "import os, sys, bot.settings as s; print(os.getcwd(), s.load_settings().db, sys.argv[1:])"
    )
    (checkout / ".venv/bin/alibi-bot").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c "{show}" "$@"'
    )
    (checkout / ".venv/bin/alibi-bot").chmod(0o755)
    shown = subprocess.check_output([checkout / "run", "case", "new", "--killer", "Ann"], text=True)
    assert shown == f"{tmp_path} {checkout}/data/alibi.db ['case', 'new', '--killer', 'Ann']\n"


def test_a_virtual_environment_called_env_is_not_a_settings_file(env_file):
    env_file.mkdir()
    assert load_settings().token is None


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"# mine\n\nsecret.token.alone\n", "line 3: expected NAME=value"),
        (b"DISCORD_TOKEN: secret\n", "line 1: expected NAME=value"),
        (b'ALIBI_SEED=1\nDISCORD_TOKEN="secret\n', "line 2: expected NAME=value"),
        (b"ALIBI_METRICS_PORT=secret", "ALIBI_METRICS_PORT must be a port number"),
        (b"ALIBI_METRICS_PORT=70000", "ALIBI_METRICS_PORT must be a port number"),
        (b"ALIBI_METRICS_HOST=secret", "ALIBI_METRICS_HOST must be an IP address"),
        (b"ALIBI_LOG_LEVEL=secret", "ALIBI_LOG_LEVEL must be debug, info"),
        (b'ALIBI_DB="C:\\new\\alibi.db"', "ALIBI_DB must be a path.*single quotes"),
        (b"ALIBI_DB=:memory:", "ALIBI_DB must be a path on disk"),
        (b"#\xc3\xa9\nALIBI_SEED=caf\xe9 secret\n", "line 2: .* as UTF-8"),
        pytest.param(b"#" * 2**21, "limit of 1 MB", id="huge"),
    ],
)
def test_a_mistake_is_named_without_quoting_it(env_file, saved, cause):
    env_file.write_bytes(saved)
    with pytest.raises(AlibiError, match=cause) as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


def test_a_misspelt_name_is_noticed(env_file):
    env_file.write_text("ALIBI_DATABASE=x.db\nALIBI_SEED=1\nOTHER_APP=1")
    assert unknown_variables() == ["ALIBI_DATABASE"]


def test_the_example_lists_every_setting_and_changes_none(env_file):
    defaults = load_settings()
    env_file.write_bytes(EXAMPLE.read_bytes())
    assert load_settings() == defaults
    assert [name for name in VARIABLES if f"{name}=" not in EXAMPLE.read_text()] == []

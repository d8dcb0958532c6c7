import re

from bot.permissions import NEEDED


def test_a_new_installation_passes_without_a_token_and_is_left_as_it_was(cli, tmp_path):
    finished = cli("doctor")
    assert finished.status == 0, finished.stdout
    assert "will be made at the first start" in finished.stdout
    assert "DISCORD_TOKEN is not set" in finished.stdout
    assert re.search(r"permissions=(\d+)", finished.stdout)[1] == str(NEEDED.value)
    assert list(tmp_path.iterdir()) == []


def test_every_problem_is_listed_in_one_run(cli, database, tmp_path):
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    (tmp_path / "mine" / "draft").mkdir(parents=True)
    (tmp_path / "mine" / "draft" / "case.yaml").write_text("title: [")
    (tmp_path / ".env").write_text("ALIBI_CASES=mine\nALIBI_LOGLEVEL=debug")
    finished = cli("doctor")
    assert re.findall(r"^FAIL +(\w+)", finished.stdout, re.MULTILINE) == ["database", "cases"]
    assert "ALIBI_LOGLEVEL is not a setting" in finished.stdout
    assert (finished.status, finished.stderr) == (1, "Found 2 problems to fix.\n")


def test_a_bad_setting_is_a_finding(cli, tmp_path):
    (tmp_path / ".env").write_text("ALIBI_METRICS_PORT=yes")
    assert cli("doctor").stdout.startswith("FAIL  settings   ALIBI_METRICS_PORT must be")


async def test_a_rejected_token_is_tried_once(bot, standin):
    bot.settings["DISCORD_TOKEN"] = "not.the.one"
    finished = await bot.run("doctor")
    assert "FAIL  discord    Discord rejected DISCORD_TOKEN" in finished.stdout
    assert (finished.status, standin.requests.total()) == (1, 1)

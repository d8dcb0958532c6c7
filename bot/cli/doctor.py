"""`alibi-bot doctor`."""

import typer

from bot.errors import AlibiError
from bot.ops.checks import Grade, examine


def doctor() -> None:
    """Check this installation, and print the invite link."""
    colours = {Grade.OK: "green", Grade.NOTE: "yellow", Grade.FAIL: "red"}
    failures = 0
    for finding in examine():
        grade = typer.style(f"{finding.grade:4}", fg=colours[finding.grade])
        typer.echo(f"{grade}  {finding.subject:9}  {finding.text}")
        failures += finding.grade is Grade.FAIL
    if failures:
        raise AlibiError(f"Found {failures} {'problem' if failures == 1 else 'problems'} to fix.")

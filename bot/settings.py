"""Settings, from the environment or a `.env` file in the working directory."""

import codecs
import io
import os
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, IPvAnyAddress, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import AlibiError

ENV_FILE = Path(".env")
LARGEST_ENV_FILE = 1 << 20
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_EXPECTED = {
    "log_level": "debug, info, warning or error",
    "requests_per_second": "a whole number, 1 or more",
    "metrics_port": "a port number from 1 to 65535",
    "metrics_host": "an IP address, such as 127.0.0.1",
}


class Settings(BaseSettings):
    """Reads the environment alone. `load_settings` adds `.env` and explains mistakes."""

    model_config = SettingsConfigDict(
        env_prefix="ALIBI_",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    db: Path = Field(default_factory=lambda: user_data_path("alibi-bot") / "alibi.db")
    seed: SecretStr | None = None
    cases: Path | None = None
    requests_per_second: int = Field(default=50, ge=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: IPvAnyAddress = ip_address("127.0.0.1")

    @field_validator("token", mode="before")
    @classmethod
    def _without_scheme(cls, value: object) -> object:
        """Tutorials show the token as it stands in a header: `Bot abc…`."""
        return re.sub(r"(?i)^bot\s+", "", value) if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_lower_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("metrics_host", mode="before")
    @classmethod
    def _as_address(cls, value: object) -> object:
        return "127.0.0.1" if str(value).lower() == "localhost" else value

    @field_validator("db", "cases")
    @classmethod
    def _from_home(cls, path: Path | None) -> Path | None:
        if path is not None and re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError("a path; in double quotes \\ is an escape, so use single quotes")
        if str(path) == ":memory:":
            raise ValueError("a path on disk, not :memory:")
        try:
            return path and path.expanduser()
        except RuntimeError:
            raise ValueError("a path; its ~ names no home folder") from None


VARIABLES = {
    str(field.validation_alias or f"ALIBI_{name.upper()}"): name
    for name, field in Settings.model_fields.items()
}


def load_settings() -> Settings:
    given = _given()
    values: dict[str, Any] = {
        name: given.get(
            variable, Settings.model_fields[name].get_default(call_default_factory=True)
        )
        for variable, name in VARIABLES.items()
    }
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = next(variable for variable in VARIABLES if VARIABLES[variable] == name)
        expected = _EXPECTED.get(name) or problem["ctx"]["error"]
        raise AlibiError(f"{variable} must be {expected}.") from None


def unknown_variables() -> list[str]:
    """Names that look like ours and are not, which usually means a typo."""
    return sorted(name for name in _given() if name.startswith("ALIBI_") and name not in VARIABLES)


def _given() -> dict[str, str]:
    """The environment wins over the file, and a blank value counts as none."""
    pairs = [*_read_env_file(), *os.environ.items()]
    return {name.upper(): tidy for name, value in pairs if (tidy := _unquoted(value))}


def _unquoted(value: str) -> str:
    # Docker's --env-file keeps quotes, and word processors curl them.
    value = value.strip()
    if len(value) > 1 and _QUOTES.get(value[0]) == value[-1]:
        return value[1:-1].strip()
    return value


def _read_env_file() -> list[tuple[str, str]]:
    if not ENV_FILE.is_file():
        return []
    pairs = []
    for binding in parse_stream(io.StringIO(_env_text(), newline=None)):
        if binding.key and binding.value is not None:
            pairs.append((binding.key, binding.value))
        elif binding.key or binding.error:
            # The line is not quoted back, as it may hold the token.
            text, first = binding.original
            line = first + text[: len(text) - len(text.lstrip())].count("\n")
            raise AlibiError(f"{ENV_FILE}, line {line}: expected NAME=value, with quotes closed.")
    return pairs


def _env_text() -> str:
    try:
        with ENV_FILE.open("rb") as file:
            data = file.read(LARGEST_ENV_FILE + 1)
    except OSError as error:
        raise AlibiError(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
    if len(data) > LARGEST_ENV_FILE:
        raise AlibiError(f"{ENV_FILE} is over 1 MB, so it cannot be a settings file.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise AlibiError(f"{ENV_FILE} is not text that Alibi can read: save it as UTF-8.")
    return text

"""Settings, from the environment or a `.env` file in the working directory."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AnyHttpUrl, Field, IPvAnyAddress, SecretStr, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.errors import AlibiError
from bot.text_files import Unreadable, read_file

_ENV_FILE = "ALIBI_ENV_FILE"
_PATHS = ("ALIBI_DB", "ALIBI_CASES")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


class Settings(BaseSettings):
    """A field's description finishes the sentence "ALIBI_NAME must be …" when it is wrong."""

    model_config = SettingsConfigDict(
        env_prefix="ALIBI_", populate_by_name=True, hide_input_in_errors=True
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    proxy: SecretStr | None = Field(default=None, validation_alias="HTTPS_PROXY")
    db: Path = Field(default_factory=lambda: user_data_path("alibi-bot") / "alibi.db")
    seed: SecretStr | None = None
    cases: Path | None = None
    requests_per_second: int = Field(default=50, ge=1, description="a whole number, 1 or more")
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="debug, info, warning or error"
    )
    metrics_port: int | None = Field(
        default=None, ge=1, le=65535, description="a port number from 1 to 65535"
    )
    metrics_host: IPvAnyAddress = Field(
        default=ip_address("127.0.0.1"), description="an IP address, such as 127.0.0.1"
    )
    web_url: str | None = Field(
        default=None,
        description="an address such as https://alibi.example.org, with no ? or #; "
        "plain http is only for localhost",
    )
    web_port: int = Field(default=8710, ge=1, le=65535, description="a port number from 1 to 65535")
    web_host: IPvAnyAddress = Field(
        default=ip_address("127.0.0.1"), description="an IP address, such as 127.0.0.1"
    )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        *_: Any,
        **__: Any,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The stock `.env` source expands `$NAME` in a seed and skips bad lines in silence."""
        source = EnvSettingsSource(settings_cls)
        source.env_vars = {k.lower(): value for k, value in _given().items() if k in VARIABLES}
        return init_settings, source

    @field_validator("token", mode="before")
    @classmethod
    def _without_scheme(cls, value: object) -> object:
        """Tutorials show the token as it stands in a header: `Bot abc…`."""
        return re.sub(r"(?i)^bot\s+", "", value) if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_lower_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("web_url")
    @classmethod
    def _as_browsers_write_it(cls, typed: str | None) -> str | None:
        """It ends in a slash, as the page's own addresses are relative to it."""
        if typed is None:
            return None
        address = AnyHttpUrl(typed)
        if address.scheme == "http" and address.host not in ("localhost", "127.0.0.1", "[::1]"):
            raise ValueError  # Sign-ins would travel in the clear.
        url = str(address)
        # A link button holds 512 characters, and the token needs its share.
        if re.search(r"[?#@{}]", url) or len(url) > 300:
            raise ValueError
        return url.rstrip("/") + "/"

    @field_validator("metrics_host", "web_host", mode="before")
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
    str(field.validation_alias or f"ALIBI_{name.upper()}")
    for name, field in Settings.model_fields.items()
}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        expected = Settings.model_fields[name].description or problem["ctx"]["error"]
        raise AlibiError(f"ALIBI_{name.upper()} must be {expected}.") from None


def unknown_variables() -> list[str]:
    """Names that look like ours and are not, which usually means a typo."""
    known = {*VARIABLES, _ENV_FILE}
    return sorted(name for name in _given() if name.startswith("ALIBI_") and name not in known)


def env_file() -> Path:
    """`./run` names the checkout's when it is used from a folder that has none."""
    return Path(os.environ.get(_ENV_FILE) or ".env")


def _given() -> dict[str, str]:
    """The environment wins over the file, and a blank value counts as none."""
    file = env_file()
    saved = _tidied(_read(file))
    for name in _PATHS:  # A path in the file starts from the file's folder.
        if name in saved and not saved[name].startswith(("~", ":memory:")):
            saved[name] = str(file.parent / saved[name])
    return saved | _tidied(os.environ.items())


def _tidied(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name.upper(): tidy for name, value in pairs if (tidy := _unquoted(value))}


def _unquoted(value: str) -> str:
    # Docker's --env-file keeps quotes, and word processors curl them.
    value = value.strip()
    if len(value) > 1 and _QUOTES.get(value[0]) == value[-1]:
        return value[1:-1].strip()
    return value


def _read(file: Path) -> Iterator[tuple[str, str]]:
    try:
        text = read_file(file) if file.is_file() else ""
    except Unreadable as error:
        raise AlibiError(f"{file}: {error}.") from None
    for binding in parse_stream(io.StringIO(text)):
        typed, first = binding.original
        if binding.error or "\0" in typed or (binding.key and binding.value is None):
            # The line is not quoted back, as it may hold the token.
            line = first + typed[: len(typed) - len(typed.lstrip())].count("\n")
            raise AlibiError(f"{file}, line {line}: expected NAME=value, with quotes closed.")
        if binding.key and binding.value:
            yield binding.key, binding.value

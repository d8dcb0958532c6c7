"""Settings, from the environment or a `.env` file in the working directory."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ALIBI_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    db: Path = Field(default_factory=lambda: user_data_path("alibi-bot") / "alibi.db")
    seed: SecretStr | None = None
    cases: Path | None = None


def load_settings() -> Settings:
    return Settings()

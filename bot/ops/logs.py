"""Log lines on stderr, with every credential struck out."""

import logging
import re
import time

from bot.settings import Settings

# An interaction's token stands in its URL, and lets anyone answer as the bot for 15 minutes.
_INTERACTION_TOKEN = r"(?P<route>/(?:webhooks|interactions)/\d+/)[\w.-]+"
_PROXY_PASSWORD = r"(?<=://)[^/\s]+(?=@)|(?<='Basic )[\w+/=]+"


class _Formatter(logging.Formatter):
    """Works on the finished line, as a library's error may quote a request and its headers."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._credentials = re.compile(f"{re.escape(token)}|{_INTERACTION_TOKEN}|{_PROXY_PASSWORD}")

    def format(self, record: logging.LogRecord) -> str:
        return self._credentials.sub(r"\g<route>[hidden]", super().format(record))


def start_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Libraries never log at debug, where discord.py prints whole messages, secret cards included.
    of_libraries = logging.INFO if level == logging.DEBUG else max(level, logging.WARNING)
    logging.basicConfig(level=of_libraries, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)

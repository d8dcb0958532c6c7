"""For aiohttp's server, which logs a traceback for any broken request that a stranger sends."""

import logging

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError


def _one_line_for_bad_input(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, HttpProcessingError | RequestPayloadError):
        record.msg, record.args = "A request could not be read: %.200r", (str(error),)
        record.exc_info, record.levelno, record.levelname = None, logging.INFO, "INFO"
    return True


server_log = logging.getLogger(__name__)
server_log.addFilter(_one_line_for_bad_input)

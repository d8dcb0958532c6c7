"""Why not, in a sentence that says what to do instead. The browser shows these too."""

from bot.engine.match.refusals import Reason
from bot.engine.match.state import MOST_PLAYERS

SENTENCES = {
    Reason.NO_SUCH_MATCH: "That match is gone, or is another server’s. "
    "/together or /race starts a new one.",
    Reason.NOT_PLAYING: "You are not in that match. Press Join on its message.",
    Reason.FULL: f"That match has its {MOST_PLAYERS} players. /together or /race starts another.",
    Reason.ERASED: "You had your data erased during this race, so you cannot come back to it.",
    Reason.NOT_BEGUN: "The race has not started. Its clues appear after Go and a countdown.",
    Reason.ALREADY_BEGUN: "Somebody has already pressed Go.",
    Reason.NOT_IN_CHARGE: "Only whoever started that match, or a moderator, can end it.",
    Reason.MAY_NOT_POST: "You may not post in that channel, so you cannot start a match there.",
    Reason.NOT_OVER: "That match is not over yet.",
    Reason.OVER: "That match is over, so nothing was changed. Its message has Another.",
}
NEEDS_A_SERVER = "A match is played in a channel of a server that has Alibi’s bot."


def bot_cannot_post(missing: list[str]) -> str:
    return f"The bot cannot post a match here. It lacks: {', '.join(missing)}."

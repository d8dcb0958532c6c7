"""Why the bot will not speak for someone."""

from datetime import datetime

from bot.render.text import relative

NOT_A_MEMBER = "You are no longer in this game's server. `/night leave` gives up your seat."
MAY_NOT_TALK = (
    "This server does not let you send messages in the game's thread, so the bot cannot post your "
    "question. It cost nothing. An admin can allow **Send Messages in Threads**."
)
MAY_NOT_POST = "You may not send messages in this channel, so the bot cannot open a lobby for you."
COULD_NOT_CHECK = (
    "Discord did not say whether you may post in the game's thread. It cost nothing: "
    "ask again, here or in the thread."
)


def timed_out(until: datetime) -> str:
    return f"You are timed out in this game's server. You can play on {relative(until)}."

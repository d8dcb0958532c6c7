"""What someone is told at one of their limits."""

from bot.services.limits import Limit

_WORDS = {
    Limit.PRACTICE: (
        "fresh practice cases",
        "You can have another, or a match, {}. The archive is open.",
    ),
    Limit.SIGN_INS: ("sign-ins", "You can sign in again {}."),
    Limit.PAST_CASES: ("past cases that had to be made for you", "You can have another {}."),
    Limit.FRESH_CASES: ("fresh cases dealt", "You can have another {}, or a written one now."),
    Limit.LOBBIES: ("game nights opened", "You can open another {}, and join a friend's now."),
    Limit.LOBBY_CHANGES: ("changes to lobbies", "You can make another {}."),
    Limit.ENTRANCES: ("times in and out of a game", "You can come back {}."),
    Limit.NEW_TIMES: ("changes of a night's time", "You can move it again {}."),
    Limit.PAUSES: ("pauses", "You can pause again {}."),
}


def sentence(limit: Limit, when: str) -> str:
    what, advice = _WORDS[limit]
    span = "an hour" if limit.minutes == 60 else f"{limit.minutes} minutes"
    return f"That is {limit.most} {what} within {span}. {advice.format(when)}"

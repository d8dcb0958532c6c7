"""What a server's admins are told."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil

from bot.engine.daily.calendar import opens
from bot.render.text import count, listing, relative
from bot.services.daily.subscriptions import Status, post_time

CHANNEL_GONE = "The channel was deleted. Choose another with `/alibi setup`."
POST_DELETED = "Someone deleted the post. `/board` still opens the case."
NO_DISCUSSION = "The discussion thread could not be opened. Check Create Public Threads."
NOT_SET_UP = "The daily case is not posted in this server. Turn it on with `/alibi setup`."
TURNED_OFF = (
    "The daily case is no longer posted here. Boards and streaks are kept, `/board` still works, "
    "and `/alibi setup` turns it back on."
)
MANAGERS_ONLY = "That command needs the **Manage Server** permission."
NAME_A_CHANNEL = "Say where the case should go: `/alibi setup channel:`."
ROLE_AND_NO_ROLE = "Give `role` or `clear_role`, not both. Nothing was changed."
HOUR_AND_NO_HOUR = "Give `hour` or `clear_hour`, not both. Nothing was changed."
NOT_EVERYONE = "Alibi does not ping everyone. Choose a role that players can opt in to, or none."

_DENIED = "Discord would not let the bot post in the channel. Check its permissions there."
_ONCE_ALLOWED = "Once the bot is allowed to post it, it goes out by itself."
_BLOCKED = "This server's AutoMod blocked the post. Exempt the channel or the bot's role."
_REFUSALS = {10003: CHANNEL_GONE, 50001: _DENIED, 50013: _DENIED, 200000: _BLOCKED}


def refusal(code: int | None) -> str:
    if code is None:
        return "The post failed inside the bot. Its operator will find the cause in the log."
    return _REFUSALS.get(code, f"Discord refused the post (error {code}).")


def lacks(permissions: Sequence[str], channel_id: int) -> str:
    return f"The bot is missing {_bold(permissions)} in <#{channel_id}>."


def setup_refused(permissions: Sequence[str], channel_id: int) -> str:
    return f"{lacks(permissions, channel_id)} Nothing was changed: allow that, then try again."


def setup_done(status: Status, *, role_is_silent: bool, lacking: Sequence[str]) -> str:
    lines = [_arrangement(status)]
    if status.message_id:
        lines.append(f"Case #{status.number} is already there: {_link(status)}")
    elif status.due_later:
        lines.append(f"Case #{status.number} will be posted {relative(status.due_later)}.")
    else:
        lines.append(f"Case #{status.number} is being posted there now.")
    if role_is_silent:
        lines.append("⚠️ That role will not be notified until it allows anyone to @mention it.")
    if lacking:
        lines.append(f"For game night and picture boards there, also allow {_bold(lacking)}.")
    return "\n".join(lines)


def status_report(status: Status, obstacle: str | None, *, role_is_gone: bool) -> str:
    if status.message_id:
        today = f"is posted: {_link(status)}"
    elif status.due_later:
        today = f"will be posted {relative(status.due_later)}."
    elif status.problem == POST_DELETED:
        today = "is no longer there."
    else:
        today = "is on its way." if status.on_its_way else "was not posted."
    lines = [
        _arrangement(status),
        f"Case #{status.number} {today}",
        f"The next is posted {relative(post_time(status.to, status.number + 1))}.",
    ]
    if problem := obstacle or status.problem:
        lines.append(f"⚠️ {problem}")
    if role_is_gone:
        lines.append("⚠️ That role was deleted, so nobody is pinged. `/alibi setup` sets another.")
    if not (status.message_id or status.on_its_way or status.due_later):
        is_denied = problem == _DENIED or obstacle not in (None, CHANNEL_GONE)
        lines.append(_ONCE_ALLOWED if is_denied else "`/alibi setup` tries again at once.")
    return "\n".join(lines)


def hour_moved(status: Status | None) -> str:
    """Follows the answer to a change of zone."""
    if status is None or status.to.hour is None:
        return ""
    return f"\nThe daily case is posted at {_hour(status)}.{_time_to_play(status)}"


def removed(user_id: int, was_listed: bool) -> str:
    if not was_listed:
        return f"<@{user_id}> is not on this server's leaderboard."
    return f"<@{user_id}> is off this server's leaderboard and recaps until `/alibi restore`."


def restored(user_id: int, was_removed: bool) -> str:
    return f"<@{user_id}> " + ("is listed again." if was_removed else "had not been removed.")


def _arrangement(status: Status) -> str:
    ping = f"pings <@&{status.to.role_id}>" if status.to.role_id else "pings nobody"
    thread = "a discussion thread" if status.to.discussion else "no discussion thread"
    return (
        f"The daily case goes to <#{status.to.channel_id}> at {_hour(status)}. "
        f"Each post from now on {ping} and has {thread}.{_time_to_play(status)}"
    )


def _hour(status: Status) -> str:
    if status.to.hour is None:
        return "midnight Eastern"
    zone = f"in **{status.to.zone}**" if status.to.zone else "Eastern (see `/alibi timezone`)"
    return f"**{status.to.hour:02}:00** {zone}"


def _time_to_play(status: Status) -> str:
    """Far from New York, a pleasant hour can be late in a case's day."""
    if status.to.hour is None:
        return ""
    left = opens(status.number + 1) - post_time(status.to, status.number)
    hours = count(ceil(left / timedelta(hours=1)), "hour")
    return f" A new case still opens for everyone at midnight Eastern, within {hours} of the post."


def _link(status: Status) -> str:
    return f"https://discord.com/channels/{status.to.guild_id}/{status.to.channel_id}/{status.message_id}"


def _bold(names: Sequence[str]) -> str:
    return listing(f"**{name}**" for name in names)

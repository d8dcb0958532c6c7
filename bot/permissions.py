"""What the bot asks of a server, and how to tell an admin which part is missing."""

from discord import Permissions
from discord.utils import oauth_url

DAILY = Permissions(
    view_channel=True, send_messages=True, embed_links=True, read_message_history=True
)
MATCH_IN_A_THREAD = Permissions(
    view_channel=True, send_messages_in_threads=True, embed_links=True, read_message_history=True
)
DISCUSSION = Permissions(create_public_threads=True)
NIGHT = DAILY | Permissions(create_private_threads=True, send_messages_in_threads=True)
SHUT_THREADS = Permissions(manage_threads=True)
"""So that a mention lets nobody into a night's thread. A night goes on without it."""
PICTURE = Permissions(attach_files=True)

NEEDED = DAILY | DISCUSSION | NIGHT | SHUT_THREADS | PICTURE
"""Exactly what the invite link requests."""

# Where discord.py's flag is not what Discord's settings page calls it.
_LABELS = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


def invite_link(application_id: int | str) -> str:
    return oauth_url(application_id, permissions=NEEDED)


def missing(held: Permissions, wanted: Permissions) -> list[str]:
    """The wanted permissions that are not held, named as Discord's settings name them."""
    return [
        _LABELS.get(flag, flag.replace("_", " ").title())
        for flag, is_wanted in wanted
        if is_wanted and not getattr(held, flag)
    ]

"""`/forgetme`."""

from bot.render.action import Action
from bot.render.page import Button, Embed, Page

ERASE = Action[()]("privacy:erase")
KEEP = Action[()]("privacy:keep")

_WHAT_GOES = (
    "This erases, in every server and for good:\n"
    "- your boards, results, streaks and settings\n"
    "- your name on leaderboards\n"
    "- your seat in any game night, and the list of cases you have seen\n\n"
    "If you opened today’s case, one marker stays until midnight Eastern so that a replay of it is "
    "unranked. It is a keyed hash of your user id and the case number.\n\n"
    "Messages already posted in Discord stay. The operator’s backups keep your data until they "
    "expire."
)

CONFIRM = Page(
    embeds=(Embed(title="Erase everything that Alibi knows about you?", description=_WHAT_GOES),),
    rows=(
        (
            Button(ERASE(), "Erase my data", "danger"),
            Button(KEEP(), "Keep it"),
        ),
    ),
)
ERASED = Page("Your data is erased. If you play again, you start afresh.")
KEPT = Page("Nothing was erased.")

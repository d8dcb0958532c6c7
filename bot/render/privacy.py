"""`/forgetme`."""

from bot.render.action import Action
from bot.render.page import Button, Embed, Page

ERASE = Action[()]("privacy:erase")
KEEP = Action[()]("privacy:keep")

_WHAT_GOES = (
    "This erases, in every server and for good:\n"
    "- your boards, results, streaks and settings, and your record of game nights\n"
    "- your name on leaderboards, and on the past week’s daily posts\n"
    "- your name, questions and votes in any game night, and the list of cases you have seen\n"
    "- your name and your board in any match\n\n"
    "So that this is no way round a rule, a few markers stay for a while. Each is a keyed hash, "
    "with no name or id:\n"
    "- that you opened today’s case, until midnight Eastern, so that a replay is unranked\n"
    "- that you were in a game night or a race, while that is kept: you cannot come back to it\n"
    "- your recent practice cases and other limited requests, for two hours at most\n"
    "- that you were erased, for 30 days, so that no backup brings you back\n\n"
    "Other messages in Discord stay. The bot’s backups are deleted within 30 days."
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

"""Why not, in a sentence that says what to do instead."""

from bot.engine.casebook.fresh.codes import CODES
from bot.engine.night.play.questions import LONGEST_QUESTION
from bot.engine.night.refusals import Reason as R
from bot.engine.night.refusals import Refused
from bot.engine.night.state import MOST_IN_A_LOBBY, MOST_PLANNED, MOST_PLAYERS
from bot.engine.night.timing.paces import FURTHEST_PLAN
from bot.engine.typed.time_phrase import UnknownWord
from bot.render.night.scene import Scene
from bot.render.text import clip, escape, listing, relative
from bot.services.night.refusals import (
    BotLacks,
    NightRefusal,
    NoSuchNightCase,
    SeatedElsewhere,
    TimedOut,
    UnplayableDraft,
)

_TRY_A_TIME = "Try `in 2 hours`, `Friday 8pm`, `20:30` or `14 March 8pm`."

SENTENCES = {
    R.NIGHT_OVER: "That game night is over. `/night start` opens another.",
    R.NO_NIGHT: "You are not at a game night here. `/night start` in a server's channel opens one.",
    R.SEVERAL_NIGHTS: "You are at several tables. Ask in the game's thread, or from its card.",
    R.NO_TEXT_CHANNEL: (
        "A game night needs a server's text channel in which you can write and the bot can open a "
        "private thread. Run `/night start` in one, and it names any permission that is missing."
    ),
    R.MAY_NOT_POST: (
        "You may not send messages in this channel, so the bot cannot open a lobby for you."
    ),
    R.CASE_WITHDRAWN: "That case is no longer on offer.",
    R.NO_SUCH_CODE: f"The code of a fresh case is a whole number up to {CODES[-1]:,}.",
    R.NOT_BEGUN: "The game has not begun yet. The host presses **Begin** in the lobby.",
    R.ALREADY_BEGUN: "The game has already begun. You can **Watch**, or **Take a seat** if free.",
    R.PAUSED: "The game is paused. The host or a moderator can resume it.",
    R.NOT_PAUSED: "The game is not paused.",
    R.NOT_HOST: "Only the host, the organiser or a moderator can do that.",
    R.MOVED_ON: "The game has moved on since that button appeared.",
    R.ROUND_OVER: "That button is from a round that is over. `/card` shows your current card.",
    R.TIME_UNREADABLE: f"That does not read as a time. {_TRY_A_TIME}",
    R.TIME_MISSING: "At what time of day? Add one, as in `Friday 8pm` or `tomorrow 20:30`.",
    R.DAY_MISSING: "On which day? Add one, as in `Friday next week 8pm`.",
    R.TIME_TWICE: (
        "That gives more than one time or day. Give only when it starts, as in `Friday 7pm` or "
        "`the 14th at 7pm`."
    ),
    R.NO_SUCH_TIME: "There is no such date or time of day. Check the numbers, and am or pm.",
    R.TIME_PAST: "That time has passed. Give one that is still to come.",
    R.TIME_TOO_FAR: f"A night can be planned up to {FURTHEST_PLAN.days} days ahead.",
    R.WRONG_WEEKDAY: "That date does not fall on that weekday. Give just one of the two.",
    R.NO_ZONE: (
        "This server has no time zone yet: someone with **Manage Server** sets it once, with "
        "`/alibi timezone`. Until then name one, as in `Friday 8pm London` or `20:30 ET`."
    ),
    R.NO_SUCH_ZONE: "No time zone goes by that name. Type a large city and pick from the list.",
    R.SEVERAL_ZONES: "Places with different clocks use that name. Type a large city instead.",
    R.ALREADY_PLANNED: "A night is already planned here for that time. Press **Join** on it.",
    R.ENOUGH_PLANNED: f"You have {MOST_PLANNED} nights planned here. Play or cancel one first.",
    R.LOBBY_FULL: f"There is no room: a lobby takes {MOST_IN_A_LOBBY}. You can watch.",
    R.ALL_BUSY: "Everyone who joined is at another table, or no longer here.",
    R.OTHER_TABLE: "You have seen this case, so you cannot come to another of this night's tables.",
    R.NOT_A_MEMBER: "You are no longer in this game's server. `/night leave` gives up your seat.",
    R.MAY_NOT_TALK: (
        "This server does not let you send messages in the game's thread, so the bot cannot post "
        "your question. It cost nothing. An admin can allow **Send Messages in Threads**."
    ),
    R.COULD_NOT_CHECK: (
        "Discord did not say whether you may post in the game's thread. It cost nothing: "
        "ask again, here or in the thread."
    ),
    R.NOT_HERE: "You are not playing or watching this game.",
    R.BARRED: "You were removed from this game night. Its host or a moderator can let you back.",
    R.SHUT_OUT: "You erased your data during this game night, so you cannot come back to it.",
    R.LOCKED: "This table is locked. Its host can unlock it under **Door**.",
    R.NOT_WATCHING: "That person is not watching now.",
    R.NOT_SEATED: "That is for the players, and you have no seat in this game.",
    R.ALREADY_SEATED: "You already have a seat in this game.",
    R.ALREADY_WATCHING: "You are already down to watch.",
    R.TABLE_FULL: f"There is no room: a table seats {MOST_PLAYERS}, an Inquest 3. You can watch.",
    R.TOO_MANY_WATCHERS: "There is no room for another watcher.",
    R.LAST_PLAYER: "That would leave the table empty. `/night end` closes the game.",
    R.ENDS_THE_NIGHT: "That would end the night for everyone.",
    R.SEAT_GIVEN_UP: "You no longer have a seat in this game.",
    R.ALREADY_PICKED: "Someone has already picked that character. Try another.",
    R.NO_SUCH_SEAT: "That seat is not open to players in this game.",
    R.SEAT_TAKEN: "No seat is free for you just now. You can **Watch**.",
    R.ONE_SEAT_EACH: "You have seen one seat's cards, so you can return to that seat only.",
    R.TOO_LATE_TO_SIT: "From the Revelation on, only a seat's last player can take it.",
    R.NO_SUCH_PLAYER: "That person no longer has a seat.",
    R.NOT_YOUR_CARD: "That button is for someone else. `/card` shows your own card.",
    R.NOT_ALL_READY: "Not yet: the round opens once everyone has pressed **Ready**.",
    R.STAR_OPENS: "Not yet: the player with the ⭐ speaks first.",
    R.FIRST_STATEMENT_OPENS: "You open the round with Statement 1. Then any order will do.",
    R.DETECTIVE_OPENS: "Not yet: the Detective opens the round first.",
    R.NOT_LEAD: "That is for whoever leads the Detective team.",
    R.NOTHING_TO_DO: "Only the suspects get ready. Then the Detective's lead opens the round.",
    R.ALREADY_DONE: "That is already done.",
    R.ALREADY_SHARED: "That Statement is already out.",
    R.NOTHING_MORE_TO_SAY: "They have no more Statements this round.",
    R.STATEMENTS_LEFT: "Not yet: every Statement must come out first.",
    R.ANSWER_FIRST: "A question is waiting for your answer. `/card` shows it.",
    R.NO_SUCH_SUSPECT: "No suspect goes by that name. Pick one from the list.",
    R.QUESTIONS_OVER: "The time for questions is over.",
    R.ASKING_YOURSELF: "That is you. If you were asked aloud, use **Reveal Secret** on your card.",
    R.EMPTY_QUESTION: "What is your question?",
    R.QUESTION_TOO_LONG: f"Please keep a question within {LONGEST_QUESTION} characters.",
    R.LIST_OF_NOUNS: "That reads as a list. Ask about one thing, in a sentence. It cost nothing.",
    R.LEAD_PUT: "That lead has already been put.",
    R.QUESTION_PENDING: "Your last question is still waiting for its answer.",
    R.OUT_OF_QUESTIONS: "You have used up your questions for that suspect this round.",
    R.SECRET_OUT: "That suspect's Secret for this round is already out.",
    R.NO_SECRET: "Your card has no Secret this round.",
    R.ALREADY_ANSWERED: "That question has already been settled.",
    R.NOT_IN_THE_NOTEBOOK: "That is not one of the entries on offer. Pick from the menus.",
    R.OUT_OF_TRIES: "Too many wrong tries: nobody will be confronted again until the next round.",
    R.PAIR_TRIED: "That pair has been tried already, and did not clash. It cost nothing.",
    R.ACCUSE_FIRST: "Accuse someone first. `/card` shows your ballot.",
    R.ENOUGH_PROOF: "You have picked all that you may. **Undo** makes room.",
    R.NOT_YOUR_TURN: "That button is for whoever has the floor.",
    R.BALLOT_CLOSED: "Your ballot is not open.",
    R.CANNOT_ACCUSE: "You cannot accuse that suspect.",
    R.POST_ERASED: "That post is no longer kept. `/clues` has every Clue, Statement and Secret.",
    R.NOT_SEEN: "A Solution is for those who have played or watched its case. Pick from the list.",
    R.STILL_IN_PLAY: "Your table is still on that case. Its Solution comes after the vote.",
}


def sentence(refusal: NightRefusal) -> str:
    match refusal:
        case UnknownWord(word=word):
            return f"“{escape(word)}” does not read as part of a time. {_TRY_A_TIME}"
        case Refused():
            return SENTENCES[refusal.reason]
        case BotLacks(permissions):
            needed = listing(f"**{permission}**" for permission in permissions)
            return (
                f"To host a game night here the bot needs {needed}. "
                "An admin can grant that in the channel's permissions."
            )
        case TimedOut(until):
            return f"You are timed out in this game's server. You can play on {relative(until)}."
        case SeatedElsewhere(at):
            return (
                f"You already have a seat in {escape(at.server)}, at **{at.table.title}** in "
                f"{Scene.of(at).link}. You can sit at one table at a time: "
                "`/night leave` frees you."
            )
        case UnplayableDraft(faults):
            lines = [f"- {escape(clip(fault, 250))}" for fault in faults[:3]]
            rest = ["`alibi-bot case check` lists the rest."] * (len(faults) > len(lines))
            return "\n".join(["That draft cannot be played yet:", *lines, *rest])
        case NoSuchNightCase(typed, titles):
            on_offer = listing([*(f"**{title}**" for title in titles[:15]), "`fresh`"])
            return f"No one case matches “{escape(typed)}”. On offer: {on_offer}."

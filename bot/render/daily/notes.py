"""The line on a board that says what the last move did."""

from dataclasses import dataclass

from bot.engine.daily.moves import Happened, Outcome
from bot.engine.typed.daily_names import Unclear
from bot.render.daily.style import CROSS, GREEN, LOCK, PENCIL, RED, SLATE
from bot.render.text import escape, listing


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    sign: str | None = None
    colour: int = SLATE


_FREE = "That cost you nothing."
_NOTES = {
    Happened.LOCKED: Note("**Right!** {chip} is locked in the {room}.", LOCK, GREEN),
    Happened.MISSED: Note("**A miss.** {chip} is not in the {room}.", CROSS, RED),
    Happened.STAGED: Note("Staged {chip} in the {room}.", PENCIL),
    Happened.UNSTAGED: Note("{chip} is no longer staged in the {room}.", PENCIL),
    Happened.CROSSED: Note("Crossed {chip} out of the {room}.", PENCIL),
    Happened.UNMARKED: Note("{chip} has no mark in the {room}.", PENCIL),
    Happened.ALREADY_UNDONE: Note("Your marks had changed, so nothing more was undone."),
    Happened.UNDONE: Note("Your last change of marks is undone."),
    Happened.CLEARED: Note("Your marks are cleared. Undo brings them back."),
    Happened.NOTHING_TO_UNDO: Note("There is nothing left to undo."),
    Happened.ALREADY_MISSED: Note(f"{{chip}} was already tried in the {{room}}. {_FREE}"),
    Happened.CHIP_IS_LOCKED: Note(f"{{chip}} is already locked in the {{room}}. {_FREE}"),
    Happened.SLOT_IS_LOCKED: Note(f"The {{room}} already has {{chip}} locked in. {_FREE}"),
}


def of_outcome(outcome: Outcome | None) -> Note | None:
    if outcome is None:
        return None
    note = _NOTES[outcome.happened]
    text, right = note.text.format(chip=outcome.chip, room=outcome.room), len(outcome.locked)
    if outcome.happened is not Happened.LOCKED and right:
        text = f"{right} locked. {text}"
    elif right > 1:
        text = f"**Right!** All {right} are locked."
    return Note(text, note.sign, note.colour)


def of_unclear(unclear: Unclear) -> Note:
    typed = f"“{escape(unclear.typed, 40)}”"
    guesses = listing((f"**{name}**" for name in unclear.could_be), "or")
    if len(unclear.could_be) > 1:
        return Note(f"{typed} could be {guesses}. Type a little more. {_FREE}")
    wanted = "room" if unclear.wanted == "room" else "suspect or evidence"
    guess = f" Did you mean {guesses}?" if guesses else ""
    return Note(f"This case has no {wanted} called {typed}.{guess} {_FREE}")


NO_PICTURES = Note("The bot may not attach files here, so this board is in emoji.")

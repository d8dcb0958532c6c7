"""Why a move was not made. The wording is the renderer's."""

from enum import Enum, auto


class Reason(Enum):
    NIGHT_OVER = auto()
    NO_NIGHT = auto()
    SEVERAL_NIGHTS = auto()
    NO_TEXT_CHANNEL = auto()
    MAY_NOT_POST = auto()
    CASE_WITHDRAWN = auto()
    NO_SUCH_CODE = auto()
    NOT_BEGUN = auto()
    ALREADY_BEGUN = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    NOT_HOST = auto()
    MOVED_ON = auto()
    ROUND_OVER = auto()

    TIME_UNREADABLE = auto()
    TIME_MISSING = auto()
    DAY_MISSING = auto()
    TIME_TWICE = auto()
    NO_SUCH_TIME = auto()
    TIME_PAST = auto()
    TIME_TOO_FAR = auto()
    WRONG_WEEKDAY = auto()
    NO_ZONE = auto()
    NO_SUCH_ZONE = auto()
    SEVERAL_ZONES = auto()
    ALREADY_PLANNED = auto()
    ENOUGH_PLANNED = auto()
    LOBBY_FULL = auto()
    ALL_BUSY = auto()
    OTHER_TABLE = auto()

    NOT_A_MEMBER = auto()
    MAY_NOT_TALK = auto()
    COULD_NOT_CHECK = auto()

    NOT_HERE = auto()
    BARRED = auto()
    SHUT_OUT = auto()
    LOCKED = auto()
    NOT_WATCHING = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    ALREADY_WATCHING = auto()
    TABLE_FULL = auto()
    TOO_MANY_WATCHERS = auto()
    LAST_PLAYER = auto()
    ENDS_THE_NIGHT = auto()
    SEAT_GIVEN_UP = auto()
    ALREADY_PICKED = auto()
    NO_SUCH_SEAT = auto()
    SEAT_TAKEN = auto()
    ONE_SEAT_EACH = auto()
    TOO_LATE_TO_SIT = auto()
    NO_SUCH_PLAYER = auto()

    NOT_YOUR_CARD = auto()
    NOT_ALL_READY = auto()
    STAR_OPENS = auto()
    FIRST_STATEMENT_OPENS = auto()
    DETECTIVE_OPENS = auto()
    NOT_LEAD = auto()
    NOTHING_TO_DO = auto()
    ALREADY_DONE = auto()
    ALREADY_SHARED = auto()
    NOTHING_MORE_TO_SAY = auto()
    STATEMENTS_LEFT = auto()
    ANSWER_FIRST = auto()

    NO_SUCH_SUSPECT = auto()
    QUESTIONS_OVER = auto()
    ASKING_YOURSELF = auto()
    EMPTY_QUESTION = auto()
    QUESTION_TOO_LONG = auto()
    LIST_OF_NOUNS = auto()
    LEAD_PUT = auto()
    QUESTION_PENDING = auto()
    OUT_OF_QUESTIONS = auto()
    SECRET_OUT = auto()
    NO_SECRET = auto()
    ALREADY_ANSWERED = auto()

    NOT_IN_THE_NOTEBOOK = auto()
    OUT_OF_TRIES = auto()
    PAIR_TRIED = auto()
    ACCUSE_FIRST = auto()
    ENOUGH_PROOF = auto()

    NOT_YOUR_TURN = auto()
    BALLOT_CLOSED = auto()
    CANNOT_ACCUSE = auto()

    POST_ERASED = auto()
    NOT_SEEN = auto()
    STILL_IN_PLAY = auto()


class Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason


def require(condition: object, reason: Reason) -> None:
    if not condition:
        raise Refused(reason)

"""What must hold afterwards. Each check goes by what Discord shows, and yields what is wrong."""

import re
from collections import Counter

from bot.engine.night.views.first_reading import opening_of
from tests.standin.server import TOKEN
from tests.trials.patience import control

_ENDING = "## The accusations"
_LEAST_TO_ANSWER = 45  # seconds; no nudge or vote allows less than a minute
# What the bot is right to log as an error while its disk, a row or Discord is out of order.
_EXPECTED_ERRORS = re.compile(
    r"The database refused a write|Attempting a reconnect|Failed to connect for shard"
    r"|Set aside a row of outbox \((ValidationError|KeyError)"
)


def case_of(message):
    """The number of the daily that it offers, or 0."""
    button = control(message, "daily:play")
    return int(button["custom_id"].rpartition(":d")[2]) if button else 0


def posts_of(guild):
    """How often each case was posted, by number."""
    return Counter(filter(None, map(case_of, guild.channel.messages.values())))


def daily_posts(guild, number):
    posts = posts_of(guild)
    if not posts[number]:
        yield f"case {number} is missing in server {guild.id}"
    yield from (f"case {n} was posted before its day" for n in posts if n > number)
    yield from posted_twice(guild)


def posted_twice(guild):
    posts = posts_of(guild)
    yield from (f"case {n} was posted {times} times" for n, times in posts.items() if times > 1)


def finished(table):
    if table.heading != "Case closed":
        yield f"the night stopped at: {table.status.text if table.status else 'the lobby'}"
    elif len(table.threads) != 1:
        yield f"the night has {len(table.threads)} threads"


def log(text):
    if TOKEN in text:
        yield "the token is in the log"
    for entry in re.split(r"\n(?=\d{4}-\d\d-\d\dT)", text):
        if entry[21:].startswith(("ERROR", "CRITICAL")) and not _EXPECTED_ERRORS.search(entry):
            yield f"the bot logged {entry[:200]} … {entry[200:][-1500:]}"


def said_once(table):
    case, (before, ending) = table.case, _story(table)
    cards = [card for suspect in case.suspects for card in suspect.rounds]
    told = [statement for card in cards for statement in card.statements]
    told += [secret for s in case.suspects for secret in _secrets(s) if secret.text in before]
    once = [(type(each).__name__, each.text, before) for each in told]
    clues = {each.clue for each in told if each.clue}
    once += [("Clue", case.clue(clue).text, before) for clue in clues]
    opening = opening_of(case)
    posted = (*opening.introduction, *opening.evidence_to_come)
    once += [("Introduction", card.text, before) for card in posted]
    once += [("Solution", card.text, ending) for card in case.solution]
    once += [("question", text, before) for text, heard in table.questions.items() if heard]
    for kind, text, where in once:
        times = where.count(text)
        if times > 1 or (ending and not times):
            yield f"{kind} {'missing' if times == 0 else 'doubled'}: {text[:40]!r}"


def votes_counted(table):
    _, ending = _story(table)
    for player in table.players:
        if ending and player.vote:
            voter = rf"({player.name}[)*]*|the Detective)"
            if not re.search(rf"{voter} accuses \*\*{re.escape(player.vote.emoji)}", ending):
                yield f"{player.name}'s vote was lost"


def clocks_waited(table):
    """Whoever lost a vote or a seat to a clock had first been shown what was wanted of them."""
    shown = table.threads[0].ever_shown if table.threads else []
    for left in (message for message in shown if "seems to have stepped away" in message.text):
        nudged = [m.made_at for m in shown if "**Still here?**" in m.text and m.id < left.id]
        if (seconds := left.made_at - max(nudged, default=left.made_at)) < _LEAST_TO_ANSWER:
            yield f"a seat was lost {seconds:.0f} s after its nudge arrived"
    ended = next((message.made_at for message in shown if _ENDING in message.text), None)
    if ended is None or " abstains." not in _story(table)[1]:
        return
    called = next((m.made_at for m in shown if "## The vote" in m.text), ended)
    if (seconds := ended - called) < _LEAST_TO_ANSWER:
        yield f"the vote closed {seconds:.0f} s after the table was called to it"
    for player in table.players:
        for ballot in (message for message in player.person.dms if "Your ballot" in message.text):
            if not player.vote and (seconds := ended - ballot.made_at) < _LEAST_TO_ANSWER:
                yield f"the vote closed {seconds:.0f} s after {player.name}'s ballot arrived"


def secrets_kept(table):
    public = _text(table.guild.channel.ever_shown)
    public += "".join(_text(thread.ever_shown).partition(_ENDING)[0] for thread in table.threads)
    for suspect in table.case.suspects:
        unasked = [secret.text for secret in _secrets(suspect) if secret.id not in table.fished_for]
        for text in (suspect.character, suspect.revelation.text, *unasked):
            if text in public:
                yield f"a secret went public: {text[:40]!r}"
    for player in table.players:
        if len(_dealt(table, player)) > 1:
            yield f"{player.name} was sent another suspect's card"


def cards_once(table):
    # Someone who did not vote may have lost their seat, and with it their later cards.
    for player in (player for player in table.players if player.vote):
        dms = _text(player.person.dms)
        for suspect in _dealt(table, player):
            # A short case has rounds with no Secret, but none without a Statement.
            texts = [card.statements[0].text for card in suspect.rounds]
            texts += [secret.text for secret in _secrets(suspect)]
            texts += [suspect.character, suspect.revelation.text]
            times = [dms.count(text) for text in texts]
            if set(times) != {1}:
                yield f"{player.name} was sent their cards {times} times"


def _dealt(table, player):
    dms = _text(player.person.dms)
    return [s for s in table.case.suspects if any(each.text in dms for each in _secrets(s))]


def _secrets(suspect):
    return [card.secret for card in suspect.rounds if card.secret]


def _story(table):
    """What stands in the thread, before the ending and from it on."""
    messages = table.threads[0].messages.values() if table.threads else ()
    before, _, ending = _text(messages).partition(_ENDING)
    return before, ending


def _text(messages):
    return "\n".join(message.text for message in messages)

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.yamlfile import read_yaml
from bot.engine.night.referee.lists import is_list
from bot.engine.night.referee.matching import Match, judge

NAMES = ["Captain Zoë Marsh", "Rose", "O'Brien"]
SURE, LIKELY, NONE = Match.SURE, Match.LIKELY, Match.NONE


def ask(question, topic="The Zeppelin", keywords=(), loose=()):
    return judge(question, topic=topic, keywords=keywords, loose=loose, names=NAMES)


@pytest.mark.parametrize(
    ("keyword", "question", "expected"),
    [
        ("forgery", "Any FORGERIES?", SURE),
        ("knife", "who counted the knives", SURE),
        ("footmen", "ask the footman", SURE),
        ("steal", "what was stolen", SURE),
        ("I.O.U.", "whose IOUs are these", SURE),
        ("lawyer", "the lawyer’s bill, or the lawyers' bills", SURE),
        ("fiancée", "your fiancee", SURE),
        ("cafe", "at the CAFÉ", SURE),
        ("ledger", "the **ledger**, or ||not||", SURE),
        ("ledger", "what about the _ledger_", SURE),
        ("£5,000", "who paid 5000", SURE),
        ("bookcase", "the book-case", SURE),
        ("bookcase", "the book case", SURE),
        ("x-ray", "any xrays", SURE),
        ("engine room", "the engine-rooms", SURE),
        ("cook the books", "were you cooking his books", SURE),
        ("cut off", "did he cut you off", SURE),
        ("sleeping with", "have you slept with him", SURE),
        ("sleeping with", "were you sleeping", NONE),
        ("secret door", "was the door a secret", LIKELY),
        ("secret door", "was the door shut", NONE),
        ("theme", "is the me you knew gone", NONE),
        ("your past", "tell us of your past", SURE),
        ("your past", "at half past ten", LIKELY),
        ("will", "who is in the Captain's will", SURE),
        ("will", "will you answer", LIKELY),
        ("will", "are the willing here", LIKELY),
        ("emerald", "the emerlad", LIKELY),
        ("emerald", "the emrald", LIKELY),
        ("emerald", "the emeraldd", LIKELY),
        ("emerald", "the emarald", LIKELY),
        ("emerald", "the amerald", NONE),
        ("emerald", "the emrlad", NONE),
        ("smuggle", "were you smugling", LIKELY),
        ("engine room", "the engnie room", LIKELY),
        ("gem", "the gme", LIKELY),
        ("key", "who has the kwy", LIKELY),
        ("rum", "did you run", NONE),
        ("ox", "was it od", NONE),
        ("new will", "what about the new will", SURE),
        ("kilt", "did you kill him", NONE),
        ("wire", "where were you", NONE),
        ("1934", "in 1935", NONE),
        ("1934", "<@1934>", NONE),
        ("roses", "who cut the roses", SURE),
        ("roses", "is it Rose's", NONE),
        ("rope", "Rose?", NONE),
        ("Zoe", "Zoë?", NONE),
        ("obrien", "O’Brien?", NONE),
        ("captain's log", "what is in the captains log", SURE),
        ("captain's log", "Captain?", NONE),
        ("?", "?", NONE),
        ("accounts", "Can you account for your evening?", NONE),
        ("accounts", "give us an account", LIKELY),
        ("accounts", "who keeps the accounts", SURE),
        ("fired", "Who lit the fire?", NONE),
        ("fired", "were you fired", SURE),
        ("never leave", "so you never left?", SURE),
        ("recording", "For the record, where were you?", LIKELY),
        ("packed", "who has the pack", NONE),
        ("pearls", "whose is the pearl", SURE),
        ("shouting", "did you shout", SURE),
        ("animal", "why so animated", LIKELY),
        ("expecting", "what do you expect", LIKELY),
        ("round", "wrapped round your rose", LIKELY),
        ("round", "on your round", SURE),
    ],
)
def test_keywords(keyword, question, expected):
    assert ask(question, keywords=[keyword]) is expected


@pytest.mark.parametrize(
    ("topic", "question", "expected"),
    [
        ("The Burnt Letter", "which letters did you burn", SURE),
        ("The Burnt Letter", "about the burnt lettr", LIKELY),
        ("The Burnt Letter", "did you get a letter", NONE),
        ("The Burnt Letter", "did you bet on it", LIKELY),
        ("The Bet", "what about the bet", LIKELY),
        ("Rose's Bet", "did Rose bet on it", LIKELY),
        ("Rose's Bet", "what was Rose’s bet", SURE),
        ("Rose's Bet", "where was Rose", NONE),
        ("Rose's Diary", "who keeps a diary", SURE),
        ("The Will", "did he leave a will", SURE),
        ("The Will", "will you sit down", LIKELY),
        ("The Forged Will", "the forged will", SURE),
        ("The Forged Will", "the forgd will", LIKELY),
        ("The Other Man", "who is the other man", SURE),
        ("The Other Man", "did you see a man", LIKELY),
        ("The Pay-Off", "was there a payoff", SURE),
        ("The Pay-Off", "did you pay for dinner", LIKELY),
        ("Rose", "Rose?", NONE),
        ("The Bet", "", NONE),
    ],
)
def test_topics_and_loose_terms(topic, question, expected):
    assert ask(question, topic, loose=["bet"]) is expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [("for the record, where were you", LIKELY), ("any recordings, for the record", SURE)],
)
def test_a_loose_term_stays_loose_beside_a_keyword_of_its_stem(question, expected):
    assert ask(question, keywords=["recording"], loose=["record"]) is expected


NOUNS = ["ring", "debt", "key", "map", "gun", "rope", "baby", "fire", "wig"]


@pytest.mark.parametrize("glue", [" ", ",", "/", "-", "_", ".", " or the ", " of ", "? is it "])
@pytest.mark.parametrize("opening", ["", "Rose, would you please tell us all about the "])
def test_a_list_of_nouns_is_one_however_it_is_strung(opening, glue):
    assert is_list(opening + glue.join(NOUNS), NAMES)


@pytest.mark.parametrize(
    "question",
    [
        "Rose, will you please tell us why you didn’t show his will to the lawyer?",
        "black eye wednesday",
        "Explain the missing silver spoons and bread rolls",
        "Was it the steak, the sole, the pie or the noodles?",
        "Captain Zoë Marsh, Rose, O'Brien, ring, debt?",
        "My dear, brave, foolish Captain, three witnesses watched you carry a heavy brass-bound "
        "sea chest down the back stairs shortly after midnight, so kindly explain what it held.",
        "ok so the cook says u bought rat poison tuesday, then lied, then burned the receipt, why",
    ],
)
def test_a_sentence_is_no_list_however_long(question):
    assert not is_list(question, NAMES)


def test_only_as_much_is_read_as_discord_lets_anyone_type():
    assert ask("so " * 1990 + "zeppelin") is SURE
    assert ask("so " * 1_000_000 + "zeppelin") is NONE


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(max_size=20), st.text(max_size=10))
def test_no_other_text_hides_the_topic(noise, term):
    assert ask(f"zeppelin {noise}", keywords=[term], loose=[noise]) is SURE


def test_it_catches_listed_terms_and_is_seldom_sure_of_anything_else():
    labelled = read_yaml(Path(__file__).with_name("questions.yaml")).data

    def matches(kind):
        return [
            judge(q, topic=s["topic"], keywords=s["keywords"], loose=s["loose"], names=names)
            for s in labelled["secrets"]
            for q in s[kind]
        ]

    names = labelled["names"]
    listed, off = matches("listed"), matches("off")
    assert listed.count(NONE) / len(listed) <= 0.10
    assert off.count(SURE) / len(off) <= 0.04

"""Each rule: break the sample case in that way, and see it caught at the right file and line."""

from contextlib import suppress
from datetime import UTC, datetime

import pytest
from ruamel.yaml import YAML

from bot.content.casebook import load_case
from bot.content.yamlfile import FileError
from bot.engine.casebook import fairplay
from bot.engine.casebook.fairplay import limits
from bot.engine.night import commands as c
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.refusals import Refused
from bot.engine.night.state import Pace, Person
from bot.engine.night.step import step
from bot.engine.night.views.notebook import notebook
from bot.engine.night.views.player import hand_of
from bot.engine.night.views.table import final_report
from tests.casebook.sample import CAST, sample_case, sample_files, write_case

GONE = object()
ANN = "suspects/ann:"
FIRST = ANN + "rounds.0.statements.0"
CLAIM = FIRST + ".claims.0"
SECRET = ANN + "rounds.0.secret"
STAYS = "solution:truth.whereabouts.ann"
SUPPORTS = "solution:proof.0.supports"
NOTE = {"gist": "More", "text": "More."}
LIE = {"who": "ann", "place": "attic", "at": "22:10", "until": "22:50", "untrue": "lie"}
SEEN = {"who": "ann", "place": "hall", "at": "22:30"}
LATER = ANN + "rounds.2.statements.1"
CRACK = FIRST + ".confrontations.0"
TOPIC = ANN + "answers.topics.0"
LEAD = "detective:rounds.0.leads.5"
WORD = {"term": "moat", "meaning": "A ditch."}
EARLY = [f"{who}-seen" for who in CAST]


def split(address):
    name, path = address.split(":")
    return name, [int(key) if key.isdigit() else key for key in path.split(".")]


def edited(edits):
    files = sample_files()
    for address, value in edits.items():
        name, (*path, last) = split(address)
        part = files[name]
        for key in path:
            part = part[key]
        if value is GONE:
            del part[last]
        elif last == len(part):
            part.append(value)
        else:
            part[last] = value
    return files


def faults(folder, edits):
    files = edited(edits)
    write_case(folder, {name: files[name] for name, _ in map(split, edits)})
    with pytest.raises(FileError) as refused:
        load_case(folder)
    return refused.value.faults


def line_of(folder, address):
    """By ruamel.yaml's own bookkeeping, which the reader does not use."""
    name, (*path, last) = split(address)
    part = YAML().load(folder / f"{name}.yaml")
    for key in path:
        part = part[key]
    position = part.lc.item(last) if isinstance(last, int) else part.lc.key(last)
    return folder / f"{name}.yaml", position[0] + 1


def rule(name, edits, cause, at=None):
    return pytest.param(edits, cause, at or next(iter(edits)), id=name)


def lying(*cards, **crack):
    """Ann's first Statement is a lie, which Clue 2 breaks."""
    return {
        "case:format": 3,
        FIRST + ".id": "alibi",
        FIRST + ".claims": [LIE],
        FIRST + ".confrontations": [{"with": list(cards), "reaction": "Oh.", **crack}],
        "clues:clues.1.claims": [SEEN],
    } | {f"suspects/{who}:retorts": ["So?"] for who in CAST}


def topic(**keys):
    return {ANN + "answers": {"topics": [{"text": "Well.", **keys}]}}


OWNED_UP = {LATER + ".claims": [SEEN], LATER + ".withdraws": ["alibi"], FIRST + ".why": "Shame."}

BROKEN = [
    rule("unlisted clash", lying("c1"), "Clue 'c2' contradicts this", FIRST + ".claims"),
    rule(
        "unlisted clash with a denial",
        lying("c1") | {FIRST + ".claims": [SEEN | {"absent": True, "untrue": "lie"}]},
        "Clue 'c2' contradicts this",
        FIRST + ".claims",
    ),
    rule("false denial", {CLAIM + ".absent": True}, "denies that 'ann' was in 'hall'", CLAIM),
    rule("unknown card", lying("c2", "c99"), "has the id 'c99'", CRACK + ".with.1"),
    rule("no card", lying(), "lists no card", CRACK + ".with"),
    rule("card twice", lying("c2", "c2"), "lists 'c2' already", CRACK + ".with.1"),
    rule("breaks itself", lying("c2", "alibi"), "cannot break itself", CRACK + ".with.1"),
    rule("shared id", lying("c2") | {LATER + ".id": "c2"}, "2 cards have", CRACK + ".with.0"),
    rule("same statement id", {LATER + ".id": "c1"}, "another card has the id"),
    rule("no retorts", lying("c2") | {ANN + "retorts": []}, "needs 'retorts'", ANN + "retorts"),
    rule("long reaction", lying("c2", reaction="x" * 601), "limit is 600", CRACK + ".reaction"),
    rule("solved by a reaction", lying("c2", facts=EARLY), "by round 2", "solution:proof"),
    rule(
        "needs a reaction",
        lying("c2", facts=["ann-heard"]) | {ANN + "rounds.4.statements.0.facts": GONE},
        "lack 'ann-heard'",
        SUPPORTS,
    ),
    rule("owned up only", {LATER + ".claims": [SEEN]} | lying("c2"), "under 'withdraws'"),
    rule("owned up in a reaction", lying("c2", claims=[SEEN]), "'withdraws'", CRACK + ".claims"),
    rule("no why", lying("c2", withdraws=["alibi"]), "needs a 'why'", FIRST + ".id"),
    rule("idle why", {FIRST + ".why": "Shame."}, "nothing withdraws"),
    rule(
        "withdraws another's",
        lying("c2") | {"suspects/bob:rounds.2.statements.0.withdraws": ["alibi"]},
        "'bob' has no Statement",
        "suspects/bob:rounds.2.statements.0.withdraws.0",
    ),
    rule(
        "withdraws too soon",
        {FIRST + ".withdraws": ["later"], LATER + ".id": "later"},
        "said in round 3",
        FIRST + ".withdraws.0",
    ),
    rule("topic without terms", topic(), "nothing asks for", TOPIC),
    rule("topic until nothing", topic(terms=["a"], until=["zed"]), "id 'zed'", TOPIC + ".until"),
    rule("topic about nothing", topic(about="zed"), "id 'zed'", TOPIC + ".about"),
    rule("topic after nothing", topic(terms=["a"], after="zed"), "id 'zed'", TOPIC + ".after"),
    rule(
        "view of herself",
        {ANN + "answers": {"others": {"ann": "Lovely."}}},
        "not another suspect",
        ANN + "answers.others.ann",
    ),
    rule("unanswered lead", {LEAD: {"text": "Ask Bob why."}, "case:format": 3}, "from 'bob'"),
    rule(
        "nobody to answer", {LEAD: {"text": "Hm.", "answer": "No."}}, "names no", LEAD + ".answer"
    ),
    rule(
        "phrase as synonym", {"case:synonyms": [["pram", "a b"]]}, "one word", "case:synonyms.0.1"
    ),
    rule("introduction size", {"case:introduction": []}, "1 to 3 Introduction cards, not 0"),
    rule("cast size", {"case:suspects.1": GONE}, "5 suspects, not 4", "case:suspects"),
    rule("round cards", {ANN + "rounds.4": GONE}, "5 round cards, not 4", ANN + "rounds"),
    rule("detective cards", {"detective:rounds.4": GONE}, "5 round cards", "detective:rounds"),
    rule("clue count", {"clues:clues": []}, "1 to 11 Clues, not 0"),
    rule("solution size", {"solution:solution": []}, "1 to 2 Solution cards, not 0"),
    rule("five statements", {ANN + "rounds.0.statements": [NOTE] * 5}, "1 to 4 Statements"),
    rule("deflections", {ANN + "deflections": ["No."]}, "at least 3 deflections"),
    rule("no star", {ANN + "rounds.0.star": False}, "round 1 has the star", "case:suspects"),
    rule("two stars", {ANN + "rounds.1.star": True}, "round 2 needs one star, and has 2"),
    rule("no killer", {"suspects/cat:revelation.guilty": False}, "no killer", "case:suspects"),
    rule("two killers", {ANN + "revelation.guilty": True}, "one killer"),
    rule("killer left out", {"case:left_out": "cat"}, "must be innocent"),
    rule("stranger left out", {"case:left_out": "zed"}, "'zed' is not a suspect"),
    rule("same short name", {"suspects/bob:short": "ANN"}, "same short"),
    rule("same emoji", {"suspects/bob:emoji": "🌷"}, "same emoji"),
    rule("not an emoji", {ANN + "emoji": ":tulip:"}, "one standard emoji"),
    rule("untriggered clue", {SECRET + ".clue": GONE}, "triggers", "clues:clues.10.id"),
    rule("unknown clue", {FIRST + ".clue": "c99"}, "no Clue 'c99'"),
    rule("two triggers", {"suspects/eve:rounds.4.statements.0.clue": "c1"}, "another trigger"),
    rule("same clue id", {"clues:clues.1.id": "c1"}, "another Clue"),
    rule("long text", {FIRST + ".text": "x" * 601}, "601 characters long, and the limit is 600"),
    rule("emoji count double", {FIRST + ".gist": "🔪" * 36}, "72 characters"),
    rule("long clue", {"clues:clues.3.text": "x" * 901}, "limit is 900"),
    rule(
        "long detective card",
        {"detective:rounds.2.leads": [{"text": "x" * 400}] * 9},
        "limit is 3,500",
        "detective:rounds.2",
    ),
    rule("unwritten", {"detective:closing": "TODO"}, "still says TODO"),
    rule("no statement", {ANN + "rounds.0.statements": []}, "1 to 4 Statements, not 0"),
    rule("two terms", {SECRET + ".keywords": []}, "needs 3 to 100 different terms"),
    rule("no time", {"case:minutes": 0}, "from 5 to 600"),
    rule("minutes in words", {"case:minutes": "an hour"}, "should be a whole number"),
    rule("wide plan", {"case:plan": "Hall\n" + "-" * 33}, "line 2 of the plan is 33 columns"),
    rule("wide letters in a plan", {"case:plan": "Hall\n" + "庭" * 17}, "34 columns"),
    rule("folded plan", {"case:plan": "Hall " * 9}, "write it under `|`"),
    rule("tall plan", {"case:plan": "|\n" * 41}, "41 lines"),
    rule("big plan", {"case:plan": ("-" * 32 + "\n") * 31}, "limit is 1,000"),
    rule("fence in a plan", {"case:plan": "Hall\n``` @everyone"}, "cannot have ```"),
    rule("tab in a plan", {"case:plan": "Hall\tAttic"}, "use spaces"),
    rule("many words", {"case:glossary": [WORD] * 51}, "51 terms"),
    rule("big glossary", {"case:glossary": [WORD | {"meaning": "x" * 200}] * 18}, "is 3,500"),
    rule(
        "long meaning",
        {"case:glossary": [WORD | {"meaning": "x" * 201}]},
        "limit is 200",
        "case:glossary.0.meaning",
    ),
    rule("two places", {STAYS + ".1.from": "23:29"}, "two places at once", STAYS + ".1"),
    rule(
        "two places after midnight",
        {STAYS + ".2": {"place": "hall", "from": "00:10", "to": "00:20"}},
        "two places at once",
    ),
    rule("backwards stay", {STAYS + ".1.to": "23:00"}, "runs backwards", STAYS + ".1"),
    rule("unknown place", {STAYS + ".1.place": "moat"}, "'moat' is not among the places"),
    rule("no whereabouts", {STAYS: GONE}, "of 'ann' are missing", "solution:truth.whereabouts"),
    rule("false claim", {CLAIM + ".place": "attic"}, "truth has 'hall' from 22:00", CLAIM),
    rule("half-true claim", {CLAIM + ".until": "23:31"}, "from 22:30 to 23:31, but", CLAIM),
    rule("claim in a gap", {CLAIM + ".at": "03:00"}, "nothing then", CLAIM),
    rule("backwards claim", {CLAIM + ".until": "22:10"}, "runs backwards", CLAIM),
    rule("true lie", {CLAIM + ".untrue": "lie"}, "true, yet it is marked as a lie", CLAIM),
    rule("claim on a stranger", {CLAIM + ".who": "zed"}, "'zed' has no whereabouts"),
    rule("claim of nowhere", {CLAIM + ".place": "moat"}, "not among the places"),
    rule("unknown fact", {"clues:clues.4.facts.0": "f99"}, "not among the truth's facts"),
    rule("nobody clears", {"solution:proof.0": GONE}, "clears 'ann'", "solution:proof"),
    rule("no means", {"solution:proof.5": GONE}, "killer's means", "solution:proof"),
    rule("killer cleared", {"solution:proof.0.clears": "cat"}, "clears the killer"),
    rule("stranger cleared", {"solution:proof.0.clears": "zed"}, "not a suspect"),
    rule("same conclusion id", {"solution:proof.1.id": "f1"}, "has the id 'f1'"),
    rule("one support", {SUPPORTS: [["ann-seen"]]}, "two independent supports, and has 1"),
    rule("shared fact", {SUPPORTS: [["f1", "f2"], ["f2", "f3"]]}, "both rest on 'f2'"),
    rule(
        "shared through a conclusion",
        {"solution:proof.5.supports": [["motive"], ["f1", "f6"]]},
        "these overlap",
    ),
    rule("needs a secret's clue", {SUPPORTS: [["ann-seen"], ["f11"]]}, "lack 'f11'"),
    rule(
        "needs a secret",
        {ANN + "rounds.4.statements.0.facts": GONE, SECRET + ".facts": ["ann-heard"]},
        "lack 'ann-heard'",
        SUPPORTS,
    ),
    rule("empty support", {SUPPORTS + ".2": []}, "support is empty"),
    rule("circular", {SUPPORTS + ".2": ["not-ann"]}, "neither a fact nor an earlier"),
    rule(
        "fact on no card",
        {SUPPORTS + ".2": ["idle"], "solution:truth.facts.idle": "Unsaid."},
        "no card establishes",
    ),
    rule("huge proof", {SUPPORTS: [["f1"]] * 9}, "up to 8 supports"),
    rule("solved early", {"clues:clues.9.facts": EARLY}, "by round 3", "solution:proof"),
    rule("solved by a secret", {SECRET + ".facts": EARLY}, "by round 1", "solution:proof"),
    rule("repeated term", {SECRET + ".keywords": ["HOBBY"]}, "has 2"),
    rule("suspect as term", {SECRET + ".keywords.3": "Bob's"}, "is a cast name"),
    rule("victim as term", {SECRET + ".loose.0": "plum"}, "is a cast name"),
    rule("wordless term", {SECRET + ".loose.0": "?!"}, "no word in it"),
    rule("name as topic", {SECRET + ".topic": "Bob"}, "this has 0"),
    rule("long topic", {SECRET + ".topic": "Big Red Paper Kite"}, "this has 4"),
    rule("same secret id", {"suspects/bob:rounds.0.secret.id": "ann-1"}, "another Secret"),
    rule(
        "too many leads",
        {"detective:rounds.2.leads": [{"text": "Ask."}] * 21},
        "21 leads, and the limit is 20",
        "detective:rounds.2",
    ),
    rule("unknown lead", {ANN + "rounds.0.statements.1.leads.1": "zed"}, "no Secret 'zed'"),
    rule("unknown detective lead", {"detective:rounds.0.leads.0.secret": "zed"}, "no Secret"),
    rule(
        "own or late lead",
        {
            "suspects/eve:rounds.0.statements.1.leads": GONE,
            "suspects/eve:rounds.1.statements.1.leads.1": "ann-1",
            FIRST + ".leads": ["ann-1"],
        },
        "leads to the Secret 'ann-1' by round 1",
        SECRET + ".id",
    ),
    rule(
        "no detective lead",
        {"detective:rounds.1.leads.0": GONE},
        "points at the Secret 'ann-2'",
        "detective:rounds.1.leads",
    ),
]

FAIR = {
    "as it is": {},
    "a card with no Secret in format 1": {
        ANN + "rounds.1.secret": GONE,
        "suspects/eve:rounds.1.statements.1.leads": GONE,
        "detective:rounds.1.leads.0": GONE,
    },
    "a listed clash": lying("c2"),
    "a lie that is withdrawn": lying("c2") | OWNED_UP,
    "a clash after the lie has gone": lying("c2")
    | OWNED_UP
    | {"suspects/bob:rounds.3.statements.0.claims": [SEEN]},
    "a true denial": {CLAIM + ".absent": True, CLAIM + ".place": "attic"},
    "a topic for a Clue": topic(about="c1"),
    "three terms": {SECRET + ".keywords": ["kite"]},
    "a plan at its widest": {"case:plan": "┌" + "─" * 30 + "┐\n" + "e\u0301" * 32},
    "a prompt's words elsewhere": {SECRET + ".topic": "The Title", SECRET + ".loose.0": "topic"},
    "marked lie": {CLAIM + ".place": "attic", CLAIM + ".untrue": "lie"},
    "marked mistake": {CLAIM + ".until": "23:31", CLAIM + ".untrue": "Mistake"},
    "claim at the moment of leaving": {CLAIM + ".at": "23:30"},
    "claim over midnight": {CLAIM: {"who": "ann", "place": "attic", "at": "2350", "until": "0.10"}},
    "claim over two stays": {STAYS + ".1.place": "hall", CLAIM + ".until": "00:30"},
    "stay to the end of the day": {STAYS + ".1.to": "22:00"},
    "text at its limit": {FIRST + ".text": "x" * 600},
    "a third support from a secret": {SUPPORTS + ".2": ["f11", "ann-seen"]},
    "a conclusion with a way of its own": {"solution:proof.5.supports": [["motive"], ["f1"]]},
    "three cleared early": {"clues:clues.0.facts": ["f1", "ann-seen", "bob-seen", "dev-seen"]},
    "a phrase with a name in it": {SECRET + ".keywords.0": "Bob's kite"},
}


@pytest.mark.parametrize(("edits", "cause", "at"), BROKEN)
def test_a_broken_rule_is_caught_where_it_was_broken(folder, edits, cause, at):
    found = faults(folder, edits)
    assert line_of(folder, at) in [(f.file, f.line) for f in found if cause in f.cause], found


@pytest.mark.parametrize("edits", FAIR.values(), ids=FAIR)
def test_a_fair_case_passes(edits):
    assert fairplay.check(sample_case(edited(edits))) == []


def test_any_broken_case_with_no_obstacle_can_be_played_to_the_end():
    now, played = datetime(2026, 1, 5, tzinfo=UTC), 0
    for edits in (each.values[0] for each in BROKEN if each.id != "minutes in words"):
        if fairplay.obstacles(case := sample_case(edited(edits))):
            continue
        game = open_lobby(case, Person(1, "Ann"), Pace.LIVE, 0, now)
        game, _ = step(game, c.Begin(1, False, case), now)
        while not game.is_over:
            with suppress(Refused):
                game, _ = step(game, c.Ask(1, "ann", "What of the kite?"), now)
            assert hand_of(game, 1)
            game, _ = step(game, c.MoveOn(1, False, game.phase_id), now)
        assert final_report(game) and notebook(game)
        played += 1
    assert played >= 40


def test_every_problem_is_listed_at_once(folder):
    edits = {"case:left_out": "cat", CLAIM + ".at": "03:00", SUPPORTS: [["ann-seen"]]}
    assert [f.file.name for f in faults(folder, edits)] == [
        "case.yaml",
        "solution.yaml",
        "ann.yaml",
    ]


@pytest.mark.parametrize(
    "deck", ["case:suspects", ANN + "rounds", "detective:rounds", "clues:clues", "solution:proof"]
)
def test_an_empty_deck_is_a_problem_and_not_a_crash(deck):
    assert fairplay.check(sample_case(edited({deck: []})))


def test_the_fullest_cards_leave_room_within_discords_limits():
    description, field, message, own_words = 4096, 1024, 6000, 250
    statement = limits.GIST + limits.STATEMENT
    assert statement + own_words <= field
    assert 4 * statement + limits.TOPIC + limits.STATEMENT + own_words <= description
    assert max(limits.DETECTIVE_CARD, limits.SOLUTION) + own_words <= description
    assert 5 * (limits.NAME + limits.ROLE + limits.PORTRAIT) + own_words <= message
    assert len(f"```\n{'x' * limits.PLAN}\n```") <= field
    assert limits.GLOSSARY + limits.MOST_GLOSSARY_TERMS * len("- ****: \n") <= description
    assert 3 * (limits.TITLE + limits.INTRODUCTION) + own_words <= message

"""A small made-up case that is fair, so that tests can break it without spoiling a real one."""

import json

from ruamel.yaml import YAML

from bot.engine.casebook.case import Case

CAST = {"ann": "🌷", "bob": "🎩", "cat": "🐈", "dev": "🎻", "eve": "🍎"}
KILLER = "cat"
TOPICS = ("kite", "piano", "barrel", "ladder", "walnut")
"""By round. Each suspect's Secret is about their own kite, piano and so on."""
ELEMENTS = ("motive", "means", "opportunity")


def sample_files():
    """The case's files as plain data, by name without the suffix."""
    return {
        "case": {
            "format": 1,
            "id": "sample",
            "title": "The Sample Affair",
            "blurb": "Five guests and one draughty hall.",
            "victim": "Victor Plum",
            "left_out": "eve",
            "suspects": list(CAST),
            "introduction": [{"title": f"Scene {n}", "text": f"Opening {n}."} for n in (1, 2, 3)],
        },
        **{f"suspects/{who}": _suspect(who) for who in CAST},
        "detective": {
            "name": "Inspector Quill",
            "briefing": "Private briefing.",
            "rounds": [_detective_card(n) for n in range(1, 6)],
            "closing": "Private closing.",
        },
        "clues": {
            "clues": [
                {"id": f"c{n}", "title": f"Exhibit {n}", "text": f"Find {n}.", "facts": [f"f{n}"]}
                for n in range(1, 12)
            ]
        },
        "solution": {
            "solution": [{"title": f"Ending {n}", "text": f"Private ending {n}."} for n in (1, 2)],
            "truth": _truth(),
            "proof": _proof(),
        },
    }


def sample_case(files=None):
    files = files or sample_files()
    suspects = [files[f"suspects/{who}"] for who in files["case"]["suspects"]]
    people = {"suspects": suspects, "detective": files["detective"]}
    return Case.model_validate(files["case"] | files["clues"] | files["solution"] | people)


def write_case(folder, files):
    (folder / "suspects").mkdir(parents=True, exist_ok=True)
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = False
    yaml.sort_base_mapping_type_on_output = False
    for name, data in files.items():
        # Through JSON, so that parts which are shared are not written as aliases.
        yaml.dump(json.loads(json.dumps(data)), folder / f"{name}.yaml")
    return folder


def _suspect(who):
    return {
        "id": who,
        "name": f"{who.title()} Mc{who.title()}son",
        "short": who.title(),
        "role": "A guest",
        "emoji": CAST[who],
        "colour": "#336699",
        "portrait": f"Portrait of {who}.",
        "character": f"Private character of {who}.",
        "deflections": [f"Private deflection {n}." for n in range(5)],
        "rounds": [_round_card(who, n) for n in range(1, 6)],
        "revelation": {"guilty": who == KILLER, "text": f"Private revelation of {who}."},
    }


def _round_card(who, number):
    seat = list(CAST).index(who)
    neighbour = list(CAST)[(seat + 1) % 5]
    first = {"gist": f"Gist {who} {number}a", "text": f"Statement {who} {number}a."}
    second = {"gist": f"Gist {who} {number}b", "text": f"Statement {who} {number}b."}
    wiring = {
        1: {"claims": [{"who": who, "place": "hall", "at": "22:30"}]},
        2: {"clue": f"c{seat + 1}"},
        3: {"clue": f"c{seat + 6}"},
        4: {"facts": [f"{who}-seen"]},
        5: {"facts": [f"{who}-heard"]},
    }
    topic = TOPICS[number - 1]
    secret = {
        "id": f"{who}-{number}",
        "topic": f"The {topic.title()}",
        "text": f"Secret {who} {number}.",
        "keywords": [f"{topic} {n}" for n in range(10)],
        "loose": ["hobby", "habit"],
    }
    return {
        "star": number == seat + 1,
        "statements": [first | wiring[number], second | {"leads": [f"{neighbour}-{number}"]}],
        "secret": secret | ({"clue": "c11"} if (who, number) == ("ann", 1) else {}),
    }


def _detective_card(number):
    leads = [{"text": f"Private lead on {who}.", "secret": f"{who}-{number}"} for who in CAST]
    return {"opening": f"Detective's opening {number}.", "leads": leads}


def _truth():
    facts = [f"f{n}" for n in range(1, 12)]
    facts += [f"{who}-{sense}" for who in CAST for sense in ("seen", "heard")]
    return {
        "begins": "22:00",
        "places": {"hall": "The hall", "attic": "The attic"},
        "whereabouts": {
            who: [
                {"place": "hall", "from": "22:00", "to": "23:30"},
                {"place": "attic", "from": "23:30", "to": "00:45"},
            ]
            for who in (*CAST, "victim")
        },
        "facts": dict.fromkeys(facts, "Private fact."),
    }


def _proof():
    cleared = [
        {"id": f"not-{who}", "clears": who, "supports": [[f"{who}-seen"], [f"{who}-heard"]]}
        for who in CAST
        if who != KILLER
    ]
    shown = [
        {"id": element, "shows": element, "supports": [[f"f{n}"], [f"f{n + 5}"]]}
        for n, element in enumerate(ELEMENTS, 1)
    ]
    return [conclusion | {"text": "Private reasoning."} for conclusion in cleared + shown]

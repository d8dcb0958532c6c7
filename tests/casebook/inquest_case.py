"""The interview case in format 3: Bob lies about the hall, and has standing answers."""

from tests.casebook.interview import interview_files
from tests.casebook.sample import CAST, sample_case

WHY, CRACK, SMALL_CRACK = "I was ashamed.", "Very well, I went up.", "It was my own oil."


def inquest_files():
    files = interview_files()
    files["case"] |= {"format": 3, "id": "inquest", "synonyms": [["net", "seine"]]}
    for who in CAST:
        files[f"suspects/{who}"]["retorts"] = [f"Retort of {who}.", "Another retort."]
    bob, ann = files["suspects/bob"], files["suspects/ann"]
    hall, revolver = bob["rounds"][0]["statements"]
    hall |= {
        "id": "hall",
        "claims": [claim("hall", "22:00", until="23:45", untrue="lie")],
        "confrontations": [{"with": ["seen"], "reaction": CRACK, "withdraws": ["hall"]}],
        "why": WHY,
    }
    revolver["confrontations"] = [{"with": ["c1"], "reaction": SMALL_CRACK}]
    ann["rounds"][0]["statements"][0] |= {
        "id": "seen",
        "gist": "Bob was upstairs",
        "text": "I saw him on the landing with a candle.",
        "claims": [claim("attic", "23:40"), claim("attic", "22:01", told="at dusk", absent=True)],
    }
    bob["rounds"][2]["statements"][0] |= {
        "gist": "I did leave the hall",
        "text": "I went up to the attic at half past eleven.",
        "claims": [claim("attic", "23:30", until="23:45")],
        "withdraws": ["hall"],
    }
    bob["deflections"] = ["I don't know.", "Wrong door.", "I would rather not say."]
    bob["answers"] = {
        **{key: f"{key}." for key in ("denial", "victim", "motive", "suspicion")},
        "others": {"cat": "cat."},
        "topics": [
            {"terms": ["storm", "why did you come"], "text": "storm."},
            {"about": "c1", "text": "exhibit."},
            {"after": "c2", "terms": ["storm"], "asks": ["motive"], "text": "later."},
        ],
    }
    files["clues"]["clues"][0] |= {"title": "The oil can", "text": "It has a dented spout."}
    files["detective"]["rounds"][2]["leads"][1]["answer"] = "weather."
    return files


def claim(place, at, **more):
    return {"who": "bob", "place": place, "at": at, **more}


INQUEST = sample_case(inquest_files())

"""The sample case with real sentences on Bob's cards, so that he has something to answer with."""

from tests.casebook.sample import sample_case, sample_files


def interview_files():
    files = sample_files()
    files["case"] |= {"format": 2, "id": "interview", "title": "The Interview"}
    first, second, third, *_ = files["suspects/bob"]["rounds"]
    first["statements"][0] |= {
        "gist": "I never left the hall",
        "text": "From ten until half past eleven I sat by the fire with Dev, mending a net.",
        "claims": [
            {"who": who, "place": "hall", "at": "22:00", "until": "23:30"} for who in ("bob", "dev")
        ],
    }
    first["statements"][1] |= {
        "gist": "Cat had a revolver",
        "text": "She oiled it at dinner, on the best tablecloth. I lent her money for the string.",
    }
    first["secret"]["loose"] += ["money", "will"]
    second["statements"][0] |= {
        "gist": "The telegram was mine",
        "text": "I took it up to the attic at midnight.",
        "claims": [{"who": "bob", "place": "attic", "at": "00:00"}],
    }
    second["statements"][1] |= {
        "gist": "I was not quite honest",
        "text": "Victor and I had a quarrel on the stairs.",
    }
    del third["secret"]
    files["suspects/ann"]["rounds"][2]["statements"][1]["leads"] = []
    files["detective"]["rounds"][2]["leads"][1] = {"text": "Ask Bob about the weather."}
    files["suspects/ann"]["rounds"][0]["statements"][1] |= {
        "gist": "Two of you have been odd",
        "text": (
            "Dev has been burying turnips. Bob smokes cigars. He is fifty. "
            "He comes off the moor with grazed knuckles. What a hobby!"
        ),
    }
    leads = files["detective"]["rounds"][0]["leads"]
    leads[1]["text"] = "Ann says that a tablecloth has been cut into ribbons. Ask Bob why."
    leads.append({"text": "Compare everybody's times."})
    return files


INTERVIEW = sample_case(interview_files())

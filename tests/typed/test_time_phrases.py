"""The model-labelled table of times as people type them."""

from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import yaml

from bot.engine.night.refusals import Refused
from bot.engine.typed.start_times import read_time

TABLE = (Path(__file__).parent / "time_phrases.yaml").read_text("utf-8")
# Labelled with two meanings. The first is the one that the manual promises.
DECIDED = {
    *("weds 8pm", "friday midnight", "tonight 10pm PT", "friday 8pm GMT", "sunday 7pm AEST"),
    *("friday 8pm EST", "tmrw 9pm est", "sat 5pm PST", "saturday 20:00 CET", "EST 8pm friday"),
}


def test_no_phrase_is_misread_and_few_are_refused():
    refused = []
    for row in yaml.load(TABLE, yaml.CSafeLoader):
        zone = row.get("zone", "America/New_York")
        now = datetime.fromisoformat(row.get("now", "2026-07-08T15:10"))
        means = [datetime.fromisoformat(moment) for moment in row["means"]]
        try:
            reading = read_time(
                row["typed"], now.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC), zone
            )
        except Refused:
            refused += [row["typed"]] * bool(means)
            continue
        offered = [start.at for start in reading.starts]
        if reading.is_sure:
            assert offered == (means[:1] if row["typed"] in DECIDED else means), row
        else:
            assert means and means[0] in offered, row
    assert len(refused) <= 16, refused

"""Time zones by the names that people give them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.typed.text import words

OFFSET = r"(?:utc|gmt) ?[-+] ?\d\d?(?::?[0-5]\d)?"

# People write EST all year round, and mean New York's clocks. Some names have several meanings.
_NICKNAMES = {
    "America/New_York": "et, est, edt, eastern, nyc, east coast",
    "America/Chicago": "ct, cst, cdt, central",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Phoenix": "mst, arizona",
    "America/Los_Angeles": "pt, pst, pdt, pacific, california, west coast",
    "America/Anchorage": "akst, akdt, alaska",
    "Pacific/Honolulu": "hst, hawaii",
    "America/Sao_Paulo": "brt",
    "UTC": "utc, gmt",
    "Europe/London": "uk, bst, gmt, british",
    "Europe/Berlin": "cet, cest, central european, germany, german",
    "Europe/Athens": "eet, eest, eastern european",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist, india, delhi, mumbai",
    "Europe/Dublin": "ist, ireland, irish",
    "Asia/Jerusalem": "ist, israel",
    "Asia/Singapore": "sgt",
    "Asia/Shanghai": "china, beijing",
    "Asia/Seoul": "kst, korea",
    "Asia/Tokyo": "jst, japan",
    "Australia/Perth": "awst",
    "Australia/Sydney": "aest, aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst, nzdt, nzt, nz, new zealand",
}
_WELL_KNOWN = re.compile(
    "amsterdam|athens|auckland|bangkok|berlin|brisbane|brussels|cairo|chicago|copenhagen|denver"
    "|dubai|dublin|helsinki|honolulu|istanbul|jakarta|johannesburg|kolkata|kyiv|lagos|lisbon"
    "|london|madrid|manila|melbourne|montreal|moscow|nairobi|oslo|paris|perth|phoenix|prague|rome"
    "|seoul|shanghai|singapore|stockholm|sydney|tokyo|toronto|vancouver|vienna|warsaw|zurich"
)
_ORDINARY_WORDS = re.compile(
    "north|south|east|west|act|acre|canary|center|christmas|continental|easter|general|jersey"
    "|midway|oral|resolute|reunion|troll|virgin|wake|yap"
)
# Elsewhere these are ordinary words, or another country's zones.
_AMERICAN = ("eastern", "central", "mountain", "pacific", "east coast", "west coast")
_SEASON = re.compile(r"(?: (?:standard|daylight|summer))? time$")


class Meaning(NamedTuple):
    zones: tuple[str, ...]
    is_sure: bool = True
    """False for a name such as Casey, which may not have been meant as a zone."""


def zone_of(name: str | None) -> tzinfo:
    """From a name that this module gave."""
    if offset := re.fullmatch(r"UTC([-+])(\d\d)(\d\d)", name or ""):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(ahead if offset[1] == "+" else -ahead)
    return ZoneInfo(name) if name else UTC


def find_zones(typed: str, own: str | None = None, now: datetime | None = None) -> Meaning | None:
    """What a name could mean on a server whose zone is `own`."""
    if re.search(r"[-+] ?\d", typed):
        return None
    whole = " ".join(words(typed))
    name = _SEASON.sub("", whole)
    if own and now and (name in _abbreviations(own, now) or name in ("server", "local")):
        return Meaning((own,))
    if zones := _nicknames().get(name):
        if own and now and _is_own_region(name, own, now):
            zones = tuple(dict.fromkeys((*zones, own)))
        in_america = own is None or own.startswith(("America/", "US/", "Canada/"))
        return Meaning(zones, name not in _AMERICAN or in_america)
    if zone := _places().get(name):
        is_sure = " " in whole or zone == own or _WELL_KNOWN.fullmatch(name) is not None
        return Meaning((zone,), is_sure)
    return None


def find_offset(typed: str) -> str | None:
    """The name of a fixed offset, such as GMT+2 or -05:00."""
    found = re.search(r"([-+]) ?(\d\d??):?(\d\d)?$", typed)
    if not found or int(found[2]) > 14:
        return None
    return f"UTC{found[1]}{int(found[2]):02}{found[3] or '00'}"


def all_zones() -> list[str]:
    """The best known first."""
    return list(dict.fromkeys((*_NICKNAMES, *_places().values())))


def _abbreviations(zone: str, now: datetime) -> set[str]:
    seasons = (now.replace(month=month, day=15).astimezone(zone_of(zone)) for month in (1, 7))
    return {str(moment.tzname()).lower() for moment in seasons}


def _is_own_region(name: str, own: str, now: datetime) -> bool:
    """Phoenix is on Mountain time, though not on Denver's clocks all year."""
    initial = name[0]
    return name in (*_AMERICAN, f"{initial}t") and f"{initial}st" in _abbreviations(own, now)


@cache
def _nicknames() -> dict[str, tuple[str, ...]]:
    zones: dict[str, tuple[str, ...]] = {}
    for zone, nicknames in _NICKNAMES.items():
        for nickname in nicknames.split(", "):
            zones[nickname] = (*zones.get(nickname, ()), zone)
    return zones


@cache
def _places() -> dict[str, str]:
    """By full name and by city. The first call lists the zone database, which is slow."""
    zones: dict[str, str] = {}
    for zone in sorted(available_timezones()):
        if "/" in zone and not zone.startswith("Etc/"):  # Etc/GMT+2 lies two hours west.
            zones.setdefault(" ".join(words(zone)), zone)
            city = " ".join(words(zone.rpartition("/")[2]))
            if not _ORDINARY_WORDS.fullmatch(city):
                zones.setdefault(city, zone)
    return zones

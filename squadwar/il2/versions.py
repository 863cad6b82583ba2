"""What each version of the game reads, from its mission loader in 4.09, 4.10 and 4.10.1.

We have no loader older than 4.09 or newer than 4.10.1. A version skips a section that it does not know.
"""

import re

from squadwar.il2.errors import Il2Error, quoted

Version = tuple[int, int]

OLDEST_KNOWN: Version = (4, 9)

SECTIONS: dict[str, Version] = {
    **dict.fromkeys(
        (
            *("MAIN", "Wing", "Chiefs", "NStationary", "Stationary", "Buildings", "Rocket", "StaticCamera", "Target"),
            *("Bridge", "House", "FrontMarker", "RespawnTime", "BornPlace"),
        ),
        OLDEST_KNOWN,
    ),
    **dict.fromkeys(("SEASON", "WEATHER", "MDS", "MDS_Scouts_Red", "MDS_Scouts_Blue", "BornPlaceCountries"), (4, 10)),
}
"""The first version known to read each section. `BornPlace` stands for `BornPlace0` too, and so on."""

DOGFIGHT_WAR: Version = (4, 10)
"""From here a dogfight loads AI flights and columns, and a home base can limit its planes."""


def parse_version(text: str) -> Version:
    """`4.09m` is (4, 9) and `4.12.2` is (4, 12)."""
    found = re.fullmatch(r"[vV]?([1-4])\.([0-9]{2})(?:\.?[0-9]{1,2})?(?:b[0-9])?m?", text.strip())
    if not found:
        raise Il2Error.of("game.bad_version", text=quoted(text))
    return int(found[1]), int(found[2])


def has_section(version: Version, name: str) -> bool:
    """False only where our sources show that the version does not read the section."""
    name = name.rstrip("0123456789").lower()
    return all(max(version, OLDEST_KNOWN) >= since for known, since in SECTIONS.items() if known.lower() == name)

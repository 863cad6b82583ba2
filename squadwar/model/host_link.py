"""What the war room and the host's program say to each other, as JSON. Both pass over unknown keys."""

import ipaddress
from typing import Annotated

from msgspec import Meta, Struct

from squadwar.model.base import Point

FileStem = Annotated[str, Meta(pattern=r"\A[a-z0-9]+(?:-[a-z0-9]+)+\Z", max_length=120)]
"""It becomes the name of a file, and a word of a server's command.

Such a name leads to no other folder. It is none of Windows' devices, which have no hyphen, and holds none of the
console's key words, which are in capitals.
"""
MOST_SEATED = 255
LONGEST_CALLSIGN = 60
ROOM_HEADER = "X-Squadwar"
"""Every answer of a room has it, and no answer of a tunnel or proxy that has lost the room."""


def is_loopback(name: str) -> bool:
    """Whether this name, or this IP address, means the computer itself."""
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


class Status(Struct, kw_only=True):
    """`missions` are the names that the frame can be flown under, and `to_fly` is the one that is still to be flown.

    That one is `taken` once the record tells of its download. `revision` changes with its files. `runs_in` and
    `runs_set_aside` hold the `key` of each run in the frame's logs. `expected` is how many pilots are coming.
    """

    form_token: str
    war: str = ""
    frame: int = 0
    shown: str = ""
    stage: str = "start"
    survey: FileStem | None = None
    missions: list[FileStem] = []
    to_fly: FileStem | None = None
    dogfight: bool = False
    taken: bool = False
    revision: str = ""
    void: FileStem | None = None
    can_resume: bool = False
    flown_out: bool = False
    runs_in: list[str] = []
    runs_set_aside: list[str] = []
    expected: int = 0
    paused: bool = False


class Field(Struct):
    """A home base of a dogfight. `planes` is how many of each of the game's keys the orders give to humans there."""

    position: Point
    planes: dict[str, int]


class Sheet(Struct):
    """What a host needs to know of a mission."""

    name: FileStem
    dogfight: bool
    minutes: int
    lines: list[str]
    revision: str
    fields: list[Field] = []


class Download(Struct):
    sheet: Sheet
    mission: bytes
    briefing: bytes


class SurveyFile(Struct):
    name: FileStem
    map_name: str
    mission: bytes


class Report(Struct):
    """What the program sees of a `run` of the `mission`. `seconds` are None until the flying starts."""

    mission: FileStem | None = None
    run: Annotated[str, Meta(max_length=200)] = ""
    seated: Annotated[list[Annotated[str, Meta(max_length=LONGEST_CALLSIGN)]], Meta(max_length=MOST_SEATED)] = []
    seconds: Annotated[int, Meta(ge=0, le=10**9)] | None = None


class Answer(Struct):
    """To an act. It was not done if `refused` has the reasons. If it is `stale`, a new status may allow it."""

    lines: list[str] = []
    warnings: list[str] = []
    refused: list[str] = []
    stale: bool = False

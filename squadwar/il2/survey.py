"""The mission with which the game's editor lists a map's bridges.

It names a target on every index. The editor drops those that the map lacks, and saves the others with their places.
"""

import re
from pathlib import Path

from msgspec import Struct

from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.mis import MisFile, Row
from squadwar.il2.mission_parser import number
from squadwar.words import Message

MOST_INDEXES = 3000
"""The stock maps that we know have under 900 bridges."""
_NAME = re.compile(r"Bridge([0-9]{1,4})", re.IGNORECASE)


class ListedBridge(Struct):
    index: int
    x: float
    y: float


def survey_mission(terrain: str) -> bytes:
    lines = ["[MAIN]", f"  MAP {terrain}", "  TIME 12.0", "  CloudType 0", "  CloudHeight 1000.0", "  army 1"]
    lines += ["  playerNum 0", "[Target]"]
    lines += [f"  2 0 0 0 500 1000 1000 0 0  Bridge{index} 0 0" for index in range(MOST_INDEXES)]
    return "".join(f"{line}\r\n" for line in lines).encode("ascii")


def _bridge(row: Row, path: Path) -> ListedBridge | None:
    """None for a target that is no bridge."""
    name = _NAME.fullmatch(row.words[9]) if len(row.words) > 9 else None
    if name is None and row.words[0] not in ("2", "7"):
        return None
    try:
        if name is None or len(row.words) < 12:
            raise Il2Error.of("game.survey_cut_short", text=quoted(row.text))
        return ListedBridge(int(name[1]), number(row.words[10]), number(row.words[11]))
    except Il2Error as error:
        raise Il2Error(error.message, path, row.line) from None


def read_survey(path: Path, terrains: list[str]) -> list[ListedBridge]:
    """Every bridge, by index. The file must have been saved by the editor, on one of these `MAP` lines."""
    file = MisFile.read(path)
    main = file.section("MAIN")
    row = main.find("MAP") if main else None
    if row is None or len(row.words) < 2:
        raise Il2Error.of("game.survey_not_a_mission", path)
    if row.words[1].replace("\\", "/").lower() not in map(str.lower, terrains):
        message = Message("game.survey_of_other_map", its=quoted(row.words[1]), wanted=terrains[0])
        raise Il2Error(message, path, row.line)
    bridges = {bridge.index: bridge for target in file.rows("Target") if (bridge := _bridge(target, path))}
    if not bridges:
        raise Il2Error.of("game.survey_without_bridges", path)
    if any(bridge.x == bridge.y == 0 for bridge in bridges.values()):
        message = Message("game.survey_not_saved")
        raise Il2Error(message, path)
    return [bridges[index] for index in sorted(bridges)]

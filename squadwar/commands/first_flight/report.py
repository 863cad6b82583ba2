"""The report of a first flight. A user can send it to anyone: it holds no callsign, and no path of his computer."""

from __future__ import annotations

import platform
import re
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from squadwar.commands.first_flight import air_checks, ground_checks, log_checks
from squadwar.commands.first_flight.evidence import Check, Evidence
from squadwar.commands.first_flight.mission import small_war
from squadwar.model.base import RELEASE
from squadwar.words import Message

REPORT_FILE = "first-flight-report.txt"
MOST_LINES, LONGEST_LINE = 40, 300
_HIDDEN = "***"
_HARMLESS = re.compile(r"[a-z]+|-?\d+\.\d+|\d\d:\d\d:\d\d|\d+_(?:Static|Chief\d*)|Bridge\d+(?:Seg\d+)?")
"""The game's own words are in small letters."""
_CHECKS = (
    log_checks.clock_runs,
    log_checks.lobby_is_logged,
    air_checks.flights_load,
    air_checks.humans_start,
    air_checks.ai_takes_off,
    air_checks.strikes_work,
    ground_checks.bridge_falls,
    ground_checks.columns_drive,
    ground_checks.statics_exist,
    ground_checks.no_stray_fire,
    air_checks.marks_and_drops,
    air_checks.landings,
    air_checks.hosts_plane,
    log_checks.scoreboard_agrees,
    log_checks.all_is_understood,
)


class Report(NamedTuple):
    """`puzzles` are the log's lines that we could not place, with every word hidden that could be a name."""

    mission: str
    checks: list[Check]
    puzzles: list[str]

    @property
    def summary(self) -> str:
        count = Counter(check.verdict for check in self.checks)
        return Message("first.summary", held=count["held"], failed=count["failed"], not_tried=count["not_tried"])

    @property
    def lines(self) -> list[str]:
        lines: list[str] = [
            Message("first.report_of", mission=self.mission, release=RELEASE, system=platform.system()),
            self.summary,
        ]
        for verdict in ("failed", "not_tried", "held"):
            own = [check for check in self.checks if check.verdict == verdict]
            lines += ["", Message(f"first.verdict_{verdict}")] if own else []
            lines += [
                Message("first.line", claim=one.claim, found=one.found) if one.found else f"- {one.claim}"
                for one in own
            ]
        return lines + (["", Message("first.puzzles"), *self.puzzles] if self.puzzles else [])


def report_file(lines: list[str]) -> bytes:
    """As Notepad reads it, and in English whatever the user's language."""
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")


def _without_names(line: str, seen: Evidence, callsign: str) -> str:
    """Only what is known to be harmless stays. A word of any callsign in the log never is."""
    names = " ".join((*seen.callsigns, callsign)).casefold()
    of_callsigns = {*names.split(), *re.findall(r"\w+", names)}
    planes = {name for wing in seen.mission.flights for name in wing.plane_names}

    def shown(word: str) -> bool:
        is_ours = bool(_HARMLESS.fullmatch(word)) or re.sub(r"\(\d\)$", "", word) in planes
        return is_ours and word.casefold() not in of_callsigns

    # A path may have blanks, and so words that look harmless.
    line = re.sub(r"\S*[\\/].*[\\/]\S*|\S*[\\/]\S*", _HIDDEN, line[:LONGEST_LINE])
    return " ".join(word if shown(word) else _HIDDEN for word in line.split())


def _puzzles(seen: Evidence, callsign: str) -> list[str]:
    strangers = {entry.rpartition(" (line ")[0] for entry in seen.results.not_in_manifest}
    odd = (one for one in seen.events if one.kind == "unknown" or strangers & {one.actor, one.by})
    return list(dict.fromkeys(_without_names(event.text, seen, callsign) for event in odd))[:MOST_LINES]


def read_first_flight(log: Path, callsign: str = "") -> Report:
    """`callsign` is the pilot's as he spells it, if he gives it."""
    with small_war() as campaign:
        seen = Evidence(campaign, log)
        checks = chain(*(check(seen) for check in _CHECKS), log_checks.callsign_is_spelt(seen, callsign))
        return Report(seen.manifest.mission, list(checks), _puzzles(seen, callsign))

"""The demo's summing up."""

from __future__ import annotations

from collections.abc import Callable

from squadwar.briefing.sentences import phrase
from squadwar.commands.simulating import Demo
from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes.air import PlaneLost, Sighted
from squadwar.model.notes.ground import BridgeFell, BridgeOpen, Captured
from squadwar.wording.judging import verdict
from squadwar.wording.outcome import Outcome

_DEMO_SHOWS: dict[str, Callable[[Entry], bool]] = {
    "Planes lost": lambda entry: entry.is_a(PlaneLost),
    "Bridges down": lambda entry: entry.is_a(BridgeFell),
    "Bridges repaired": lambda entry: entry.is_a(BridgeOpen),
    "Dumps found by recon": lambda entry: isinstance(note := entry.note, Sighted) and "supply" in note.force,
    "Towns captured": lambda entry: entry.is_a(Captured),
}


def demo_words(map: Map, demo: Demo) -> Outcome:
    entries = [(journal.frame, entry) for journal in demo.journals for entry in journal.entries]
    lines = ["", f"{len(demo.journals)} frames were played through real missions and synthetic logs."]
    for title, shows in _DEMO_SHOWS.items():
        found = [(frame, entry) for frame, entry in entries if shows(entry)]
        first = f" The first, in frame {found[0][0]}: {phrase(map, found[0][1])}" if found else ""
        lines.append(f"  {title}: {len(found)}.{first}")
    pages = {
        "the whole war": demo.war_page,
        "a briefing with its planner": demo.last_frame / "briefings" / "blue.html",
        "the GM's report": demo.last_frame / "report.html",
    }
    lines += [verdict(demo.verified), "Open these in a browser:"]
    lines += [f"  {path}  ({what})" for what, path in pages.items()]
    return Outcome(lines, next_step="squadwar new war --scenario balaton-1945")

"""What the test mission shows of the log itself: whether we read it as the game meant it."""

from __future__ import annotations

from collections.abc import Iterator

from squadwar.commands.first_flight.evidence import Check, Evidence, judged_by
from squadwar.words import Message


def clock_runs(seen: Evidence) -> Iterator[Check]:
    begins, hour = next((event.time for event in seen.of_kind("mission_begin")), None), f"{seen.mission.time:02.0f}:00"
    found = Message("first.began_at", time=begins) if begins else Message("first.never_began")
    yield judged_by(Message("first.clock_starts", time=hour), (begins or "").startswith(hour), found)
    found = Message("first.lasted", minutes=seen.results.seconds // 60)
    yield judged_by(Message("first.log_ends"), seen.results.ended, found)


def lobby_is_logged(seen: Evidence) -> Iterator[Check]:
    claim = Message("first.enemy_seat_shows")
    if seen.imported.enemy_seats:
        yield Check(claim, "held")
    elif seen.humans and not seen.results.seats_tried:
        yield Check(claim, "failed", Message("first.no_lobby"))
    else:
        yield Check(claim, "not_tried", Message("first.not_in_the_log"))


def scoreboard_agrees(seen: Evidence) -> Iterator[Check]:
    """A difference that a rule of ours explains, such as the kill of one who crippled a plane, is no fault."""
    claim, compared = Message("first.scoreboard_agrees"), seen.imported.scoreboard
    unexplained = [
        Message("first.differs", what=one.what.replace("_", " "), ours=one.ours, games=one.games)
        for one in compared.differences
        if not one.reasons or any(reason.why == "log_differs" for reason in one.reasons)
    ]
    if unexplained:
        yield Check(claim, "failed", " ".join(unexplained))
    else:
        yield Check(claim, "held") if compared.checked else Check(claim, "not_tried", Message("first.no_scoreboard"))


def all_is_understood(seen: Evidence) -> Iterator[Check]:
    unknown, strangers = seen.results.unknown_lines, len(seen.results.not_in_manifest)
    yield judged_by(
        Message("first.lines_known"), not unknown, Message("first.others", count=unknown) if unknown else ""
    )
    found = Message("first.others", count=strangers) if strangers else ""
    yield judged_by(Message("first.objects_known"), not strangers, found)


def callsign_is_spelt(seen: Evidence, callsign: str) -> Iterator[Check]:
    """Any code page gives some spelling, so only the pilot's own word can tell that it is the right one."""
    claim, reading = Message("first.callsign_is_spelt"), seen.log.reading
    found = Message("first.read_as", encoding=reading.code_page or reading.encoding)
    if callsign.isascii():
        yield Check(claim, "not_tried", Message("first.plain_callsign"))
    else:
        yield judged_by(claim, callsign.strip() in seen.callsigns, found)

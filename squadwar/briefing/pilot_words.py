"""The words for pilots' lives, ranks and medals, and for what the log shows of fair play."""

from __future__ import annotations

from squadwar.briefing.phrases import counted, joined, sentence
from squadwar.model.decorations import medal_name, rank_name
from squadwar.model.lives import Award, Death, Deed, LifeEnd
from squadwar.model.notes import pilots

_TROUBLES: dict[pilots.Trouble, str] = {
    "wounded": "after he was wounded",
    "crippled": "after his plane was crippled",
    "fight": "just after a fight near him",
}
DEATHS: dict[Death, str] = {"killed": "was killed", "captured": "was taken prisoner"}


def near(town: str | None) -> str:
    return f" near {town}" if town else ""


def deed_words(deed: Deed, count: int) -> str:
    """What follows `for` in a citation."""
    words: dict[Deed, str] = {
        "air_kills": f"shooting down {counted(count, 'planes')}",
        "ground_kills": f"destroying {counted(count, 'targets')} on the ground or at sea",
        "scouted": f"scouting {counted(count, 'places')} beyond the front",
        "drops": f"dropping {counted(count, 'loads')} on target",
        "gunnery": f"manning the guns on {counted(count, 'sorties')}",
        "crippled_home": "bringing a crippled plane home" + (f" {count} times" if count > 1 else ""),
        "streak": f"bringing his plane home {count} times in a row",
    }
    return words[deed]


def citation(award: Award) -> str:
    """`for shooting down 5 planes, the last in frame 7 near Mór`."""
    when = f"in frame {award.frame}" + (f" of {award.war}" if award.war else "")
    where = "" if award.deed == "streak" else near(award.near)
    share = "his part in " if award.as_gunner and award.deed not in ("gunnery", "streak") else ""
    return f"for {share}{deed_words(award.deed, award.count)}, {'the last ' if award.count > 1 else ''}{when}{where}"


def end_words(end: LifeEnd) -> str:
    """`Killed near Mór in frame 7`."""
    how = sentence(DEATHS[end.how].removeprefix("was "))
    return f"{how}{near(end.near)} in frame {end.frame}" + (f" of {end.war}" if end.war else "")


def promoted(note: pilots.PilotPromoted) -> str:
    late = ", for the sortie from which he did not come back" if note.too_late else ""
    return f"{note.pilot} is promoted to {rank_name(note.nation, note.rank)}{late}."


def decorated(note: pilots.Decorated) -> str:
    award = Award(note.nation, note.grade, note.deed, note.count, note.frame, note.near, as_gunner=note.as_gunner)
    late = " He did not come back to receive it." if note.too_late else ""
    return f"{note.pilot} is awarded the {medal_name(note.nation, note.grade)} {citation(award)}.{late}"


def life_ended(note: pilots.LifeEnded) -> str:
    who, flown = f"{rank_name(note.nation, note.rank)} {note.pilot}", counted(note.sorties, "sorties")
    return f"{who} {DEATHS[note.how]}{near(note.near)}. That life had {flown}. His next sortie begins a new one."


def lives_paid_for(note: pilots.LivesPaidFor, side: str) -> str:
    return f"{side} paid {note.supply} supply to replace {counted(note.lives, 'airmen')}."


def left_in_trouble(note: pilots.LeftInTrouble, side: str) -> str:
    result = "In this war, that loses the plane." if note.forfeit else "His line may have dropped: the log cannot tell."
    return f"{note.pilot} ({side}) left the game in the air at minute {note.minute}, {_TROUBLES[note.why]}. {result}"


def turnout_checked(note: pilots.TurnoutChecked, side: str) -> str:
    compared = f"{side} was counted as {counted(note.counted, 'pilots')}, and the log shows {note.flew}."
    if not note.unearned:
        return f"{compared} It gained nothing by that."
    gain = (
        f"{counted(note.unearned, 'steps')} of AI skill" if note.kind == "skill" else counted(note.unearned, "planes")
    )
    return f"{compared} It gained {gain} by that. The other side gets the same help in the next mission."


def past_the_limit(note: pilots.PastTheLimit, side: str) -> str:
    extra = note.sorties - note.limit
    return (
        f"{side} flew {note.sorties} sorties, and its limit was {note.limit}. "
        f"The last {f'{extra} were' if extra > 1 else 'was'} flown by {joined(note.pilots)}. "
        f"Past the limit, marks, drops and kills are void: {counted(note.kills, 'kills')}. Losses still count."
    )


def host_seat_taken(note: pilots.HostSeatTaken, side: str) -> str:
    words = [f"{joined(note.sat)} sat in the host's seat." if note.sat else "Nobody sat in the host's seat."]
    if note.looked:
        words.append(f"{joined(note.looked)} chose it in the lobby, and so could read the briefing of {side}.")
    if note.km:
        words.append(f"That plane was flown {note.km} km from its place.")
    if note.kills:
        words.append(f"Its kills are void: {counted(note.kills, 'kills')}.")
    return " ".join(words)

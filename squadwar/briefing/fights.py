"""A fight between tanks in words: what each side counted for and why, and the odds that were needed."""

from __future__ import annotations

import math
from fractions import Fraction

from squadwar.briefing.phrases import counted
from squadwar.model.notes.ground import Fight, OddsChanged

_WORKS = {"fortress": "the fortress", "zone": "the fortified zone"}


def _halved(tanks: int) -> list[str]:
    return [f"{counted(tanks, 'tanks')} at half strength, unsupplied or shaken"] if tanks else []


def _attack_reasons(note: Fight) -> list[str]:
    reasons = _halved(note.attackers_halved)
    if note.crossed:
        reasons.append(f"{counted(note.crossed, 'tanks')} at {note.crossing_percent}% for crossing a river")
    if note.sticks:
        reasons.append(f"with {counted(note.sticks, 'paratroops')}")
    return reasons


def _defence_reasons(note: Fight) -> list[str]:
    works = [f"{_WORKS.get(note.fort, note.fort)} added {note.fort_percent}%"] if note.fort else []
    return [*_halved(note.defenders_halved), *works]


def _strength(strength: float, reasons: list[str]) -> str:
    return f"{strength:g} ({'; '.join(reasons)})" if reasons else f"{strength:g}"


def _ratio(attack: float, defence: float) -> Fraction:
    return Fraction(str(attack)) / Fraction(str(defence))


def _to_one(ratio: Fraction, needed: float) -> str:
    """Rounded down, so that odds which fell short never read as enough."""
    steps = 10 if ratio >= 1 and round(needed, 1) == needed else 100
    return f"{math.floor(ratio * steps) / steps:g} to 1"


def _odds(note: Fight) -> str:
    needed = f", and {note.needed:g} to 1 was needed" if note.needed else ""
    return f"The odds were {_to_one(_ratio(note.attack, note.defence), note.needed)}{needed}."


def odds_changed(note: OddsChanged, town: str) -> str:
    costs = {"the attack": note.attack_unharmed - note.attack, "the defence": note.defence_unharmed - note.defence}
    if not any(costs.values()):
        return f"No tank in the fight for {town} was destroyed from the air, so the odds did not change."
    before, after = _ratio(note.attack_unharmed, note.defence_unharmed), _ratio(note.attack, note.defence)
    cost = " and ".join(f"{round(strength, 2):g} from {force}" for force, strength in costs.items() if strength)
    words = (
        f"Air attacks took a strength of {cost} at {town}. "
        f"The odds would have been {_to_one(before, note.needed)}, and were {_to_one(after, note.needed)}."
    )
    needed = Fraction(str(note.needed))
    if (before >= needed) == (after >= needed):
        return words
    return f"{words} The pilots {'won' if after >= needed else 'saved'} the town."


def fight_words(note: Fight, attacker: str) -> str:
    words = [f"{note.attackers} {attacker} {'tank' if note.attackers == 1 else 'tanks'} against {note.defenders}."]
    attack, defence = _attack_reasons(note), _defence_reasons(note)
    if attack or defence or (note.attack, note.defence) != (note.attackers, note.defenders):
        words.append(
            f"The attack counted as {_strength(note.attack, attack)} "
            f"and the defence as {_strength(note.defence, defence)}."
        )
    words += [_odds(note), f"The defence {'gave way' if note.falls else 'held'}."]
    lost = counted(note.attackers_lost, "tanks") if note.attackers_lost else "no tanks"
    return " ".join([*words, f"The attacker lost {lost}, and the defender {note.defenders_lost or 'none'}."])

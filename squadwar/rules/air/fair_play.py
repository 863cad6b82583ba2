"""A20, A26: what the log shows that a side should not gain by. Both sides are told of each."""

from __future__ import annotations

from squadwar.model.base import SIDES, enemy
from squadwar.model.notes.pilots import LeftInTrouble, TurnoutChecked
from squadwar.model.roster import callsign_key
from squadwar.rules.air.turnout import counted_pilots, unearned_help
from squadwar.rules.air.verdicts import land_of
from squadwar.rules.frames.frame import Frame


def leavers_are_reported(frame: Frame) -> None:
    """A26. One who forfeits his plane over the enemy's ground is taken prisoner there."""
    if not (frame.results and frame.settings.judge_leaving):
        return
    land, forfeit = land_of(frame.map, frame.before), frame.settings.leaving_loses_plane
    for name, leaver in frame.leavers.items():
        if not leaver.trouble:
            continue
        side = frame.results.objects[name].unit.side
        note = LeftInTrouble(leaver.pilot, leaver.trouble, leaver.leaving.seconds // 60, forfeit)
        frame.note("A26", note, None, side, seen=SIDES, lines=[leaver.leaving.line])
        for record in frame.pilots if forfeit else ():
            if (record.name, record.pilot) == (name, leaver.pilot):
                record.lost = True
                record.fate = "captured" if land.is_hostile(leaver.loss.fact, side) else record.fate


def turnout_is_checked(frame: Frame) -> None:
    """A20. It counts the log's callsigns, so a commander hides nobody by merging pilots on his roster."""
    settings, sides = frame.settings, frame.state.sides
    if not frame.results or not frame.results.seconds:  # a frame that is not flown may have a ruled loss
        return
    if frame.results.dogfight and settings.even_turnout == "skill":  # the AI gets no such help there
        return
    for own in sides.values():
        own.help_due = 0
    if not settings.check_turnout or settings.even_turnout == "none":
        return
    flew = {side: len({callsign_key(one.pilot) for one in frame.pilots if one.side == side}) for side in SIDES}
    for side, own in frame.before.sides.items():
        counted, unearned = counted_pilots(own), unearned_help(frame.before, side, flew)
        was_set = own.turnout is not None or own.signed_up is not None
        if counted is not None and flew[side] > counted and (unearned or was_set):
            sides[enemy(side)].help_due = unearned
            note = TurnoutChecked(counted, flew[side], unearned, settings.even_turnout)
            frame.note("A20", note, None, side, seen=SIDES)

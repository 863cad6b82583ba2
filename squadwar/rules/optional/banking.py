"""What V2 and V5 share: a point a frame for each objective held."""

from __future__ import annotations

from typing_extensions import override

from squadwar.model.base import enemy
from squadwar.model.notes.optional import Banked
from squadwar.rules.frames.frame import Frame
from squadwar.rules.optional.hooks import OptionalRule
from squadwar.rules.score import objectives_held
from squadwar.rules.sites.damage import out_of_action


class Banking(OptionalRule):
    @override
    def frame_closes(self, frame: Frame) -> None:
        state, out = frame.state, out_of_action(frame.map, frame.state)
        held = objectives_held(frame.map, state.objectives, state.owners, state.waiting, out)
        for side, own in state.sides.items():
            own.banked += len(held[side])
            frame.note(self.scoring, Banked(points=len(held[side]), total=own.banked), None, side)
            # Enemy tanks at a bridge in no man's land score unseen.
            own_forces = [force for force in state.waiting if force.side == side]
            known = objectives_held(frame.map, state.objectives, state.owners, own_forces, out)
            own.enemy_banked += len(known[enemy(side)])

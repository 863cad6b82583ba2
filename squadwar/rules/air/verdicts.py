"""A15: what became of every object in a log. It needs no campaign, only who holds the ground."""

from __future__ import annotations

from msgspec import Struct

from squadwar.model.map import Map
from squadwar.model.results import Actor, Story
from squadwar.model.settings import Settings
from squadwar.model.state import State
from squadwar.rules.air.fates import WRECKS, Land, Loss, Repair, by_the_enemy, ground_loss, named_killer, plane_fate
from squadwar.rules.ground.control import town_of_ground

COLLISION_SECONDS = 1
"""The log's clock shows whole seconds, so two lines of one moment may be this far apart."""


class Verdicts(Struct):
    """Each is by the objects' names, and in their order. The `forgiven` are the AI's accidents that cost nothing."""

    lost: dict[str, Loss] = {}
    repaired: dict[str, Repair] = {}
    forgiven: dict[str, Loss] = {}


def land_of(map: Map, before: State) -> Land:
    """`before` is the frame as it opened."""
    airfields = [(map.positions[id], before.towns[field.town].owner) for id, field in map.airfields.items()]
    return Land(lambda x, y: before.towns[town_of_ground(map, x, y)].owner, airfields)


def _collided_with(objects: dict[str, Story], lost: dict[str, Loss], name: str) -> Actor | None:
    """Two planes downed each other in one second. Friends also did if they crippled each other in one.

    Enemies may do that with their guns, head on. A kill that the GM has given is no collision.
    """

    def downed_by(plane: str) -> Actor | None:
        return named_killer(objects[plane]) or lost[plane].by

    other = downed_by(name)
    back = downed_by(other.name) if other and other.name in lost and other.name != name else None
    if not (other and back and back.name == name) or other.ground or back.ground:
        return None
    telling = (*WRECKS, "damaged") if other.side == back.side else WRECKS
    suffered = [fact for fact in objects[name].facts if fact.by == other and fact.what in telling]
    dealt = [fact for fact in objects[other.name].facts if fact.by == back and fact.what in telling]
    pairs = ((a, b) for a in suffered for b in dealt if a.run == b.run and not (a.ruled or b.ruled))
    return other if any(abs(a.seconds - b.seconds) <= COLLISION_SECONDS for a, b in pairs) else None


def _is_ai_accident(story: Story, loss: Loss) -> bool:
    """No enemy had a part in it, and no human flew the plane. The GM's own `rule loss` is written as `destroyed`."""
    if story.unit.kind != "plane" or story.pilot or loss.by or loss.how in ("destroyed", "landed_behind_lines"):
        return False
    return not any(fact.what == "captured" or by_the_enemy(fact, story.unit.side) for fact in story.facts)


def judge(objects: dict[str, Story], land: Land, settings: Settings) -> Verdicts:
    verdicts = Verdicts()
    lost = verdicts.lost
    for name, story in sorted(objects.items()):
        fate = plane_fate(name, story, land, settings) if story.unit.kind == "plane" else ground_loss(story)
        if isinstance(fate, Loss):
            lost[name] = fate
        elif fate:
            verdicts.repaired[name] = fate
    partners = {name: _collided_with(objects, lost, name) for name in lost if settings.judge_kills}
    for name, partner in partners.items():
        if partner and partner == lost[name].by:  # an enemy who had crippled it before keeps his kill
            lost[name] = lost[name]._replace(how="collided", by=None, assists=(), collided_with=partner)
    for name in [name for name in lost if settings.forgive_ai_accidents and _is_ai_accident(objects[name], lost[name])]:
        verdicts.forgiven[name] = lost.pop(name)
    return verdicts


def judged(map: Map, before: State, objects: dict[str, Story]) -> Verdicts:
    """In a war. `before` is the frame as it opened."""
    return judge(objects, land_of(map, before), before.settings)

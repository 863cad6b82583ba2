"""A4: in a dogfight, the log is held to the plane limit."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby, takewhile

from msgspec.structs import replace

from squadwar.model.base import SIDES, Side
from squadwar.model.notes.pilots import PastTheLimit
from squadwar.model.results import Actor, Fact, Results, Story
from squadwar.rules.air.fates import LOSING, by_the_enemy
from squadwar.rules.air.leaving import is_before_the_end
from squadwar.rules.air.turnout import extra_planes
from squadwar.rules.air.verdicts import judged
from squadwar.rules.frames.frame import Frame


def _take_offs(objects: dict[str, Story], side: Side) -> dict[str, Fact]:
    """The first of each human's plane, in their order."""
    planes = {name: story for name, story in objects.items() if (story.unit.kind, story.unit.side) == ("plane", side)}
    starts = [(name, fact) for name, story in planes.items() for fact in story.facts if fact.what == "took_off"]
    starts = [(name, fact) for name, fact in starts if objects[name].pilot]
    first: dict[str, Fact] = {}
    for name, fact in sorted(starts, key=lambda start: (start[1].run, start[1].seconds, start[0])):
        first.setdefault(name, fact)
    return first


def _was_cut_short(results: Results, name: str) -> bool:
    """It was still flying as its run of the log ended."""
    facts = results.objects[name].facts
    since_take_off = takewhile(lambda fact: fact.what != "took_off", reversed(facts))
    return not any(
        fact.what in LOSING and (fact.what != "disconnected" or is_before_the_end(results, fact.run, fact.seconds))
        for fact in since_take_off
    )


def _past_the_limit(results: Results, side: Side, limit: int) -> dict[str, Fact]:
    """With their take-offs. A sortie that a crash of the host cut short may be flown again."""
    counted: list[str] = []
    late: dict[str, Fact] = {}
    for _, of_run in groupby(_take_offs(results.objects, side).items(), key=lambda start: start[1].run):
        counted = [name for name in counted if not _was_cut_short(results, name)]
        for name, take_off in of_run:
            if len(counted) < limit:
                counted.append(name)
            else:
                late[name] = take_off
    return late


def _without_them(objects: dict[str, Story], fact: Fact, planes: Collection[str]) -> Fact:
    """A kill that one of these planes shared is the other's alone."""
    if fact.shared_by in planes:
        fact = replace(fact, shared_by=None)
    if not fact.by or fact.by.name not in planes:
        return fact
    sharer = objects.get(fact.shared_by or "")
    if not (fact.shared_by and sharer):
        return replace(fact, by=None, shared_by=None)
    unit = sharer.unit
    return replace(fact, by=Actor(fact.shared_by, unit.side, unit.kind != "plane", unit.flight), shared_by=None)


def _made_whole(story: Story) -> Story:
    kept = [fact for fact in story.facts if fact.what not in (*LOSING, "damaged", "wounded")]
    return replace(story, facts=kept, crew=[replace(man, facts=[]) for man in story.crew])


def void_kills(frame: Frame, objects: dict[str, Story], side: Side | None, planes: Collection[str]) -> int:
    """Take out what these planes did, and return how many kills they lose. The losses of their `side` stand.

    What only they had hit is whole again. If another hit it too, the loss is that one's kill.
    """
    kills = 0
    for name, loss in judged(frame.map, frame.before, objects).lost.items():
        story, blamed = objects[name], loss.by or loss.collided_with
        if story.unit.side == side and story.unit.kind != "bridge":
            continue
        is_theirs = bool(blamed and blamed.name in planes)
        kills += is_theirs or any(fact.shared_by in planes for fact in story.facts)
        story = replace(story, facts=[_without_them(objects, fact, planes) for fact in story.facts])
        others_hit_it = any(by_the_enemy(fact, story.unit.side) for fact in story.facts)
        objects[name] = _made_whole(story) if is_theirs and not others_hit_it else story
    for name in objects.keys() & planes:
        kept = [fact for fact in objects[name].facts if fact.what not in ("marked", "dropped")]
        objects[name] = replace(objects[name], facts=kept)
    return kills


def sorties_past_the_limit_are_void(frame: Frame) -> None:
    """A4. A dogfight server gives a pilot one plane after another, whatever the orders say. The AI's count first."""
    if not (frame.results and frame.results.dogfight and frame.settings.limit_sorties):
        return
    objects = dict(frame.results.objects)
    for side in SIDES:
        limit = frame.settings.plane_limit + extra_planes(frame.before, side)
        of_the_ai = sum(one.flight.count for one in frame.sorties if one.side == side and frame.flown_by_server(one))
        if late := _past_the_limit(frame.results, side, limit - of_the_ai):
            pilots = list(dict.fromkeys(objects[name].pilot or name for name in late))
            note = PastTheLimit(limit + len(late), limit, pilots, void_kills(frame, objects, side, late))
            frame.note("A4", note, None, side, seen=SIDES, lines=[take_off.line for take_off in late.values()])
            frame.past_the_limit.update(late)
    frame.results = replace(frame.results, objects=objects)

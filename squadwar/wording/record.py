"""The words for a frame's record in the war room."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from squadwar.model.base import Side, enemy
from squadwar.model.journal import Settlement
from squadwar.model.room import Happening
from squadwar.model.state import Winner
from squadwar.wording.room import ROLE_NAMES
from squadwar.words import Message

_OF_A_PROPOSAL = ("proposed", "agreed", "refused", "dropped", "failed", "lapsed")


def deed_title(deed: str) -> str:
    return Message(f"deeds.{deed.replace('-', '_')}")


def result_named(winner: Winner, names: Mapping[Side, str]) -> str:
    return Message("record.result_draw") if winner == "draw" else Message("record.result_win", side=names[winner])


def _settled(settlement: Settlement, names: Mapping[Side, str]) -> str:
    if settlement.how == "conceded" and settlement.winner != "draw":
        return Message("record.conceded", side=names[enemy(settlement.winner)])
    return Message("record.result_agreed", result=result_named(settlement.winner, names))


def _of_the_orders(one: Happening, names: Mapping[Side, str], known: Collection[Side]) -> str:
    sides = [names[side] for side in one.sides]
    if one.gave_way and set(one.sides) <= set(known):
        return Message("record.filed_and_gave_way", sides=sides)
    if one.what == "filed" and one.staff:
        return Message("record.filed_late" if one.by == "clock" else "record.filed_by_staff", sides=sides)
    if one.what == "filed" and one.team and set(one.sides) <= set(known):
        return Message("record.filed_and_split" if one.split else "record.filed_for_team", sides=sides, team=one.team)
    return Message(f"record.sides_{one.what}", sides=sides)


def what_happened(one: Happening, names: Mapping[Side, str], known: Collection[Side]) -> str:
    """`known` are the sides whose secrets the reader may have. Nobody else is told a team's name."""
    if one.what in ("filed", "planned", "ready", "broken", "reopened"):
        return _of_the_orders(one, names, known)
    if one.what == "imported" and one.minutes is not None:
        return Message("record.log_taken", runs=one.runs, count=len(one.runs), minutes=one.minutes)
    if one.links_dropped:
        return Message("record.survey_dropped", count=one.links_dropped)
    if one.what == "downloaded":
        return Message("record.downloaded", mission=one.mission)
    if one.what == "resolved" and (one.settlement or one.unflown):
        return _settled(one.settlement, names) if one.settlement else Message("record.closed_unflown")
    if one.what == "withdrawn" and one.by == "clock":
        return Message("record.could_not_stand")
    if one.what in _OF_A_PROPOSAL:
        return Message(f"record.proposal_{one.what}", act=deed_title(one.act or ""))
    if one.what == "ruled" and one.act:
        return Message("record.ruling_given", act=deed_title(one.act))
    return Message(f"record.plain_{one.what}")


def who_did(one: Happening) -> str:
    if one.by == "both":
        return Message("record.by_both")
    if one.by == "clock":
        return Message("record.by_clock")
    if one.by is None:
        return Message("record.by_command")
    return Message("record.by_team") if one.by.endswith("-pilots") else ROLE_NAMES[one.by]


def as_news(one: Happening, names: Mapping[Side, str], known: Collection[Side]) -> str:
    return Message("record.news", what=what_happened(one, names, known), who=who_did(one))

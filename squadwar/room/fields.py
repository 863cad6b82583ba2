"""The fields of the GM's forms. Each checks what was sent, and gives it back as plain text."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar
from zoneinfo import available_timezones

from squadwar.commands.orders.deadlines import time_zone
from squadwar.model.problems import Refusal

Form = Mapping[str, str]


@dataclass(frozen=True)
class Text:
    """`suggestions` names one of the page's lists, such as its towns."""

    kind: ClassVar[str] = "text"
    name: str
    label: str
    suggestions: str = ""
    required: bool = True
    longest: int = 200

    def value(self, form: Form) -> str:
        typed = " ".join(form.get(self.name, "").split())
        if (self.required and not typed) or len(typed) > self.longest or not typed.isprintable():
            raise Refusal.of("room.field_empty", field=self.label, longest=self.longest)
        return typed


@dataclass(frozen=True)
class Number:
    kind: ClassVar[str] = "number"
    name: str
    label: str
    most: int
    default: int = 0

    def value(self, form: Form) -> str:
        typed = form.get(self.name, "").strip()
        if not re.fullmatch(r"[0-9]{1,9}", typed) or int(typed) > self.most:
            raise Refusal.of("room.field_not_a_number", field=self.label, most=self.most)
        return typed


@dataclass(frozen=True)
class Choice:
    """`options` has the words for each value."""

    kind: ClassVar[str] = "choice"
    name: str
    label: str
    options: Mapping[str, str]

    def value(self, form: Form) -> str:
        if (chosen := form.get(self.name, "")) not in self.options:
            raise Refusal.of("room.field_not_a_choice", field=self.label, choices=list(self.options.values()))
        return chosen


@dataclass(frozen=True)
class Zone:
    """A time zone's name, in any letter case. Blank is UTC."""

    kind: ClassVar[str] = "zone"
    name: str
    label: str

    def value(self, form: Form) -> str:
        typed = "_".join(form.get(self.name, "").split())[:100]
        known = next((zone for zone in time_zones() if zone.lower() == typed.lower()), None)
        if typed and not known:
            raise Refusal.of("room.no_such_zone", zone=typed)
        return known or ""


@cache
def time_zones() -> list[str]:
    """Without the names such as `Etc/GMT+1`, which is an hour behind UTC, and `localtime`, which is this machine's."""
    return sorted(name for name in available_timezones() if name != "localtime" and not name.startswith("Etc/GMT"))


ZONE = Zone("zone", "Time zone")


@dataclass(frozen=True)
class When:
    """A time in the form's `ZONE`. A program may send `minutes_behind_utc` instead; with neither, the time is UTC."""

    kind: ClassVar[str] = "when"
    name: str
    label: str

    def value(self, form: Form) -> str:
        if not (typed := form.get(self.name, "").strip()):
            return ""
        try:
            behind = dt.timedelta(minutes=int(form.get("minutes_behind_utc") or 0))
            zone = time_zone(named) if (named := ZONE.value(form)) else dt.timezone(-behind)
            moment = dt.datetime.fromisoformat(typed)
            moment = moment.replace(tzinfo=moment.tzinfo or zone).astimezone(dt.UTC)
        except (ValueError, OverflowError):
            raise Refusal.of("room.field_not_a_time", field=self.label) from None
        if moment.year not in range(2000, 3000):
            raise Refusal.of("room.field_not_real_date", field=self.label)
        return moment.isoformat(" ", "minutes")


Field = Text | Number | Choice | Zone | When

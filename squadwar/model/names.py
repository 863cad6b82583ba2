"""Names as people type them: any letter case, with or without accents, blanks and hyphens."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce

from squadwar.model.map import Map
from squadwar.model.places import PLACES, RARE_PLACES, kind_of
from squadwar.model.pools import GOODS
from squadwar.model.problems import MOST_PROBLEMS, KeyPath, Problem
from squadwar.words import Message


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """What is left of a name when spelling habits are taken away: `Bf 109 G-6` and `Bf-109G-6` fold alike."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


def slug(text: str, fallback: str) -> str:
    """A name made safe for a file name."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain)[:24].strip("-") or fallback


def either(names: Sequence[str]) -> str:
    """One name or more, with `or` between each two."""
    return reduce(lambda one, other: Message("names.either", one=one, other=other), names)


def suggestion(typed: str, choices: Iterable[str]) -> Message:
    """The end of an error message: the likeliest name, or else some of the choices."""
    from difflib import get_close_matches

    known = {fold(choice): choice for choice in choices}
    typed = fold(typed[:80])
    transposed = [choice for choice in known if sorted(choice) == sorted(typed)]
    if close := get_close_matches(typed, transposed or known, n=1, cutoff=0.6):
        return Message("names.did_you_mean", name=known[close[0]])
    listed = list(known.values())
    if not listed:
        return Message("names.no_choices")
    return Message("names.choose_from_more" if len(listed) > 30 else "names.choose_from", names=listed[:30])


class Names:
    """Turns typed names into ids, and notes a problem for each one that it cannot place."""

    def __init__(self, map: Map, planes: Iterable[str] = ()) -> None:
        self.map = map
        self.planes = list(planes)
        self.problems: list[Problem] = []

    @cached_property
    def _spellings(self) -> dict[str, dict[str, set[str]]]:
        """For each kind of place, the ids that a folded name may stand for."""
        known: dict[str, dict[str, set[str]]] = {kind: {} for kind in PLACES}
        for place in self.map.all_places.values():
            for spelling in place.spellings:
                known[place.kind].setdefault(fold(spelling), set()).add(place.id)
        return known

    def place(self, typed: str, path: KeyPath, *kinds: str) -> str:
        """A place of one of these kinds (any, if none is given). A bare name is of the first kind."""
        kinds = kinds or tuple(PLACES)
        kinds = tuple(kind for kind in kinds if kind not in RARE_PLACES or self._spellings[kind]) or kinds
        if typed in self.map and kind_of(typed) in kinds:
            return typed
        key = fold(typed)
        for kind in kinds:
            known = self._spellings[kind]
            found = known.get(key) or (
                known.get(kind + key) if kind == kinds[0] or key.removeprefix("x").isdigit() else None
            )
            if not found and kinds == ("airfield",):
                towns = self._spellings["town"].get(key, set())
                found = {id for id, airfield in self.map.airfields.items() if airfield.town in towns}
            if found and len(found) == 1:
                return next(iter(found))
            if found:
                return self._fail(typed, path, "names.ambiguous", places=either(sorted(found)))
        if len(self.problems) > MOST_PROBLEMS:
            return self._fail(typed, path, "names.no_place")
        choices = [id for id in self.map.positions if kind_of(id) in kinds]
        if kinds == ("airfield",):
            choices = [id.removeprefix("airfield:") for id in choices]
        hint = suggestion(typed, choices)
        return self._fail(typed, path, "names.no_place_of_kind", kinds=either(kinds), hint=hint)

    def one_of(self, typed: str, path: KeyPath, what: str, choices: Iterable[str]) -> str:
        choices = list(choices)
        found = [typed] if typed in choices else [choice for choice in choices if fold(choice) == fold(typed)]
        if len(found) == 1:
            return found[0]
        return self._fail(typed, path, "names.no_such", what=what, hint=suggestion(typed, found or choices))

    def plane(self, typed: str, path: KeyPath) -> str:
        return self.one_of(typed, path, Message("names.plane_type"), self.planes)

    def product(self, typed: str, path: KeyPath) -> str:
        return self.one_of(typed, path, Message("names.product"), [*GOODS, *self.planes])

    def _fail(self, typed: str, path: KeyPath, code: str, **facts: object) -> str:
        self.problems.append(Problem.of(path, code, typed=typed, **facts))
        return typed

"""Chapter N: ships and convoys. A convoy's arrival, its return and a landing are told as a column's are."""

from squadwar.model.notes.base import Amounts, Note


class Sunk(Note, tag="sunk"):
    """Ships of the convoy from the entry's place, with what they carried."""

    force: Amounts
    cargo: Amounts
    to: str


class ShipsCollided(Note, tag="ships_collided"):
    """The game sank so many with no killer. They are not lost."""

    count: int


class ConvoysMet(Note, tag="convoys_met"):
    """On the entry's lane. Each side had so many `escorts`. The entry's side gave way; with no side, neither did."""

    escorts: Amounts


class ShipsEscaped(Note, tag="ships_escaped"):
    force: Amounts
    to: str


class ShipsScuttled(Note, tag="ships_scuttled"):
    force: Amounts


class LaneScouted(Note, tag="lane_scouted"):
    """If it is `busy`, other entries tell with what."""

    busy: bool

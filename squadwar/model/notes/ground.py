"""Chapters G and B: columns, fights and bridges."""

from typing import Literal

from squadwar.model.notes.base import Amounts, Note

TurnBack = Literal["not_taken", "goal_fell", "met_enemy", "bridge_down", "engine_lost"]


class BridgeFell(Note, tag="bridge_fell"):
    spans: int


class RepairPaid(Note, tag="repair_paid"):
    supply: int


class BridgeMended(Note, tag="bridge_mended"):
    """`spans` are still down."""

    spans: int


class BridgeOpen(Note, tag="bridge_open"):
    spans: int = 0


class Blocked(Note, tag="blocked"):
    """`due` is the second at which the column was to be over the bridge."""

    origin: str
    due: int


class Waits(Note, tag="waits"):
    force: Amounts


class TurnedBack(Note, tag="turned_back"):
    force: Amounts
    to: str
    why: TurnBack


class CutOff(Note, tag="cut_off"):
    force: Amounts


class Arrived(Note, tag="arrived"):
    """`way` is road, rail or sea, and `through` the town that a train ran through."""

    force: Amounts
    origin: str
    way: str | None = None
    through: str | None = None


class Retreated(Note, tag="retreated"):
    force: Amounts
    to: str


class NoWayOut(Note, tag="no_way_out"):
    force: Amounts


class Fight(Note):
    """`attack` and `defence` are strengths, and `odds` is the row of the combat table.

    The fields from `needed` on say what made the strengths: the tanks that counted half, those that `crossed` a river,
    the sticks of paratroops, and the town's works.
    """

    attackers: int
    defenders: int
    attack: float
    defence: float
    odds: int
    falls: bool
    attackers_lost: int
    defenders_lost: int
    needed: float = 0
    attackers_halved: int = 0
    defenders_halved: int = 0
    crossed: int = 0
    crossing_percent: int = 100
    sticks: int = 0
    fort: str | None = None
    fort_percent: int = 0


class Meeting(Fight, tag="meeting"):
    pass


class Assault(Fight, tag="assault"):
    pass


class OddsChanged(Note, tag="odds_changed"):
    """A24: the strengths in an assault, and what they would have been with no tank hit from the air."""

    attack: float
    defence: float
    attack_unharmed: float
    defence_unharmed: float
    needed: float


class WipedOut(Note, tag="wiped_out"):
    """A24: there was no fight, because air attacks left the entry's side no tank for it."""

    attacking: bool


class HeavyFlakSupplied(Note, tag="heavy_flak_supplied"):
    """P8: `silent` of the guns got nothing."""

    guns: int
    supply: int
    silent: int


class Captured(Note, tag="captured"):
    pass


class Booty(Note, tag="booty"):
    supply: int


class DumpLost(Note, tag="dump_lost"):
    supply: int

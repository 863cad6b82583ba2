"""Chapter T: lasting damage, factories and the GM's targets."""

from squadwar.model.notes.base import Amounts, Note


class DamageStands(Note, tag="damage_stands"):
    """After a raid, `damage` of the place's installations lie wrecked, `of` so many."""

    damage: int
    of: int


class DamageRepaired(Note, tag="damage_repaired"):
    """`damage` is what is still wrecked."""

    damage: int
    of: int


class PortClosed(Note, tag="port_closed"):
    frames: int


class PortReopens(Note, tag="port_reopens"):
    pass


class Produced(Note, tag="produced"):
    """A factory did `work` of its full `output`. Planes join the reserves, and the rest its town."""

    force: Amounts
    makes: str
    work: int
    output: int


class Retooled(Note, tag="retooled"):
    makes: str


class OutOfAction(Note, tag="out_of_action"):
    """An objective scores for nobody, or with `out` false scores again."""

    out: bool


class SiteSeen(Note, tag="site_seen"):
    """What recon saw of a place's installations, and of the ships in a port."""

    damage: int
    of: int
    ships: Amounts | None = None
    closed: bool = False

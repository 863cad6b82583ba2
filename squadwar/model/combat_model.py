"""The numbers of the simulator's combat model. The built-in ones are in `templates`."""

from typing import Annotated

from msgspec import Meta

from squadwar.model.base import Count, Record
from squadwar.model.manifest import Kind

Chance = Annotated[float, Meta(ge=0, le=1)]
Tries = Annotated[float, Meta(ge=0, le=50)]


class CombatModel(Record):
    """The file of the numbers says what each means."""

    patrol_reach_km: Count
    interception: Chance
    fighter_kill: Chance
    defensive_kill: Chance
    flak_kill: Chance
    accident: Chance
    passes: Count
    hit: dict[Kind, Chance]
    visibility: Annotated[list[Chance], Meta(min_length=7, max_length=7)]
    skill_step: Chance
    fights: Count = 2
    flak_reach_m: Annotated[int, Meta(ge=0, le=20_000)] = 1500
    flak_ceiling_m: Count = 2500
    bomb_pattern_m: Annotated[int, Meta(ge=0, le=5000)] = 300
    rounds: Annotated[int, Meta(ge=1, le=20)] = 1
    real_reach: bool = False
    ai_tries: Tries = 1
    human_tries: Tries = 1
    rough_landing: Chance = 0
    unclaimed: Chance = 0
    squads_fly: bool = False
    ship_hit: Chance = 0.2
    torpedo_hit: Chance = 0.4
    under_way: Chance = 0.7

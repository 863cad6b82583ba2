"""How often a side that is short of seats has a closed airfield: python -m tools.bench_seats SCENARIO WARS

The staff plays both sides. docs/measurements.md has the figures.
"""

import sys

from squadwar.model.base import SIDES, Side
from squadwar.model.orders import Orders
from squadwar.model.view import SideView
from squadwar.sim.balance import is_short_of_seats
from squadwar.sim.wars import Wars, staff_player
from squadwar.store.library import combat_model, load_setup


def main(scenario: str, wars: int) -> None:
    has_one_closed: dict[Side, list[bool]] = {side: [] for side in SIDES}

    def player(view: SideView) -> Orders:
        if is_short_of_seats(view):
            has_one_closed[view.side].append(any(airfield.closed_for for airfield in view.airfields.values()))
        return staff_player(view)

    setup = load_setup(scenario)
    played = Wars(setup.world, setup.scenario, combat_model())
    frames = sum(len(list(played.play(f"seats {seed}", dict.fromkeys(SIDES, player)))) for seed in range(wars))
    for side, closed in has_one_closed.items():
        print(f"{side}: short in {len(closed)} of {frames} frames, with a closed airfield in {sum(closed)} of those")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))

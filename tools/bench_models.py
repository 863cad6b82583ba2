"""What each model of the simulator destroys in the staff's wars: python -m tools.bench_models [WARS]

WARS are played of each built-in scenario. docs/measurements.md has the figures.
"""

import sys
from collections import Counter

from squadwar.model.missions import MISSIONS
from squadwar.sim.wars import Wars
from squadwar.store.library import built_in_scenarios, combat_model, load_setup


def totals(model: str, wars: int) -> Counter[str]:
    counted = Counter[str]()
    for setup in map(load_setup, built_in_scenarios()):
        played = Wars(setup.world, setup.scenario, combat_model(model))
        for journal in (journal for seed in range(wars) for _, journal in played.play(f"models {seed}")):
            counted["planes"] += sum(flight.count for flight in journal.flights)
            counted["strikers"] += sum(
                one.count for one in journal.flights if MISSIONS[one.mission].pattern == "attack"
            )
            counted.update("lost" if hit.victim.kind == "plane" else "destroyed" for hit in journal.hits)
    return counted


def main(wars: int = 5) -> None:
    for model in ("fitted", "gentle"):
        counted = totals(model, wars)
        lost, each = counted["lost"] / counted["planes"], counted["destroyed"] / counted["strikers"]
        print(f"{model}: {lost:.1%} of {counted['planes']:,} planes lost; {each:.2f} objects for each striker")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

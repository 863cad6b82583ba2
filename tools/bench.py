"""Measures every speed target side by side: python -m tools.bench [--rival-python PYTHON] [PART ...]

The parts are logs, week, growth and balance. docs/measurements.md has the method and the figures.
On every built-in scenario, a weekly command may take 4 times the baseline, which only imports three libraries.
"""

import argparse
import compileall
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import squadwar
from squadwar.documents.document import read
from squadwar.model.map import Map
from squadwar.store.library import built_in_maps, built_in_scenarios, load_setup
from tools import bench_logs, bench_wars

MEGABYTE = 1_000_000
BASELINE = ["-c", "import click, yaml, jsonschema"]
PARTS = ("logs", "week", "growth", "balance")


def seconds(*arguments: object) -> float:
    """The wall time of one run of Python, start-up included."""
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def command(root: Path, *arguments: object) -> float:
    return seconds("-m", "squadwar", "-C", root, *arguments)


def week(root: Path, log_bytes: int, rounds: int) -> dict[str, float]:
    """The median time of each weekly command, on fresh copies of a campaign. The baseline runs between them."""
    scratch = root.parent
    orders = bench_wars.write_orders(root, scratch)
    times: dict[str, list[float]] = {}
    for _ in range(rounds):
        war, log = bench_wars.copy_of(root, scratch / "timed"), scratch / "eventlog.lst"
        more: dict[str, list[object]] = {"orders": ["add", *orders], "import": [log]}
        for step in ("status", "brief", "orders", "build", "import", "resolve"):
            if step == "import":
                bench_wars.write_log(war, log, log_bytes)
            times.setdefault("baseline", []).append(seconds(*BASELINE))
            times.setdefault(step, []).append(command(war, step, *more.get(step, [])))
    return {name: statistics.median(values) for name, values in times.items()}


def _ratios(title: str, target: str, times: dict[str, float], against: dict[str, float]) -> None:
    print(f"{title} ({target})")
    for name in (name for name in times if name != "baseline"):
        taken, other = times[name] * 1000, against[name] * 1000
        print(f"  {name:<8}{taken:7.0f} ms / {other:5.0f} ms = {taken / other:.2f}")


def weekly(scratch: Path, rounds: int, scenarios: list[str]) -> None:
    for scenario in scenarios:
        if not (map := load_setup(scenario).world.map).surveyed:
            bench_wars.survey(read(built_in_maps()[map.id], Map))
        times = week(bench_wars.start_war(scratch / scenario, scenario, 2), MEGABYTE, rounds)
        baseline = dict.fromkeys(times, times["baseline"])
        _ratios(f"Weekly commands on {scenario} against the baseline", "at most 4", times, baseline)


def growth(scratch: Path, rounds: int) -> None:
    small, large = (
        bench_wars.start_war(scratch / f"war{n}", str(bench_wars.write_scenario(scratch / f"map{n}", copies=n)), 1)
        for n in (1, 10)
    )
    usual = week(small, MEGABYTE, rounds)
    _ratios("Ten times the map", "at most 12", week(large, MEGABYTE, rounds), usual)
    _ratios("Ten times the log", "at most 12", {"import": week(small, 10 * MEGABYTE, rounds)["import"]}, usual)

    war = bench_wars.start_war(scratch / "long", str(bench_wars.write_scenario(scratch / "endless", endless=True)), 1)
    early = week(war, MEGABYTE, rounds)
    whole_war = []
    for frames in (19, 179):  # up to 20 and 199 resolved frames
        bench_wars.play_on(war, frames)
        whole_war.append({name: min(command(war, name) for _ in range(2)) for name in ("verify", "ledger", "report")})
    _ratios("199 frames against 20", "at most 12", whole_war[1], whole_war[0])
    _ratios("Frame 200 against frame 2", "about 1", week(war, MEGABYTE, rounds), early)


def balance(scratch: Path) -> None:
    scenario = bench_wars.write_scenario(scratch / "twelve", full_length=True)
    taken = seconds(
        "-m", "squadwar", "balance", scenario, "--wars", 200, "--jobs", 2, "--out", scratch / "balance.html"
    )
    print(f"200 wars of 12 frames on two cores (at most 60 s): {taken:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=PARTS)
    parser.add_argument("--rival-python", default=sys.executable, help="a Python that has il2fb-game-log-parser")
    parser.add_argument("--rounds", type=int, default=7)
    scenarios = list(built_in_scenarios())
    parser.add_argument("--scenario", action="append", choices=scenarios, help="for week; by default, every one")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    compileall.compile_dir(Path(squadwar.__file__).parent, quiet=1)  # as installing it would
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SQUADWAR_HOME"] = str(Path(folder) / "home")
        if "logs" in arguments.parts:
            for result in bench_logs.measure(arguments.rival_python):
                print(f"{result.name}: {result.figure}")
        if "week" in arguments.parts:
            weekly(Path(folder), arguments.rounds, arguments.scenario or scenarios)
        if "growth" in arguments.parts:
            growth(Path(folder), arguments.rounds)
        if "balance" in arguments.parts:
            balance(Path(folder))


if __name__ == "__main__":
    main()

"""From the first log of a night to its second mission: python -m tools.bench_night [ROUNDS]

docs/measurements.md has the method and the figures.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import urllib3

import squadwar
from squadwar.commands.orders.staffing import commented, view_to_plan
from squadwar.documents.document import Document, read
from squadwar.model.base import SIDES
from squadwar.model.map import Map
from squadwar.model.orders import Orders
from squadwar.model.rulings import SetSetting
from squadwar.staff.planning import plan_frame
from squadwar.store.library import built_in_maps, built_in_scenarios, load_setup
from squadwar.store.room import RoomFolder
from tools import bench_wars

LOG_BYTES, TARGET_SECONDS = 1_000_000, 5


def _planned_night(root: Path, scenario: str) -> Path:
    """Frame 3, with the staff's orders and second plans on file, and its mission built."""
    if not (map := load_setup(scenario).world.map).surveyed:
        bench_wars.survey(read(built_in_maps()[map.id], Map))
    with squadwar.open_campaign(bench_wars.start_war(root, scenario, 2)) as war:
        squadwar.add_ruling(war, lambda frame: SetSetting("frames_per_night", 2, reason="the benchmark"))
        for second in (False, True):
            texts = [commented(plan_frame(view_to_plan(war, side, second))) for side in SIDES]
            squadwar.add_orders(war, [Document("the staff's", text, Orders, typed=True) for text in texts])
        squadwar.build(war)
    return root


class _Player:
    def __init__(self, address: str, token: str) -> None:
        self._home = f"{address}/w/{token}/"
        found = re.search(r'name="form_token" value="(\w+)"', self.get("").decode())
        assert found
        self._token = found[1]

    def get(self, path: str) -> bytes:
        answer = urllib3.request("GET", self._home + path, timeout=60)
        assert answer.status == 200, answer.data
        return answer.data

    def post(self, path: str, frame: int, **files: tuple[str, bytes]) -> None:
        fields: dict[str, str | tuple[str, bytes]] = {"form_token": self._token, "frame": str(frame), **files}
        answer = urllib3.request("POST", self._home + path, fields=fields, timeout=60)
        assert answer.status == 200, answer.data


def _seconds(root: Path, log: bytes) -> float:
    """The commanders read their pages, and say at once that they are ready. So the pause takes no time of its own."""
    command = [sys.executable, "-m", "squadwar", "-C", str(root), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            found = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert found
            tokens = RoomFolder(root).links().tokens
            host, *commanders = (
                _Player(found[0], tokens[role]) for role in ("host", "red-commander", "blue-commander")
            )
            start = time.perf_counter()
            host.post("log", 3, log=("eventlog.lst", log))
            for commander in commanders:
                commander.get("")
                commander.post("ready", 4)
            assert b"-f004-" in host.get("mission.zip")
            return time.perf_counter() - start
        finally:
            server.kill()


def main(rounds: int = 5) -> None:
    print(f"From the log to the next mission, in seconds: median and worst of {rounds} (target {TARGET_SECONDS})")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["SQUADWAR_HOME"] = str(scratch / "home")
        for scenario in built_in_scenarios():
            root = _planned_night(scratch / scenario, scenario)
            log = bench_wars.write_log(root, scratch / "eventlog.lst", LOG_BYTES).read_bytes()
            times = [_seconds(bench_wars.copy_of(root, scratch / "timed"), log) for _ in range(rounds)]
            print(f"  {scenario:<18}{statistics.median(times):5.1f}{max(times):5.1f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""How quickly the war room answers a crowd: python -m tools.bench_room [READERS] [SECONDS]

docs/measurements.md has the method and the figures.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import urllib3

import squadwar
from squadwar.commands.news.links import path_of
from squadwar.model.base import SIDES
from squadwar.model.room import PILOTS
from squadwar.store.room import RoomFolder

FRAMES_PLAYED = 4
SEATS_SHARE = 0.1
"""So many of a reader's requests are sign-ups, each of which writes to the disk."""


class Crowd(NamedTuple):
    title: str
    pause_seconds: float
    meanwhile: Callable[[Path], None]


def _reader(address: str, root: Path, number: int, until: float, pause_seconds: float) -> list[float]:
    """One pilot's waits. He opens his page, his briefing and the last reports, and now and then signs up."""
    side, random, http = SIDES[number % 2], Random(number), urllib3.PoolManager(retries=False)
    home = address + path_of(RoomFolder(root).links(), PILOTS[side])
    pages = ["", "", f"briefings/{side}.html", *(f"reports/{FRAMES_PLAYED}/{whose}.html" for whose in (side, "public"))]
    waits, form = [], {"callsign": f"Pilot {number}"}
    while time.perf_counter() < until:
        time.sleep(random.uniform(0, 2 * pause_seconds))
        start = time.perf_counter()
        if "form_token" in form and random.random() < SEATS_SHARE:
            answer = random.choice(["sign_off", "coming"])
            response = http.request("POST", home + "seat", fields=form | {answer: ""}, redirect=False)
        else:
            response = http.request("GET", home + (page := random.choice(pages)))
            if not page:
                form |= dict(re.findall(r'name="(form_token|frame)" value="(\w+)"', response.data.decode()))
        waits.append(time.perf_counter() - start)
        if response.status not in (200, 303):
            raise RuntimeError(f"The room answered {response.status}.")
    return waits


def _take_steps(root: Path) -> None:
    """Each makes the room draw every page afresh."""
    for step in (["orders", "default", "--side", "red"], ["orders", "default", "--side", "blue"], ["build"]):
        time.sleep(3)
        subprocess.run([sys.executable, "-m", "squadwar", "-C", root, *step], check=True, stdout=subprocess.DEVNULL)


def _measure(address: str, root: Path, crowd: Crowd, readers: int, seconds: float) -> None:
    until = time.perf_counter() + seconds
    with ThreadPoolExecutor(readers) as pool:
        jobs = [pool.submit(_reader, address, root, n, until, crowd.pause_seconds) for n in range(readers)]
        crowd.meanwhile(root)
        waits = [wait * 1000 for job in jobs for wait in job.result()]
    median, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
    print(f"{crowd.title}: {len(waits)} requests, median {median:.0f} ms, 95% {slow:.0f} ms, worst {max(waits):.0f} ms")


def main(readers: int = 40, seconds: int = 20) -> None:
    crowds = [
        Crowd("A page a second, from a cold start, while the GM files and builds", 1, _take_steps),
        Crowd("No pause between pages", 0, lambda root: None),
    ]
    with tempfile.TemporaryDirectory() as folder:
        squadwar.new_campaign(root := Path(folder) / "war", "balaton-1945", "a war for the benchmark")
        with squadwar.open_campaign(root) as war:
            list(squadwar.simulate(war, FRAMES_PLAYED, crewed=True))
        command = [sys.executable, "-m", "squadwar", "-C", str(root), "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                assert server.stdout
                address = server.stdout.readline().split()[-1]
                for crowd in crowds:
                    _measure(address, root, crowd, readers, seconds)
            finally:
                server.kill()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

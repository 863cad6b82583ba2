"""Measures the log reader on synthetic logs: speed beside il2fb-game-log-parser, peak memory, and growth.

    python tools/bench_logs.py [--rival-python PATH]

The rival is timed in the interpreter given, which needs `pip install il2fb-game-log-parser`.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from squadwar.il2.log import read_events
from squadwar.il2.runs import Log

MB = 1_000_000
ROUNDS = 5
"""The two sides of a ratio are timed in turn this many times, and the best time of each counts."""

_RIVAL = """
import io, sys, time
from il2fb.parsers.game_log.parsers import GameLogEventParser
parse, unread = GameLogEventParser().parse, 0
start = time.perf_counter()
with io.open(sys.argv[1], encoding="ascii") as lines:
    for line in lines:
        unread += parse(line.rstrip(), ignore_errors=True) is None
print("%f %d" % (time.perf_counter() - start, unread))
"""

_SAMPLES = r"""
import re
from il2fb.parsers.game_log import events
for kind in vars(events).values():
    for line in re.findall(r'"(\[.*)"', isinstance(kind, type) and kind.__doc__ or ""):
        print(line)
"""
"""Prints the sample lines in the rival's own documentation."""

_MEMORY = """
import sys, tracemalloc
from pathlib import Path
if sys.platform == "win32":
    tracemalloc.start()
from squadwar.il2.runs import Log
log = Log(Path(sys.argv[1]))
assert sum(1 for _ in log.events(log.runs[-1])) == log.runs[-1].events
if sys.platform == "win32":
    print(tracemalloc.get_traced_memory()[1])
elif sys.platform == "linux":
    print(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024)
else:
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


class Result(NamedTuple):
    name: str
    figure: str
    met: bool | None
    """Whether the target holds. None where there is no target or nothing could be measured."""


def _sentence(dice: random.Random, dogfight: bool) -> str:
    def plane() -> str:
        if dogfight and dice.random() < 0.7:
            return f"Pilot{dice.randrange(40)}:{dice.choice(['La-5FN', 'Bf-109G-6', 'Ju-87D-5'])}"
        return f"{dice.choice('rg')}01{dice.randrange(4)}{dice.randrange(4)}{dice.randrange(4)}"

    ground = dice.choice([f"{dice.randrange(900)}_Static", f"{dice.randrange(30)}_Chief{dice.randrange(8)}"])
    pilot = f"Pilot{dice.randrange(40)}"
    own = f"{pilot}:La-5FN" if dogfight else plane()
    at = f" at {dice.uniform(1e4, 2e5):.2f} {dice.uniform(1e4, 2e5):.2f}"
    weights = {
        f"{ground} destroyed by {plane()}{at}": 25,
        f"{own}(0) seat occupied by {pilot}{at}": 15,
        f"{plane()} damaged by {plane()}{at}": 10,
        f"{plane()} shot down by {plane()}{at}": 10,
        f"{plane()}(0) was killed{at}": 5,
        f"{plane()}(0) bailed out{at}": 5,
        f"{own} in flight{at}": 7,
        f"{own} landed{at}": 5,
        f"{plane()} crashed{at}": 3,
        f"{own} turned wingtip smokes on{at}": 3,
        f"{own} loaded weapons 'default' fuel 50%": 7,
        f"{pilot} has connected": 2,
        f"{pilot} entered refly menu": 3,
    }
    return dice.choices(list(weights), list(weights.values()))[0]


def synthetic_run(dogfight: bool, lines: int = 2000, seed: int = 1) -> Iterator[str]:
    """One mission's lines, nearly each at another second. The rival reads only the dogfight kind."""
    dice = random.Random(seed)

    def stamp(seconds: int) -> str:
        hours, rest = divmod(seconds + 13 * 3600, 3600)
        clock = f"{rest // 60:02}:{rest % 60:02}"
        return f"[{hours % 12 or 12}:{clock} {'AP'[hours % 24 // 12]}M]" if dogfight else f"{hours % 24:02}:{clock}"

    yield f"[Jan 18, 2025 1:00:00 PM] Mission: net/synthetic/run{seed}.mis is Playing"
    yield f"{stamp(0)} Mission BEGIN"
    now = 0
    for _ in range(lines):
        now += dice.randrange(6)
        yield f"{stamp(now)} {_sentence(dice, dogfight)}"
    yield f"{stamp(now)} Mission END"


def write_log(path: Path, size: int, dogfight: bool = False) -> Path:
    """A synthetic log of about `size` bytes. Beyond the first megabyte, its missions repeat."""
    text = ""
    while len(text) < min(size, MB):
        text += "".join(line + "\r\n" for line in synthetic_run(dogfight, seed=len(text)))
    block = text[: text.index("\n", min(size, MB) - 1) + 1].encode("ascii")
    with path.open("wb") as stream:
        for _ in range(max(1, round(size / MB))):
            stream.write(block)
    return path


def _best(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def parse_seconds(path: Path, times: int = 1) -> float:
    """How long it takes to turn the file into events, so many times over."""
    return _best(lambda: [deque(read_events(path), maxlen=0) for _ in range(times)], 1)


def _race(name: str, target: int, path: Path, ours: Callable[[], float], rival_python: str) -> Result:
    our_times, their_times = [], []
    for _ in range(ROUNDS):
        done = subprocess.run([rival_python, "-c", _RIVAL, str(path)], capture_output=True, text=True, check=True)
        seconds, unread = map(float, done.stdout.split())
        their_times.append(seconds)
        our_times.append(ours())
    best, theirs = min(our_times), min(their_times)
    kinds = Counter(event.kind for event in read_events(path))
    figure = (
        f"{theirs / best:.1f} ({best * 1000:.0f} ms against {theirs * 1000:.0f} ms for {kinds.total():,} lines; "
        f"lines not read: {kinds['unknown']} and {unread:.0f})"
    )
    return Result(f"{name}, times as fast as il2fb-game-log-parser (target {target})", figure, theirs / best >= target)


def _json_seconds(path: Path) -> float:
    """The whole process, with its start."""
    command = [sys.executable, "-m", "squadwar", "log", str(path), "--json"]
    return _best(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 1)


def against_rival(folder: Path, rival_python: str = sys.executable) -> list[Result]:
    samples = subprocess.run([rival_python, "-c", _SAMPLES], capture_output=True, check=False)
    if samples.returncode:
        return [Result("against il2fb-game-log-parser", "not measured: it is not installed; see --rival-python", None)]
    synthetic, repeated = write_log(folder / "rival.lst", MB, dogfight=True), folder / "samples.lst"
    repeated.write_bytes(samples.stdout * 1000)
    return [
        _race("parsing a synthetic log", 20, synthetic, lambda: parse_seconds(synthetic, 10) / 10, rival_python),
        _race("parsing the rival's sample lines", 20, repeated, lambda: parse_seconds(repeated, 3) / 3, rival_python),
        _race("log --json on those lines", 20, repeated, lambda: _json_seconds(repeated), rival_python),
    ]


def peak_memory(folder: Path) -> Result:
    """The peak of a whole process that lists the runs and reads the last. On Windows, of Python's objects only."""
    path = write_log(folder / "large.lst", 100 * MB)
    peak = int(subprocess.run([sys.executable, "-c", _MEMORY, str(path)], capture_output=True, check=True).stdout)
    return Result("peak memory on a 100 MB log (target 100 MB)", f"{peak / MB:.0f} MB", peak < 100 * MB)


def growth(folder: Path) -> Result:
    one, ten = (write_log(folder / f"{size}.lst", size * MB) for size in (1, 10))
    rounds = [(parse_seconds(one, 10) / 10, parse_seconds(ten)) for _ in range(ROUNDS)]
    small, large = map(min, zip(*rounds, strict=True))
    return Result("time for 10 MB over time for 1 MB (target 12)", f"{large / small:.1f}", large / small <= 12)


def one_megabyte(folder: Path) -> Result:
    path = write_log(folder / "small.lst", MB)

    def work() -> None:
        log = Log(path)
        list(log.events(log.runs[-1]))

    return Result("runs of a 1 MB co-op log and the events of one", f"{_best(work, 20) * 1000:.0f} ms", None)


def measure(rival_python: str = sys.executable) -> list[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        return [*against_rival(folder, rival_python), peak_memory(folder), growth(folder), one_megabyte(folder)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rival-python", default=sys.executable, help="a Python that has il2fb-game-log-parser")
    results = measure(parser.parse_args().rival_python)
    for result in results:
        print(f"{result.name}: {result.figure}{'  MISSED' if result.met is False else ''}")
    return int(any(result.met is False for result in results))


if __name__ == "__main__":
    sys.exit(main())

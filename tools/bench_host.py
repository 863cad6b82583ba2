"""Measures the peak memory of the host's program on huge synthetic logs, with a real war room on loopback.

    python -m tools.bench_host [--megabytes 500]

It runs on Linux and Windows, and needs three times the log's size in the temporary folder.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from squadwar.il2.limits import MAX_LOG_BYTES
from tools.bench_logs import MB, synthetic_run, write_log

TARGET_MB = 100
_DONE = re.compile("is sent|refused")


@contextmanager
def _running(*arguments: object) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, "-m", "squadwar", *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()


def _output(*arguments: object) -> str:
    return subprocess.check_output([sys.executable, "-m", "squadwar", *map(str, arguments)], encoding="utf-8")


def _line_with(process: subprocess.Popen[str], pattern: re.Pattern[str]) -> re.Match[str]:
    assert process.stdout
    return next(found for line in process.stdout if (found := pattern.search(line)))


def _peak_bytes(pid: int) -> int:
    if sys.platform == "win32":
        return int(psutil.Process(pid).memory_info().peak_wset)
    return int(Path(f"/proc/{pid}/status").read_text(encoding="ascii").split("VmHWM:")[1].split()[0]) * 1024


def _built_war(root: Path) -> str:
    """Return its mission's name."""
    _output("new", root, "--scenario", "balaton-1945", "--seed", "a benchmark of the host")
    for side in ("red", "blue"):
        _output("-C", root, "orders", "default", "--side", side)
    _output("-C", root, "build")
    return next(root.glob("frames/001/mission/*.mis")).stem


def _add_run(log: Path, mission: str, size: int) -> None:
    """A dogfight's, so that no scoreboard is waited for."""
    _, begin, *lines, end = synthetic_run(dogfight=True)
    body = "".join(f"{line}\r\n" for line in lines).encode("ascii")
    with log.open("ab") as file:
        file.write(f"[Jan 19, 2025 1:00:00 PM] Mission: net/x/{mission}.mis is Playing\r\n{begin}\r\n".encode("ascii"))
        for _ in range(max(size // len(body), 1)):
            file.write(body)
        file.write(f"{end}\r\n".encode("ascii"))


def measure(others: int, own: int) -> str:
    """The log has so many bytes of other missions, and then a run of the frame's own."""
    with tempfile.TemporaryDirectory() as scratch:
        war, game = Path(scratch, "war"), Path(scratch, "game")
        os.environ["SQUADWAR_HOME"] = str(Path(scratch, "home"))
        game.mkdir()
        (game / "conf.ini").write_bytes(b"[game]\r\neventlog=eventlog.lst\r\n")
        if others:
            write_log(game / "eventlog.lst", others)
        _add_run(game / "eventlog.lst", _built_war(war), own)
        with _running("-C", war, "serve", "--port", "0", "--no-browser") as room:
            address = _line_with(room, re.compile(r"http://127\.0\.0\.1:\d+"))[0]
            link, start = address + json.loads(_output("-C", war, "links", "--json"))["host"], time.perf_counter()
            with _running("host", link, "--game", game) as host:
                result = _line_with(host, _DONE)[0].removeprefix("is ")
                peak, seconds = _peak_bytes(host.pid) / MB, time.perf_counter() - start
    return f"{peak:.0f} MB at most (target: under {TARGET_MB}); {result} after {seconds:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--megabytes", type=int, default=MAX_LOG_BYTES // MB)
    size = parser.parse_args().megabytes
    for others, own in ((0, 0), (size, 0), (0, size // 10), (0, size)):
        print(
            f"{others} MB of other missions, {own or 0.1} MB of its own: {measure(others * MB, own * MB)}", flush=True
        )


if __name__ == "__main__":
    main()

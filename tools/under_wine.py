"""Runs the Windows build under Wine: the demo, the launcher and the quick tests.

    python -m tools.under_wine [--zip FILE] [--keep FOLDER] [--tests PATH ...]

It needs Wine, the MinGW compiler and micromamba, and installs none of them. Wine is not Windows.
"""

from __future__ import annotations

import argparse
import base64
import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from PIL import Image

from tools import windows_zip
from tools.windows_zip import COMMAND_NAME, HOST_NAME, LAUNCHER_NAME, ROOT

COMPILER = "x86_64-w64-mingw32-gcc"
QUICK_TESTS = [
    "tests/il2",
    "tests/host/test_starting.py",
    "tests/campaign/test_typing.py",
    "tests/cli",
    "tests/test_docs.py",
]
_EMBEDDED_PNG = re.compile(rb"data:image/png;base64,([\w+/=]+)")
TEST_PACKAGES = ["freezegun", "hypothesis", "pytest"]
PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return SystemFunction036(buffer, size); }
"""
"""Extensions written in Rust load this from bcryptprimitives.dll, which Windows has and Wine 8 lacks."""


class Wine:
    """A Windows of its own in `folder`, with the zip unpacked in it under a name such as a GM's folder may have."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unpacked = folder / "Jürgen's wars (IL-2)" / "squadwar"
        self.python = self.unpacked / "python" / "python.exe"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SQUADWAR"))}
        self.environment = inherited | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # numpy needs more of the C library than Wine's own has, so the zip's copy is used.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": f"Z:{self.python.parent / 'Library' / 'bin'}",
        }

    def start(self, *command: str | Path, cwd: Path) -> subprocess.Popen[bytes]:
        """Python under Wine cannot use a terminal or a file as its streams, so it gets a pipe."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=cwd,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str | Path, cwd: Path) -> str:
        process = self.start(*command, cwd=cwd)
        output = process.communicate()[0].decode(errors="replace")
        if process.returncode:
            sys.exit(f"{output}\nThis failed under Wine: {' '.join(map(str, command))}")
        return output

    def batch_file(self, name: str) -> list[str]:
        """The command that starts one of the zip's .bat files."""
        return ["cmd", "/c", "call", f"Z:{self.unpacked / name}".replace("/", "\\")]

    def stop(self) -> None:
        """Ends the programs of this Windows, and of no other."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)

    def set_up(self, archive: Path | None) -> None:
        if archive:
            shutil.unpack_archive(archive, self.unpacked.parent)
        else:
            windows_zip.assemble(self.unpacked)
        self.run("winecfg", "-v", "win10", cwd=self.folder)
        library = self.folder / "prefix" / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            command = [COMPILER, "-shared", "-x", "c", "-", "-o", str(library), "-ladvapi32"]
            subprocess.run(command, input=PROCESS_PRNG.encode(), check=True)
        for_tests = self.folder / "for-tests"
        windows_zip.install(for_tests, TEST_PACKAGES)
        (self.python.parent / "Lib" / "site-packages" / "tests.pth").write_text(f"Z:{for_tests}\n", encoding="utf-8")


def _pixels(embedded: re.Match[bytes]) -> bytes:
    """Pillow does not pack a picture into the same bytes on every system."""
    picture = Image.open(io.BytesIO(base64.b64decode(embedded[1])))
    return f"{picture.size}".encode() + hashlib.sha256(picture.convert("RGBA").tobytes()).digest()


def _files(folder: Path) -> dict[Path, bytes]:
    """Without the lock file, which only Windows deletes after use, and the list of the files' times."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name not in (".lock", "stamps.json.gz"))
    return {path.relative_to(folder): _EMBEDDED_PNG.sub(_pixels, path.read_bytes()) for path in paths}


def check_demo(wine: Wine) -> None:
    """The demo must write the same bytes as on this system, and the same pixels in the pictures of its pages."""
    with tempfile.TemporaryDirectory() as here, tempfile.TemporaryDirectory() as there:
        wine.run(*wine.batch_file(COMMAND_NAME), "demo", cwd=Path(there))
        native = os.environ | {"PYTHONPATH": str(ROOT)}
        subprocess.run(
            [sys.executable, "-m", "squadwar", "demo"], cwd=here, env=native, check=True, capture_output=True
        )
        ours, theirs = _files(Path(here)), _files(Path(there))
    if differing := sorted(str(name) for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)):
        sys.exit(f"Under Wine the demo wrote {len(differing)} files differently: {', '.join(differing[:10])}")
    print(f"Under Wine the demo wrote the same {len(ours)} files.", flush=True)


def _address_told(room: subprocess.Popen[bytes]) -> str:
    assert room.stdout
    told = ""
    for line in room.stdout:
        told += line.decode(errors="replace")
        if address := re.search(r"http://127\.0\.0\.1:\d+", told):
            return address[0]
    sys.exit(f"{told}\nUnder Wine the launcher did not open the war room.")


def check_launcher(wine: Wine) -> None:
    """From any folder, it must serve the GM's page of the war beside it. On an error it must wait for a key."""
    launcher = [*wine.batch_file(LAUNCHER_NAME), "--no-browser"]
    failure = wine.start(*launcher, "--port", "none", cwd=wine.folder).communicate()[0]
    if b"The war room has stopped" not in failure:
        sys.exit(f"{failure.decode(errors='replace')}\nUnder Wine the launcher did not tell of an error.")
    with wine.start(*launcher, "--port", "0", cwd=wine.folder) as room:
        try:
            address = _address_told(room)
            links = wine.run(*wine.batch_file(COMMAND_NAME), "-C", "war", "links", "--json", cwd=wine.unpacked)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address + json.loads(links)["gm"], timeout=120) as response:
                page = response.read()
        finally:
            wine.stop()
    if b"<form" not in page:
        sys.exit("Under Wine the GM's page offers nothing to do.")
    print("Under Wine the launcher served the GM's page.", flush=True)


def check_host_launcher(wine: Wine) -> None:
    """The refusal comes from the program itself, so that and all that it imports have loaded."""
    told = wine.start(*wine.batch_file(HOST_NAME), "no-link", cwd=wine.folder).communicate()[0]
    if b"not a link" not in told or b"The host's program has stopped" not in told:
        sys.exit(f"{told.decode(errors='replace')}\nUnder Wine the host's launcher did not tell of an error.")
    print("Under Wine the host's launcher started the host's program.", flush=True)


def check_tests(wine: Wine, tests: list[str]) -> None:
    output = wine.run(wine.python, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *tests, cwd=ROOT)
    print(f"Under Wine: {output.splitlines()[-1]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--zip", type=Path, help="a zip to try, instead of a new build of this checkout")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the set-up for the next run")
    parser.add_argument("--tests", nargs="+", help="run only these tests of the checkout")
    arguments = parser.parse_args()
    if missing := [tool for tool in ("wine", "wineserver", COMPILER, "micromamba") if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)} on PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        wine = Wine((arguments.keep or Path(scratch)).resolve())
        try:
            if not wine.python.exists():
                wine.set_up(arguments.zip)
            if not arguments.tests:
                check_demo(wine)
                check_launcher(wine)
                check_host_launcher(wine)
            check_tests(wine, arguments.tests or QUICK_TESTS)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()

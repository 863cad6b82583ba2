"""Builds a zip for Windows with Python inside: unpack it, double-click, and the war room opens.

    python -m tools.windows_zip [--out FILE]

It runs on any system that has micromamba, which fetches conda-forge's Python for Windows.
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.11"
"""Later versions call functions that Wine 8 lacks, so they could not be tried."""
WINDOWS_ONLY = ["colorama"]
"""pip judges a dependency's markers by the system that it runs on, and so would leave these out."""
FOLDERS_NOT_NEEDED = [
    *("conda-meta", "include", "libs", "Scripts", "Tools", "bin", "etc", "share"),
    *("Lib/test", "Lib/idlelib", "Lib/tkinter", "Lib/turtledemo", "Lib/ensurepip", "Lib/site-packages"),
    *("Library/include", "Library/lib", "Library/share"),
]
FILES_NOT_NEEDED = ["**/*.pdb", ".mambarc", "DLLs/_tkinter.pyd", "Library/bin/*.pl", "Library/bin/t[ck]*.dll"]
LAUNCHER_NAME = "Start squadwar.bat"
LAUNCHER = r"""@echo off
setlocal
title squadwar
if not exist "%~dp0python\python.exe" goto packed
set "PATH=%~dp0python\Library\bin;%PATH%"
"%~dp0python\python.exe" -I -m squadwar -C "%~dp0war" serve %*
if not errorlevel 1 exit /b 0
echo.
echo The war room has stopped. The lines above say why.
pause
exit /b 1

:packed
echo Unpack the whole zip first: right-click it and choose Extract All. Then start this file in the new folder.
pause
exit /b 1
"""
HOST_NAME = "Host a mission.bat"
HOST = LAUNCHER.replace('-C "%~dp0war" serve', "host").replace("The war room", "The host's program")
COMMAND_NAME = "squadwar.bat"
COMMAND = r"""@echo off
setlocal
set "PATH=%~dp0python\Library\bin;%PATH%"
"%~dp0python\python.exe" -I -m squadwar %*
"""
READ_ME = f"""Double-click "{LAUNCHER_NAME}". The war room opens in your browser.
Leave the black window open for as long as the war room is in use.

Your war is kept in the folder "war" here. To upgrade, unpack the new zip somewhere else and move that folder into it.

To host a mission, double-click "{HOST_NAME}" on the computer that has the game. It asks for the host's link.

For the command line, open a command prompt here and type: squadwar --help
The manual is in the folder "docs".
"""


def fetch_python(folder: Path) -> None:
    """A bare Python for Windows, without what only a developer needs."""
    create = ["create", "--yes", "--quiet", "--no-rc", "--prefix", str(folder), "--platform", "win-64"]
    packages = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run(["micromamba", *create, *packages], check=True, stdout=subprocess.DEVNULL)
    # On a system that tells `lib` from `Lib`, pip is put in the first. Windows would unpack the two as one.
    unwanted = [path for path in folder.iterdir() if path.name == "lib"]
    unwanted += [folder / name for name in FOLDERS_NOT_NEEDED]
    for path in filter(Path.exists, unwanted):
        shutil.rmtree(path)
    for pattern in FILES_NOT_NEEDED:
        for path in list(folder.glob(pattern)):
            path.unlink()
    for path in list(folder.rglob("__pycache__")):
        shutil.rmtree(path)


def install(target: Path, requirements: list[str]) -> None:
    """Packages as Windows needs them, into a plain folder."""
    for_windows = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    options = ["--quiet", "--disable-pip-version-check", "--no-compile", "--target", str(target), *for_windows]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *requirements], check=True)
    shutil.rmtree(target / "bin", ignore_errors=True)


def _install_squadwar(site_packages: Path) -> None:
    with tempfile.TemporaryDirectory() as wheels:
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--wheel-dir", wheels]
        subprocess.run([sys.executable, "-m", "pip", "wheel", *options, str(ROOT)], check=True)
        install(site_packages, [*map(str, Path(wheels).glob("*.whl")), *WINDOWS_ONLY])
    for path in site_packages.glob("*.dist-info/direct_url.json"):  # it names a folder of the machine that builds
        path.unlink()


def assemble(folder: Path) -> None:
    """What the zip holds, in a new folder."""
    folder.mkdir(parents=True)
    fetch_python(folder / "python")
    _install_squadwar(folder / "python" / "Lib" / "site-packages")
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / "README.md", folder)
    texts = {LAUNCHER_NAME: LAUNCHER, HOST_NAME: HOST, COMMAND_NAME: COMMAND, "Read me first.txt": READ_ME}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="ascii", newline="\r\n")


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        assemble(Path(scratch, "squadwar"))
        made = shutil.make_archive(str(Path(scratch, "made")), "zip", scratch, "squadwar")
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(made, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "squadwar-windows.zip")
    out = parser.parse_args().out
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on PATH, to fetch Python for Windows.")
    try:
        build(out)
    except subprocess.CalledProcessError:
        sys.exit("The zip was not built. The lines above say why.")
    print(f"Wrote {out} ({out.stat().st_size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()

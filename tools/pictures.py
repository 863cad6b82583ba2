"""Takes every picture of the manual again: `python -m tools.pictures [FOLDER]`. It needs Playwright and Chromium.

The wars in them have fixed seeds, and their logs are synthetic. The rooms listen on this computer only.
"""

from __future__ import annotations

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from squadwar.commands.mission.building import build
from squadwar.commands.news.links import path_of
from squadwar.commands.orders.staffing import file_staff_plan
from squadwar.commands.simulating import DEMO_SCENARIO, DEMO_SEED, simulate
from squadwar.commands.start import trial
from squadwar.commands.start.starting import new_campaign
from squadwar.il2.mission import Mission
from squadwar.mission.build import Built
from squadwar.model.base import SIDES
from squadwar.model.room import Role
from squadwar.sim.flying import synthetic_log
from squadwar.store.builds import require_build
from squadwar.store.folder import CampaignFolder, open_campaign
from squadwar.store.library import combat_model
from squadwar.store.room import RoomFolder

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

ROOT = Path(__file__).resolve().parents[1]
TRIAL_SEED, FRAMES_FLOWN = "the manual's first war", 5
DESK, PHONE = (1280, 860), (390, 860)
GAP, GAP_COLOUR, COLOURS = 16, "#e4ddc6", 256
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Studio:
    """One browser, and the folder that its pictures go to."""

    def __init__(self, browser: Browser, folder: Path) -> None:
        self._browser, self._folder = browser, folder

    def open(self, address: str, size: tuple[int, int]) -> Page:
        """Each page has its own cookies, as a person has."""
        page = self._browser.new_page(viewport={"width": size[0], "height": size[1]}, timezone_id="Europe/Berlin")
        page.set_default_timeout(60_000)
        page.goto(address)
        return page

    def save(self, name: str, *shots: bytes) -> None:
        """Side by side, and in few colours, which makes the file a third of the size."""
        images = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
        size = sum(image.width + GAP for image in images) - GAP, max(image.height for image in images)
        sheet, left = Image.new("RGB", size, GAP_COLOUR), 0
        for image in images:
            sheet.paste(image, (left, 0))
            left += image.width + GAP
        path = self._folder / name
        sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
            path, optimize=True
        )
        print(f"{path}: {path.stat().st_size // 1000} kB")


class Served:
    def __init__(self, root: Path, address: str) -> None:
        self._room, self._address = RoomFolder(root), address

    def link(self, role: Role) -> str:
        return self._address + path_of(self._room.links(), role)


@contextmanager
def served(root: Path) -> Iterator[Served]:
    command = [sys.executable, "-m", "squadwar", "-C", str(root), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout
            if not (address := re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())):
                sys.exit("The war room did not open.")
            yield Served(root, address[0])
        finally:
            process.kill()


def press(page: Page, name: str) -> None:
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def first_war(studio: Studio, root: Path) -> None:
    """The trial is begun as its button would begin it, but with a seed."""
    with served(root) as room:
        page = studio.open(room.link("gm"), DESK)
        studio.save("first-war-start.png", page.screenshot())
        trial.begin_trial(root, TRIAL_SEED)
        with open_campaign(root) as campaign:
            trial.get_ready(campaign)
        page.reload()
        studio.save("first-war-trial.png", page.screenshot())
        page.get_by_role("link", name="Read your flight card").click()
        page.wait_for_load_state()
        studio.save("first-war-card.png", page.screenshot())
        page.goto(room.link("gm"))
        press(page, "Fly it on paper")
        studio.save("first-war-result.png", page.screenshot())
        with page.context.expect_page() as opened:
            page.get_by_role("button", name="Change the plan").click()
        planner = opened.value
        planner.get_by_text("Plan orders", exact=True).first.click()
        planner.wait_for_load_state("networkidle")
        studio.save("first-war-plan.png", planner.screenshot())
        page = studio.open(room.link("gm"), DESK)
        page.on("dialog", lambda dialog: dialog.accept())
        press(page, "Leave the trial")
        press(page, "Choose Balaton 1945")
        studio.save("first-war-scenario.png", page.screenshot())


def _synthetic_log(campaign: CampaignFolder) -> bytes:
    frame = campaign.open_frame()
    manifest, orders = require_build(frame)
    built = Built(Mission.read(frame.mission_file(manifest.mission)), manifest)
    return synthetic_log(campaign.world, frame.position, orders, built, combat_model(), DEMO_SEED).encode()


def _best_sortie(campaign: CampaignFolder) -> tuple[str, int]:
    """The callsign and frame of a Red pilot who has something to show."""
    flown = [(one, frame.number) for frame in campaign.resolved_frames() for one in frame.journal.pilots]
    red = [(one, number) for one, number in flown if one.side == "red"]
    best, number = max(red, key=lambda sortie: (sortie[0].air_kills, sortie[0].ground_kills))
    return best.pilot, number


def running_war(studio: Studio, root: Path) -> None:
    new_campaign(root, DEMO_SCENARIO, DEMO_SEED)
    with open_campaign(root) as campaign:
        list(simulate(campaign, FRAMES_FLOWN, crewed=True))
        for side in SIDES:
            file_staff_plan(campaign, side)
        build(campaign)
        log, (callsign, frame) = _synthetic_log(campaign), _best_sortie(campaign)
    with served(root) as room:
        studio.save(
            "briefing.png", studio.open(f"{room.link('red-pilots')}briefings/red.html", (1440, 900)).screenshot()
        )
        pilot = studio.open(room.link("red-pilots"), PHONE)
        pilot.locator("[name=callsign]").first.fill(callsign)
        press(pilot, "I am coming")
        own_page = pilot.url.partition("?")[0]
        with pilot.expect_navigation():
            pilot.get_by_role("button", name="Take this seat").first.click()
        pilot.goto(own_page)
        on_a_phone = pilot.screenshot()

        pilot.set_viewport_size({"width": PHONE[0], "height": 1070})
        pilot.goto(f"{own_page}squad")
        pilot.get_by_role("link", name=callsign, exact=True).first.click()
        record = pilot.screenshot()
        sortie = pilot.locator(f"a[href*='/sortie/{frame}/']").first.evaluate("link => link.href")
        pilot.goto(sortie)
        studio.save("pilot.png", record, pilot.screenshot())

        host = studio.open(room.link("host"), DESK)
        host.set_input_files("#log", {"name": "eventlog.lst", "mimeType": "text/plain", "buffer": log})
        with host.expect_navigation():
            host.locator("#log").evaluate("log => log.form.requestSubmit()")
        studio.save("war-room.png", studio.open(room.link("gm"), DESK).screenshot(), on_a_phone)


def main(folder: Path) -> None:
    from playwright.sync_api import sync_playwright

    names = [named] if (named := os.environ.get("SQUADWAR_CHROMIUM")) else ["chromium", "chromium-browser"]
    chromium = next(filter(None, map(shutil.which, names)), None)
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        studio = Studio(playwright.chromium.launch(executable_path=chromium, args=_QUIET), folder)
        first_war(studio, Path(scratch) / "first")
        running_war(studio, Path(scratch) / "running")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs")

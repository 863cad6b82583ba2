"""The manual's examples work, and its links lead somewhere."""

import re

import pytest

from squadwar.cli import cli
from tests.support import ROOT, War, save

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def _read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def _example(name):
    return re.search(r"```yaml\n(.*?)```", _read(name), re.S)[1]


def test_the_example_scenario_starts_a_war(tmp_path):
    assert War.start(tmp_path / "war", save(tmp_path / "s.yaml", _example("formats.md"))).status()["score"] == {
        "red": 8,
        "blue": 4,
    }


def test_the_example_orders_are_legal(tmp_path):
    assert "Legal" in War.start(tmp_path / "war", "balaton-1945")(
        "orders", "check", save(tmp_path / "o.yaml", _example("commanders.md"))
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_command_is_in_the_manual():
    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = [
        f"{name} {sub}".strip() for name, command in cli.commands.items() for sub in getattr(command, "commands", [""])
    ]
    assert [name for name in names if not re.search(rf"(`|squadwar |war ){name}\b", manual)] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\]\(docs/([\w-]+\.md)\)", PAGES[0].read_text(encoding="utf-8").partition("## Manual")[2])
    assert sorted(listed) == sorted(page.name for page in PAGES[1:])


def test_the_core_game_is_read_in_five_minutes():
    assert len(re.findall(r"[\w'%-]*\w[\w'%-]*", _read("game.md"))) < 900

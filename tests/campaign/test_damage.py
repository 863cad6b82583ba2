"""Each kind of file, damaged in each way at each stage of the week. Run it with -s to see the counts."""

import os
import re
from collections import Counter
from random import Random

import pytest

import squadwar
from squadwar.room.access import set_sealed
from squadwar.store.room import RoomFolder
from tests.room.support import Room
from tests.support import SMALL, War, codes, files_of, invoke, load, save, small_scenario

STAGES = ("new", "filed", "built", "imported", "resolved", "undone")
WEBHOOK = "https://discord.com/api/webhooks/1/secret"


def _one_value_changed(data, random):
    digits = [found.start() for found in re.finditer(rb"[0-9]", data)] or range(len(data))
    at = random.choice(digits)
    return data[:at] + (b"1" if data[at : at + 1] != b"1" else b"2") + data[at + 1 :]


WAYS = {
    "removed": lambda data, random: None,
    "emptied": lambda data, random: b"",
    "cut short": lambda data, random: data[: random.randrange(len(data))],
    "one value changed": _one_value_changed,
    "garbage": lambda data, random: random.randbytes(len(data)),
}


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    base, stages = tmp_path_factory.mktemp("damage"), {}
    save(
        base / "scenery.mis",
        "[MAIN]\r\n  MAP Kursk/load.ini\r\n[Buildings]\r\n  0_bld House$A 1 900.00 900.00 360.00\r\n",
    )
    war = War.start(base / "war", small_scenario(base, scenery="scenery.mis"))
    # A short catalogue makes the hundreds of runs below quick.
    catalogue = load(war.root / "catalogue.yaml")
    planes = ("La-5FN", "IL-2M", "Bf-109G-6", "Ju-87D-5", "Fw-189A-2")
    save(war.root / "catalogue.yaml", {**catalogue, "aircraft": {name: catalogue["aircraft"][name] for name in planes}})
    room = Room(war.root)
    set_sealed(room.room, True)
    room["red-pilots"].does("seat", callsign="Otto 1")
    war("webhook", "red", WEBHOOK)
    with room.room.folder.changing_posted() as posted:
        posted.finished.append("red-briefing-1-0-0")
    war("alias", "Otto 1", "Otto 2")

    def stage(name):
        stages[name] = war.copy(base / name)

    stage("new")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    stage("filed")
    war("build")
    stage("built")
    war("import", war.write_log(war.log_text(" Bridge7 destroyed by NONAME at 1.0 1.0")), "--encoding", "cp1250")
    war("rule", "count", "ash", "supply", 40, "--reason", "agreed")
    stage("imported")
    war("resolve")
    stage("resolved")
    war("undo")
    stage("undone")
    return stages


def _kind(name):
    if name.endswith(".html") or re.search("/(briefings|reports)/|^undone/", name):
        return "a page, or what was set aside"
    return re.sub(r"(red|blue)\.|[0-9a-f]{32}|[0-9]{5}|(?<=backups/room/).*", "", name)


def _one_of_each_kind(war, random):
    kinds = {}
    for name, data in sorted(files_of(war.root).items()):
        if data:
            kinds.setdefault(_kind(name), []).append(name)
    return [random.choice(names) for names in kinds.values()]


def _room_records(root):
    room = RoomFolder(root)
    return room.arrangements(), room.links(), room.week(1), room.posted()


def _outcome(war, name, whole):
    """A war that is restored is `whole` again, byte for byte. So only a few of those need to play on."""
    before = files_of(war.root)
    step = invoke("-C", war.root, "simulate", "--frames", 1)
    if step.exit_code:
        assert files_of(war.root) == before
        assert "backups.restore_it" in codes(step.messages) and str(war.root / name) in step.stderr
        squadwar.restore(war.root)
        assert name not in before or files_of(war.root)[f"damaged/001/{name}"] == before[name]
        assert {name for name, _ in whole.items() - files_of(war.root).items()} == {"backups/last.json.gz"}
        if not name.endswith(("state.yaml", "arrangements.yaml")):
            return "restored"
        war("simulate", "--frames", 1)
    war("verify")
    return "restored" if step.exit_code else "harmless"


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("stage", STAGES)
def test_damage_is_harmless_or_stops_the_step_and_is_restored(stages, tmp_path, monkeypatch, stage, way):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    random, outcomes, records = Random(f"{stage} {way}"), {}, _room_records(stages[stage].root)
    whole = files_of(stages[stage].root)
    for number, name in enumerate(_one_of_each_kind(stages[stage], random)):
        war = stages[stage].copy(tmp_path / str(number))
        data = WAYS[way]((path := war.root / name).read_bytes(), random)
        path.unlink() if data is None else path.write_bytes(data)
        try:
            outcomes[name] = _outcome(war, name, whole)
            assert _room_records(war.root) == records
        except BaseException as failure:
            failure.add_note(name)
            raise
    assert {outcome for name, outcome in outcomes.items() if name.startswith(("room/", "seals/"))} == {"restored"}
    print(stage, way, dict(Counter(outcomes.values())), [name for name in outcomes if outcomes[name] == "harmless"])

"""A damaged war in the room, the room's own files, and a backup to download and open."""

import io
import shutil
import zipfile

import pytest
import urllib3
from lxml import html

from squadwar.commands.audit import downloads
from squadwar.commands.news.links import replace_link
from squadwar.commands.news.webhooks import set_webhook
from squadwar.commands.orders.staffing import file_default
from squadwar.commands.start.starting import is_free
from squadwar.model.room import ROLES
from squadwar.room.access import set_sealed
from squadwar.room.visit import Visit
from squadwar.store import room_copies
from squadwar.store.folder import CampaignFolder
from squadwar.store.restores import restores
from squadwar.store.room import RoomFolder
from squadwar.wording.restoring import restore_line
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.room.support import EDGES, Room, served, upload, words
from tests.support import War, codes, edit, files_of, listening, run

WEBHOOK = "https://discord.com/api/webhooks/1/secret"


def told(person, path=""):
    with listening(*EDGES) as heard:
        response = person.get(path)
    assert response.status_code == 503
    return codes(heard), words(response), html.fromstring(response.text).xpath("//form//button/text()")


@pytest.mark.parametrize("file", ["campaign.yaml", "frames/001/state.yaml", "seals/00001.yaml", "room/links.yaml"])
def test_a_sealed_war_names_the_file_to_the_gm_quotes_it_to_nobody_and_is_restored(war, sealed, file):
    people = {role: sealed[role] for role in ROLES}
    people["gm"].sees()
    (war.root / file).write_text("format: 2\nsecret_tanks: 31\n", encoding="utf-8")
    for role, person in people.items():
        heard, text, buttons = told(person)
        assert "secret_tanks" not in text and (file in text.replace("\\", "/")) == (role == "gm")
        assert buttons == (["Restore"] if role == "gm" else [])
        assert ("backups.restore_it" if role == "gm" else "backups.gm_must_restore") in heard
    assert "backups.restored" in people["gm"].does("restore")
    assert all("restored" in person.sees() for person in people.values()), "its seal is on every page"
    assert sealed.room.folder.arrangements().sealed
    assert "backups.nothing_damaged" in people["gm"].is_refused("restore")


def test_damage_that_no_page_reads_stops_a_step_and_then_every_page(built):
    built("simulate", "--frames", 1)
    room = Room(built.root)
    commander = room["red-commander"]
    form = commander.hidden()
    next(built.frame(1).glob("logs/*.lst")).unlink()
    data = form | {"file": upload(str(built("orders", "suggest", "--side", "red")))}
    before = files_of(built.root)
    assert commander.client.post(commander.home + "orders", data=data).status_code == 503
    assert files_of(built.root) == before and "backups.gm_must_restore" in told(room["public"])[0]
    built("restore")
    assert "restored" in room["public"].sees()


def test_with_no_backup_the_gm_can_go_on(built):
    shutil.rmtree(built.root / "backups")
    edit(built.frame() / "orders" / "red.yaml", "count: 2", "count: 1")
    gm = Room(built.root)["gm"]
    assert told(gm)[2] == ["Go on as it is"]
    assert gm.post("restore").status_code == 503
    assert "backups.accepted" in gm.does("restore", as_it_is="")


def _damage(root, way):
    path = root / "room" / "arrangements.yaml"
    if way == "edited":
        edit(path, "sealed: true", "sealed: false")
    elif way == "removed":
        path.unlink()
    elif way == "no folder":
        shutil.rmtree(path.parent)
    else:
        path.write_bytes(b"\x00\xff{" if way == "garbage" else b"")


WAYS = ["removed", "emptied", "garbage", "edited", "no folder"]


@pytest.mark.parametrize("without_backups", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_a_sealed_war_stays_sealed(war, sealed, way, without_backups):
    _damage(war.root, way)
    if without_backups:
        shutil.rmtree(war.root / "backups")
    room = Room(war.root)
    assert sealed.room.folder.arrangements().sealed and room.room.folder.arrangements().sealed
    room["gm"].does("restore")
    assert room["gm"].get("briefings/red.html").status_code == 403
    set_sealed(room.room, False)
    assert Room(war.root)["gm"].get("briefings/red.html").status_code == 200


def test_an_earlier_room_with_its_earlier_copies_does_not_unseal(war, room):
    set_webhook(room.room.folder, "red", WEBHOOK)
    earlier = files_of(war.root)
    set_sealed(room.room, True)
    for name, data in earlier.items():
        (war.root / name).write_bytes(data)
    war("restore")
    assert RoomFolder(war.root).arrangements().sealed


def _as_an_earlier_release_left_it(root):
    shutil.rmtree(root / "backups")
    (root / ".sealed").unlink(missing_ok=True)


@pytest.mark.parametrize("way", WAYS)
def test_a_war_that_an_earlier_release_sealed_is_marked_when_it_is_first_read(war, sealed, way):
    _as_an_earlier_release_left_it(war.root)
    Room(war.root)["public"].sees()
    _damage(war.root, way)
    assert RoomFolder(war.root).arrangements().sealed


@pytest.mark.parametrize("way", WAYS[:3])
def test_it_stays_sealed_even_if_the_damage_came_first(war, sealed, way):
    _as_an_earlier_release_left_it(war.root)
    _damage(war.root, way)
    war("links")
    assert RoomFolder(war.root).arrangements().sealed


def test_a_room_that_is_sealed_before_the_war_leaves_the_folder_free(tmp_path):
    room = Room(tmp_path / "war")
    set_sealed(room.room, True)
    assert is_free(room.room.root) and "Pick a scenario" in room["gm"].sees()
    War.start(room.room.root)
    assert room["gm"].get("briefings/red.html").status_code == 403


def test_links_that_are_lost_with_their_copy_are_made_anew(war, room):
    old = room["gm"]
    shutil.rmtree(war.root / "backups" / "room")
    (war.root / "room" / "links.yaml").write_bytes(b"\x00\xff{")
    assert old.get().status_code == 404
    assert room["gm"].home in war("links")
    assert "backups.restored" in room["gm"].does("restore")


def test_a_restore_brings_back_no_replaced_link_removed_webhook_or_unsealing(war, room):
    folder = room.room.folder
    set_webhook(folder, "red", WEBHOOK)
    old = room["red-pilots"]
    war("orders", "default", "--side", "red")
    earlier = files_of(folder.path)
    replace_link(folder, "red-pilots")
    set_webhook(folder, "red", None)
    set_sealed(room.room, True)
    for name, data in earlier.items():
        (folder.path / name).write_bytes(data)
    assert old.get().status_code == 404
    war("restore")
    assert old.get().status_code == 404
    assert (folder.arrangements().webhooks, folder.arrangements().sealed) == ({}, True)


@pytest.mark.parametrize("stopped_at", ["links.yaml", "the copy"])
def test_a_write_that_is_cut_short_is_no_damage(war, room, monkeypatch, stopped_at):
    old, write = room["host"], room_copies.write_file

    def stopping(path, data):
        if path.name != stopped_at:
            write(path, data)
        if path.name == "links.yaml":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(room_copies, "write_file", stopping)
        replace_link(room.room.folder, "host")
    assert RoomFolder(war.root).damaged() == []
    assert old.get().status_code == (200 if stopped_at == "links.yaml" else 404)


def test_what_a_step_holds_back_is_backed_up_with_it_or_not_at_all(war, room):
    folder = room.room.folder
    folder.links()

    def step(before_step):
        with room.room.war() as campaign, folder.holding_back():
            with folder.changing_week(1) as week:
                week.reopened = ["red"]
            campaign.before_step = before_step
            file_default(campaign, "red")

    before = files_of(war.root)
    with pytest.raises(ZeroDivisionError):
        step(lambda done, change: (folder.add_to(change), 1 / 0))
    assert files_of(war.root) == before
    step(lambda done, change: folder.add_to(change))
    (folder.path / "week-001.yaml").unlink()
    war("restore")
    assert RoomFolder(war.root).week(1).reopened == ["red"]


@pytest.fixture
def backup(built):
    built("simulate", "--frames", 1)
    room = Room(built.root)
    set_webhook(room.room.folder, "red", WEBHOOK)
    room["red-pilots"].does("seat", callsign="Otto")
    return room["gm"].get("backup.zip").data


def test_a_downloaded_backup_opens_with_its_pages_and_everyone_sees_that(built, backup, tmp_path):
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        contents = b"".join(map(archive.read, archive.namelist()))
    secrets = [WEBHOOK, "<html", *RoomFolder(built.root).links().tokens.values()]
    assert not any(secret.encode() in contents for secret in secrets)
    later = built("rule", "count", "ash", "tanks", 1, "--reason", "x")
    room = Room(tmp_path / "elsewhere")
    assert "backups.opened" in room["gm"].does("backup", backup=upload(backup))
    war = War(room.room.root)
    assert "Frames: 1." in war("verify") and room.room.folder.week(2).callsigns("red") == ["Otto"]
    assert files_of(war.frame(1) / "reports") == files_of(built.frame(1) / "reports")
    assert room["gm"].get("whole/1").status_code == 200 and (war.frame() / "briefings" / "red.html").exists()
    (line,) = map(restore_line, restores(CampaignFolder(war.root)))
    assert (line.code, line.facts) == ("backups.was_opened", {"frame": 2, "seal": 5}) and "restored" in room[
        "public"
    ].sees()
    assert "verify.unknown_seal" in war.refuses("verify", "--seal", later[later.index("Seal:") :][:40])
    assert "room.war_begun" in room["gm"].is_refused("backup", backup=upload(backup))
    (war.root / "map.yaml").unlink()
    assert "backups.restored" in war("restore")


@pytest.mark.parametrize("stored", ["format-1-steps/teams-open", "format-2-steps/room-imported"])
def test_a_backup_of_an_earlier_releases_war_opens(tmp_path, stored):
    data = Room(unpack(FIXTURES / f"{stored}.zip", tmp_path).root)
    set_sealed(data.room, False)
    room = Room(tmp_path / "elsewhere")
    room["gm"].does("backup", backup=upload(data["gm"].get("backup.zip").data))
    assert "Verified" in run("verify", room.room.root)


def _with(backup, changes):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(backup)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if data is not None:
                new.writestr(name, data)
    return buffer.getvalue()


def test_a_zip_that_is_no_whole_backup_is_refused_and_leaves_nothing(backup, tmp_path, monkeypatch):
    room = Room(tmp_path / "elsewhere")
    gm = room["gm"]
    before = files_of(room.room.root)
    outside = ("../x", "frames/../../x", "/x", "C:/x", "frames\\..\\..\\x")
    for code, data in [
        ("backups.not_a_backup", b"words"),
        ("backups.not_a_backup", backup[:5000]),
        ("backups.not_a_backup", _with(backup, {"campaign.yaml": None})),
        ("backups.not_a_backup", _with(backup, {"map.yaml/x": b""})),
        ("backups.backup_damaged", _with(backup, {"frames/001/journal.yaml": b""})),
        ("common.at_line", _with(backup, {"room/week-002.yaml": b"format: 2\nsurprise: 1\n"})),
        *(("backups.leads_outside", _with(backup, {name: b""})) for name in outside),
    ]:
        assert code in gm.is_refused("backup", backup=upload(data))
    assert "backups.no_file" in gm.is_refused("backup")
    monkeypatch.setattr(downloads, "MOST_UNPACKED_BYTES", 1000)
    assert "backups.too_large" in gm.is_refused("backup", backup=upload(backup))
    assert files_of(room.room.root) == before


def test_only_an_umpire_is_offered_the_backup(room):
    offered = []
    for is_sealed in (False, True):
        set_sealed(room.room, is_sealed)
        with room.app.test_request_context():
            offered.append("backup.zip" in Visit(room.room, "gm", "token").page("parts/backup.html"))
    assert offered == [True, False]


def test_the_room_starts_on_a_damaged_war_and_the_gms_link_leads_to_restore(war, sealed):
    home = sealed["gm"].home
    for name in ("campaign.yaml", "room/links.yaml", "room/arrangements.yaml"):
        (war.root / name).write_bytes(b"\x00\xff{")
    with served(war.root) as server:
        page = urllib3.request("GET", server.address + home, retries=False)
        assert page.status == 503
        fields = dict(html.fromstring(page.data).forms[0].fields)
        assert urllib3.request("POST", f"{server.address}{home}restore", fields=fields).status == 200
    assert "Traceback" not in server.output and RoomFolder(war.root).arrangements().sealed
    assert RoomFolder(war.root).arrangements().served_at == server.address

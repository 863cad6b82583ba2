"""A log's code page is guessed aloud, or named once and remembered."""

import pytest

from squadwar import open_campaign, verify
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.room.support import Room, upload
from tests.support import edit, invoke, load


def log_of(war, callsign, encoding):
    line = f"{war.named(kind='plane')[0]}(0) seat occupied by {callsign} at 1.0 2.0"
    return war.write_log(war.log_text(line), encoding=encoding)


def pilots(war):
    return [story["pilot"] for story in war.results["objects"].values() if "pilot" in story]


def next_frame(war):
    war("resolve")
    for side in ("red", "blue"):
        war("orders", "default", "--side", side)
    war("build")


def test_a_guess_is_told_and_stored_but_not_remembered(built):
    told = built("import", log_of(built, "Győző", "cp1250"))
    assert "guessed to be cp1250: Győző." in told and not (built.root / "host.yaml").exists()
    assert (pilots(built), built.results["logs"][0]["code_page"]) == (["Győző"], "cp1250")
    assert "Verified" in built("verify")


def test_a_named_code_page_is_remembered_for_logs_that_are_not_unicode(built):
    assert "is read as cp1252: Søren." in built(
        "import", log_of(built, "Søren", "cp1252"), "--encoding", "Windows-1252"
    )
    next_frame(built)
    for encoding in ("utf-8", "utf-16", "cp1252"):
        told = built("import", log_of(built, "Muñoz", encoding))
        assert pilots(built) == ["Muñoz"] and "guessed" not in told
    assert "is read as cp1252: Muñoz." in told
    edit(built.root / "host.yaml", "cp1252", "cp1251")
    assert "Verified" in built("verify")


def test_ascii_is_not_taken_for_the_hosts_code_page(built):
    built("import", log_of(built, "Otto", "ascii"), "--encoding", "ascii")
    built("import", log_of(built, "Győző", "cp1250"))
    assert pilots(built) == ["Győző"]


def test_a_code_page_that_does_not_exist_is_refused_with_its_line(built):
    (built.root / "host.yaml").write_bytes(b"\ncode_page: klingon\n")
    assert "host.yaml:2: There is no encoding" in built.refuses("import", log_of(built, "Otto", "ascii"))


def test_the_room_asks_once_and_can_read_the_log_again(built):
    host, log = Room(built.root)["host"], log_of(built, "Søren", "cp1252").read_bytes()
    told = host.does("log", log=upload(log), code_page="")
    assert "logs.host_code_page_guessed" in told and "--encoding" not in told and "asked only once" in told
    told = host.does("log", code_page="cp1252")
    assert "is read as cp1252: Søren." in told and "asked only once" not in told
    assert pilots(built) == ["Søren"]
    assert "room.bad_code_page" in host.is_refused("log", code_page="klingon")


def test_log_tells_its_guess_beside_the_json(built):
    result = invoke("log", log_of(built, "Jiří", "cp1250"), "--json")
    assert "guessed to be cp1250: Jiří." in result.stderr and "guessed" not in result.stdout


def test_a_log_that_an_earlier_release_misread_is_still_checked_in_full(tmp_path):
    war = unpack(FIXTURES / "format-2-steps" / "guessed-code-page.zip", tmp_path)
    assert {pilot["pilot"] for pilot in load(war.frame(1) / "journal.yaml")["pilots"]} == {"Gyõzõ", "Jiøí", "Вася"}
    with open_campaign(war.root) as campaign:
        assert "log reading" not in [part[1] for part in verify(campaign).hash_only]


@pytest.mark.parametrize(("callsign", "page"), [("Michèle", "cp1252"), ("Ян", "cp1251")])
def test_results_that_are_only_saved_again_in_a_code_page_are_no_edit(built, callsign, page):
    built("import", log_of(built, callsign, "utf-8"))
    results = built.frame() / "results.yaml"
    results.write_bytes(results.read_text(encoding="utf-8").encode(page))
    assert "edited by hand" not in built("resolve")
    assert [pilot["pilot"] for pilot in load(built.frame(1) / "journal.yaml")["pilots"]] == [callsign]
    assert "Verified" in built("verify")


def test_results_that_are_edited_in_a_code_page_are_read_in_the_hosts_or_refused(built):
    built("import", log_of(built, "Michèle", "utf-8"))
    results = built.frame() / "results.yaml"
    results.write_bytes(results.read_text(encoding="utf-8").replace("seconds: 3600", "seconds: 3500").encode("cp1252"))
    assert "files.code_page_unknown" in built.refuses("resolve")
    (built.root / "host.yaml").write_bytes(b"code_page: cp1252\n")
    built("resolve")
    assert [pilot["pilot"] for pilot in load(built.frame(1) / "journal.yaml")["pilots"]] == ["Michèle"]


def test_a_named_code_page_leaves_a_log_in_utf8_as_it_is(built):
    built("import", log_of(built, "Győző", "utf-8"), "--encoding", "cp1250")
    assert pilots(built) == ["Győző"] and load(built.root / "host.yaml")["code_page"] == "cp1250"


def _orders(war, side, callsign, encoding, heading=""):
    flight = f"mission: cap, count: 2, pilots: [{callsign}], " + (
        "plane: La-5FN, from: ash, target: birch" if side == "red" else "plane: Bf-109G-6, from: No, target: cedar"
    )
    path = war.root.parent / f"{side}.yaml"
    path.write_bytes(f"{heading}side: {side}\nframe: 1\nflights: [{{{flight}}}]\n".encode(encoding))
    return path


def test_one_flag_serves_orders_in_utf8_and_in_the_code_page_and_verify_needs_none(war):
    files = _orders(war, "red", "Иван", "cp1251"), _orders(war, "blue", "Győző", "utf-8")
    war("orders", "add", *files, "--encoding", "cp1251")
    filed = [load(war.frame() / "orders" / path.name)["flights"][0]["pilots"] for path in files]
    assert filed == [["Иван"], ["Győző"]]
    assert "red sent for frame 1 are on file" in war("verify", "--orders", files[0])


def test_letters_that_a_wrong_name_loses_are_told_with_their_line(war):
    told = war("orders", "check", _orders(war, "red", "Győző", "cp1250", "# encoding: utf-8\n"))
    assert "files.letters_lost" in told and "red.yaml:4:" in told
    assert "red.yaml: There is no encoding" in war.refuses(
        "orders", "check", _orders(war, "red", "Győző", "cp1250", "# encoding: klingon\n")
    )


def test_a_guess_at_the_aliases_is_not_written_back(war):
    (war.root / "aliases.yaml").write_bytes("pilots: {Ёж: [Hedgehog]}\n".encode("cp1251"))
    assert "files.code_page_unknown" in war.refuses("alias", "Otto", "Otto2")

"""A log's code page is guessed aloud, or named once and remembered."""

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
    assert "is read as cp1252." in built("import", log_of(built, "Søren", "cp1252"), "--encoding", "Windows-1252")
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
    assert "host.yaml:2: there is no encoding" in built.refuses("import", log_of(built, "Otto", "ascii"))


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

"""The command: the link, the game's folder and its settings."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from squadwar.host.game import Game
from squadwar.host.link import checked_link
from squadwar.host.memory import sole_copy
from squadwar.host.program import Program
from squadwar.model.problems import Refusal
from tests.host.support import evening, host
from tests.support import files_of, raises

TOKEN = "a1" * 24


@pytest.fixture
def night(built, tmp_path, monkeypatch):
    """The command takes one step, and ends."""
    monkeypatch.setattr(Program, "run", Program.step)
    with evening(built.root, tmp_path) as night:
        yield night


@pytest.fixture
def no_network(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, lambda *arguments, **options: pytest.fail("It went by more than the address"))


@pytest.mark.parametrize(
    "start", ["war.example.org", "192.0.2.1:8046", "127.0.0.1.example.org", "localhost.example.org", "0.0.0.0", "[::]"]
)
def test_plain_http_is_refused_by_the_address_alone(no_network, tmp_path, start):
    told = host(f"HTTP://{start}/w/{TOKEN}/", "--game", tmp_path, code=1)
    assert "host.plain_http" in told and TOKEN not in told


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        (f"http://127.0.0.1:8046/w/{TOKEN}", "http://127.0.0.1:8046"),
        (f"http://[::1]:8046/w/{TOKEN}/", "http://[::1]:8046"),
        (f' "http://LOCALHOST/w/{TOKEN}/?notice=12" ', "http://localhost"),
        (f"<https://war.example.org/w/{TOKEN}/record/1>", "https://war.example.org"),
        (f"war.example.org/w/{TOKEN}/", "https://war.example.org"),
    ],
)
def test_a_link_as_people_paste_it(no_network, typed, start):
    assert checked_link(typed) == f"{start}/w/{TOKEN}/"


@pytest.mark.parametrize(
    "typed",
    ["", "C:\\IL-2", "https://war.example.org/", f"ftp://x/w/{TOKEN}/", f"http://localhost@x.example/w/{TOKEN}/"],
)
def test_what_is_no_link(no_network, typed):
    with raises(Refusal, "host.not_a_link"):
        checked_link(typed)


def test_an_invitation_is_told_from_a_link(no_network):
    with raises(Refusal, "host.link_is_an_invitation"):
        checked_link(f"https://war.example.org/invitation/{TOKEN}")


def test_it_asks_until_it_has_a_link_and_a_folder_and_remembers_them(night, tmp_path):
    (program := night.game.folder / "il2fb.exe").touch()
    answers = ["hello", night.wire.address + night.room["public"].home, night.link, tmp_path, f'"{program}"']
    told = host(typed="".join(f"{answer}\n" for answer in answers))
    assert {"host.not_a_link", "host.not_the_hosts_link", "game.no_conf", "host.choose_co_op"} <= told.codes
    for typed in ("\n\n", ""):
        told = host(typed=typed)
        assert "host.choose_co_op" in told and night.link.split("/")[-2] not in told


def test_a_refused_start_changes_nothing(night, home):
    before = files_of(home)
    assert "host.no_link" in host(code=1)
    assert "host.no_game" in host(night.link, code=1)
    assert "host.link_replaced" in host(f"{night.wire.address}/w/{TOKEN}/", "--game", night.game.folder, code=1)
    assert "host.kick_needs_server" in host(night.link, "--game", night.game.folder, "--kick", code=1)
    assert "confs.ini" in host(night.link, "--game", night.game.folder, "--server", code=1)
    assert files_of(home) == before and not night.game.installed()


def test_a_second_copy_stops(night):
    with sole_copy(night.game.folder):
        assert "host.already_running" in host(night.link, "--game", night.game.folder, code=1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"[game]\r\nArcade=0\r\n", b"[game]\r\neventlog=eventlog.lst\r\nArcade=0\r\n"),
        (b"[game]\neventlog=\neventlogkeep = 0", b"[game]\neventlog=eventlog.lst\neventlogkeep=1"),
        (b"[NET]\r\nname=\xc8\xe2\x98", b"[NET]\r\nname=\xc8\xe2\x98\r\n[game]\r\neventlog=eventlog.lst\r\n"),
        (b"[game]\r\n;eventlog=x\r\n", b"[game]\r\neventlog=eventlog.lst\r\n;eventlog=x\r\n"),
        (b'[game]\neventlog="my log.lst"\n', b"[game]\neventlog=my log.lst\n"),
        # The game heeds letter case, and does not see a heading behind a byte order mark.
        (b"[game]\nEventLog=my.lst\n", b"[game]\neventlog=my.lst\nEventLog=my.lst\n"),
        (b"\xef\xbb\xbf[game]\neventlog=a\n", b"\xef\xbb\xbf[game]\neventlog=a\n[game]\neventlog=a\n"),
    ],
)
def test_a_mend_keeps_a_copy_and_changes_nothing_else(night, before, after):
    night.game.conf.write_bytes(before)
    assert "host.mended" in host(night.link, "--game", night.game.folder, typed="y\n")
    assert night.game.conf.read_bytes() == after
    assert (night.game.folder / "conf.ini.before-squadwar-1").read_bytes() == before
    assert "host.settings_lack" not in host(night.link, "--game", night.game.folder)


@pytest.mark.parametrize("typed", ["n\n", ""])
def test_nothing_is_mended_without_a_yes(night, typed):
    night.game.conf.write_bytes(b"[game]\n")
    assert "game.no_event_log" in host(night.link, "--game", night.game.folder, typed=typed, code=1)
    assert files_of(night.game.folder) == {"conf.ini": b"[game]\n"}


def test_settings_that_cannot_be_written_leave_no_copy(night, monkeypatch):
    """Windows does not replace a file that is read-only."""

    def replace(source, target, replace=Path.replace):
        if target == night.game.conf:
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    night.game.conf.write_bytes(b"[game]\n")
    assert "host.cannot_mend" in host(night.link, "--game", night.game.folder, typed="y\n", code=1)
    assert files_of(night.game.folder) == {"conf.ini": b"[game]\n"}


def test_nothing_is_mended_while_the_game_runs(night, monkeypatch):
    monkeypatch.setattr(Game, "running_since", lambda game: 1.0)
    night.game.conf.write_bytes(b"[game]\n")
    assert "host.game_is_open" in host(night.link, "--game", night.game.folder, typed="y\ny\nn\n", code=1)
    assert files_of(night.game.folder) == {"conf.ini": b"[game]\n"}


def test_a_servers_console_is_switched_on(tmp_path):
    (tmp_path / "CONFS.INI").write_bytes(b"[Console]\r\nIP=0\r\n[game]\r\neventlog=a\r\n")
    (tmp_path / "conf.ini").touch()
    Game(tmp_path, "cp1252", server=True).mend()
    assert (tmp_path / "CONFS.INI").read_bytes() == b"[Console]\r\nIP=20000\r\n[game]\r\neventlog=a\r\n"


def test_settings_that_the_game_cannot_read_are_refused(night):
    night.game.conf.write_text("[game]\neventlog=a\n", encoding="utf-16")
    assert "host.conf_is_unicode" in host(night.link, "--game", night.game.folder, code=1)


def test_the_game_is_found_among_the_machines_programs(night, tmp_path):
    """Any program that waits for its input will do."""
    try:
        psutil.Process().name()
    except OSError:
        pytest.skip("Wine 8 does not tell a program's name")
    waiting = shutil.which("cmd" if sys.platform == "win32" else "sh")
    program = shutil.copy(waiting, night.game.folder / "il2fb.exe")
    (other := tmp_path / "another game").mkdir()
    shutil.copy(night.game.conf, other)
    game = Game(night.game.folder, "cp1252")
    with subprocess.Popen([program], cwd=night.game.folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL):
        assert game.running_since() and Game(other, "cp1252").running_since() is None
    assert game.running_since() is None

import pytest

from squadwar.il2.conf import mission_folder, read_conf
from squadwar.il2.errors import Il2Error


@pytest.mark.parametrize("codec", ["cp1251", "utf-16"])
def test_the_log_is_found_in_any_letter_case(saved, tmp_path, codec):
    text = "[NET]\neventlog=no\n[Game]\n;eventlog=old\nEventLog = logs\\Война.LST\n"
    saved(text.encode(codec), "CONF.INI")
    (tmp_path / "Logs").mkdir()
    log = saved(b"", "Logs/война.lst")
    conf = read_conf(tmp_path)
    assert (conf.log_path(), conf.is_misspelt) == (log, True)


def test_a_game_that_logs_nothing_says_how_to_switch_it_on(saved):
    conf = read_conf(saved("[game]\neventlog=\n", "conf.ini"))
    assert (conf.eventlog, conf.keep, conf.houses) == (None, True, False)
    with pytest.raises(Il2Error, match="eventlog=eventlog.lst"):
        conf.log_path()


def test_a_dedicated_server_has_its_own_file(saved, tmp_path):
    saved("[game]\neventlog=ds.lst\n", "confs.ini")
    assert read_conf(tmp_path).log_path() == tmp_path / "ds.lst"


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(Il2Error, match="no conf.ini here"):
        read_conf(tmp_path)


@pytest.mark.parametrize(
    ("lines", "read"),
    [
        ("eventlogkeep=0\neventlogHouse=1", ("a", False, True)),
        ("EventLog=b\nEventLogKeep=0\neventloghouse=1", ("a", True, False)),
        ("eventlogkeep=no\neventlogHouse=1 ; yes", ("a", True, False)),
    ],
)
def test_settings_are_read_as_the_game_reads_them(saved, lines, read):
    conf = read_conf(saved(f"[game]\neventlog=a\n{lines}\n", "conf.ini"))
    assert (conf.eventlog, conf.keep, conf.houses) == read and not conf.is_misspelt


def test_mission_folders_keep_the_spelling_they_have(tmp_path):
    (tmp_path / "missions" / "NET" / "Coop").mkdir(parents=True)
    assert mission_folder(tmp_path).parts[-3:] == ("missions", "NET", "Coop")
    assert mission_folder(tmp_path, dogfight=True).parts[-3:] == ("missions", "NET", "dogfight")

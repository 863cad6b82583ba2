import pytest

from squadwar.il2.errors import Il2Error
from squadwar.il2.versions import has_section, parse_version
from tests.support import raises


@pytest.mark.parametrize(("text", "version"), [("4.09m", (4, 9)), ("4.10.1", (4, 10)), ("v4.122", (4, 12))])
def test_versions(text, version):
    assert parse_version(text) == version


def test_a_version_that_lost_its_zero_is_refused():
    with raises(Il2Error, "game.bad_version"):
        parse_version("4.1")


def test_only_what_the_sources_show_is_ruled_out():
    names = ["SEASON", "BornPlaceCountries2", "BornPlace2", "MAIN", "SomeMod"]
    assert [has_section((4, 7), name) for name in names] == [False, False, True, True, True]
    assert all(has_section((4, 10), name) for name in names)

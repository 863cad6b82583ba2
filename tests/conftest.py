import shutil

import pytest

from squadwar import words
from tests.support import SMALL, War


@pytest.fixture(scope="session", autouse=True)
def _no_surveys(tmp_path_factory):
    """The tests neither see nor touch the surveys of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SQUADWAR_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def _stages(tmp_path_factory):
    root = tmp_path_factory.mktemp("stages")
    new = War.start(root / "new")
    built = new.copy(root / "built")
    built("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    built("build")
    return new, built


@pytest.fixture
def war(_stages, tmp_path):
    """The small war, in its first frame."""
    return _stages[0].copy(tmp_path / "war")


@pytest.fixture
def built(_stages, tmp_path):
    """The same, with the sample orders filed and the mission built."""
    return _stages[1].copy(tmp_path / "built")


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    """A copy of the catalogues, which the program reads in their place."""
    folder = tmp_path / "catalogues"
    shutil.copytree(words.CATALOGUES / words.ENGLISH, folder / words.ENGLISH)
    monkeypatch.setattr(words, "CATALOGUES", folder)
    yield folder
    words.chapter.cache_clear()

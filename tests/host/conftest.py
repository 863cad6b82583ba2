import pytest

from tests.host.support import evening


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SQUADWAR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def night(built, tmp_path):
    """The small war's mission is installed."""
    with evening(built.root, tmp_path) as night:
        night.step()
        yield night

"""No sentence of the catalogue is stored, so none can make `verify` refuse an honest war."""

import re

import pytest

from squadwar import import_logs, open_campaign, words
from tests.campaign.test_upgrades import FIXTURES, unpack
from tests.support import edit, files_of, load

STORED_SENTENCES = FIXTURES / "format-2-steps" / "touched-up-imported.zip"


@pytest.fixture
def reword(catalogues):
    def add_a_word_to_every_sentence():
        for path in (catalogues / words.ENGLISH).glob("*.toml"):
            path.write_text(re.sub(r'(?m)^([\w.]+ = ")', r"\1Lo, ", path.read_text(encoding="utf-8")), encoding="utf-8")
        words.chapter.cache_clear()

    return add_a_word_to_every_sentence


def touch_up(war):
    gun = war.named(kind="flak", at="birch")[0]
    edit(war.mission, f" {gun} ", " 500_Static ")
    return gun


def test_a_changed_mission_is_stored_as_data_and_verifies_after_rewording(built, reword):
    gun = touch_up(built)
    assert "changes.kind_renamed" in built.fly()
    assert built.results["changes"] == [{"kind": "renamed", "name": gun, "thing": "static", "now": "500_Static"}]
    built("resolve")
    assert not [name for name, data in files_of(built.root).items() if name.endswith(".yaml") and b"is now" in data]
    reword()
    assert words.Message("changes.bridge_up", index=1).startswith("Lo, ")
    assert "Frames: 1." in built("verify")


def test_a_program_is_still_told_the_changes_as_sentences(built):
    gun = touch_up(built)
    log = built.write_log(built.log_text())
    with open_campaign(built.root) as war:
        (sentence,) = import_logs(war, [log]).results.mission_changes
    assert gun in sentence and "500_Static" in sentence and "mission_changes" not in built.results


def test_sentences_that_an_earlier_release_stored_verify_after_rewording(tmp_path, reword):
    war = unpack(STORED_SENTENCES, tmp_path)
    assert len(load(war.frame(1) / "results.yaml")["mission_changes"]) == 9
    reword()
    war("resolve")
    told = war("verify")
    assert "Frames: 2." in told and "log reading" not in told


def test_a_flown_mission_that_is_changed_later_is_caught(built):
    touch_up(built)
    built.fly()
    flown = built.frame() / "logs" / built.results["flown_mission"]
    built("resolve")
    edit(flown, " 500_Static ", " 501_Static ")
    error = built.refuses("verify")
    assert "verify.differs" in error and "changes/0/now" in error


def test_so_is_that_of_an_earlier_release(tmp_path):
    war = unpack(STORED_SENTENCES, tmp_path)
    edit(war.frame(1) / "logs" / load(war.frame(1) / "results.yaml")["flown_mission"], " 500_Static ", " 501_Static ")
    assert "verify.file_changed" in war.refuses("verify")

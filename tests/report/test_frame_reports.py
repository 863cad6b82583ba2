import pytest

from squadwar.briefing.sentences import phrase
from squadwar.model.base import clone
from squadwar.model.journal import Entry, PilotRecord, Roll
from squadwar.report.frame import frame_reports
from tests.briefing.positions import NASTY, OPTIONS, war, words_of


@pytest.fixture
def pages():
    world, states, journals = war()
    journal = clone(journals[0])
    journal.entries += [
        Entry("A16", "flagged", "mor", "red", {"object": "7_Static", "why": "friendly_fire"}, lines=["line 12: boom"]),
        Entry("F5", "ruled_sighting", "mor", "blue", {"reason": "a screenshot"}, ["blue"]),
        Entry(
            "A7", "bridge_fell", "bridge:554", None, {"spans": 3}, ["red", "blue"], rolls=[Roll("spans", "554", 4, 3)]
        ),
    ]
    journal.pilots = [PilotRecord("Ivan", "red", "La-5FN", "bailed_out", True), PilotRecord("Otto", "blue", "Ju-52")]
    return {name: words_of(page) for name, page in frame_reports(world, states[0], states[1], journal).items()}


@pytest.mark.parametrize(
    ("words", "readers"),
    [
        ("7_Static", ""),
        ("line 12: boom", ""),
        ("3 on a d4", ""),
        ("Opening Changes Closing", ""),
        ("Reason: a screenshot F5", "blue"),
        ("Ivan La-5FN 0 0 0 bailed out, plane lost", "red"),
        ("Otto", "blue"),
        ("Bridge 554 fell, with 3 spans down. A7", "red blue public"),
    ],
)
def test_who_reads_what(pages, words, readers):
    expected = {"report.html", *(f"reports/{reader}.html" for reader in readers.split())}
    assert {name for name, text in pages.items() if words in text} == expected


@pytest.mark.parametrize("presets", [(), OPTIONS])
def test_the_gm_reads_every_entry_of_a_whole_war(presets):
    world, states, journals = war(presets=presets)
    for before, after, journal in zip(states, states[1:], journals, strict=False):
        text = words_of(frame_reports(world, before, after, journal)["report.html"])
        assert [entry for entry in journal.entries if f"{phrase(world.map, entry)} {entry.rule}" not in text] == []
    assert "The war is over" in text


def test_typed_text_stays_text_and_the_same_input_gives_the_same_bytes():
    world, states, journals = war()
    journal = clone(journals[0])
    journal.pilots = [PilotRecord(NASTY, "red", "La-5FN")]
    journal.entries.append(
        Entry("F5", "ruled_date", None, None, {"date": "", "reason": NASTY}, ["red", "blue"], lines=[NASTY])
    )
    pages = frame_reports(world, states[0], states[1], journal)
    assert all("<img" not in page and "&lt;img" in page for page in pages.values())
    assert pages == frame_reports(clone(world), clone(states[0]), clone(states[1]), clone(journal))

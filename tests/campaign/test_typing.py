"""YAML as people type it."""

import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from squadwar.documents import document as documents
from squadwar.documents import yaml_reader, yaml_writer
from squadwar.documents.document import Document, open_document, to_yaml
from squadwar.documents.scalars import parse_date
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.model.rulings import Rulings, SetSetting, Strike
from squadwar.rules.orders.order_checks import check_orders
from squadwar.store.folder import CampaignFolder
from tests.support import SMALL, edit, refused, save, small_scenario

BLUE = (SMALL / "blue.yaml").read_text(encoding="utf-8")
RED = (SMALL / "red.yaml").read_text(encoding="utf-8")


def filed(war, path):
    war("orders", "add", path)
    return {file.name: file.read_bytes() for file in (war.frame() / "orders").iterdir()}


@pytest.mark.parametrize(
    ("clean", "messy"),
    [
        (BLUE, BLUE.replace("Bf-109G-6", "Bf 109 G-6")),
        (BLUE, BLUE.upper().replace("STUKAS", "stukas")),
        (BLUE, BLUE.replace("airfield_attack", "Airfield attack").replace("if_blocked", "If blocked")),
        (BLUE, BLUE.replace("  - ", "\t- ").replace(": ", ":\t")),
        (BLUE, BLUE.replace(" ", "\u00a0")),
        (BLUE, BLUE.replace("  - ", "  \u2013 ")),
        (BLUE, BLUE.replace("cedar", "\u201cCédar\u201d").replace("blue", "\u2018blue\u2019")),
        (BLUE, BLUE.replace("tanks: 8", "tanks: 08").replace("count: 4", "count: '4'").replace("true", "Yes")),
        (
            BLUE,
            BLUE.replace("from: No, target", "from: airfield:no, target").replace(
                "target: ash", "target: Ash airfield"
            ),
        ),
        (BLUE, "[code]\n---\n" + BLUE.replace("\n", "  \r\n\r\n") + "transfers:\n[/code]\n"),
        (RED, RED.replace("bridge:7", "Bridge 7")),
        (RED, RED.replace("bridge:7", "7")),
        (RED, RED.replace("  ", "\t")),
        (RED, RED.replace("    ", "\t")),
        (
            RED,
            RED.replace("from: ash\n    target: birch", "from: &home ash\n    target: birch").replace(
                "from: ash", "from: *home"
            ),
        ),
    ],
)
def test_messy_orders_give_the_clean_result(war, tmp_path, clean, messy):
    assert messy != clean
    expected = filed(war, save(tmp_path / "clean.yaml", clean))
    (tmp_path / "messy.yaml").write_bytes(messy.encode())
    assert filed(war, tmp_path / "messy.yaml") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp1250"])
def test_any_encoding_gives_the_clean_result(war, tmp_path, encoding):
    expected = filed(war, SMALL / "blue.yaml")
    (tmp_path / "saved.yaml").write_bytes(BLUE.replace("cedar", "Cédar").replace("\n", "\r\n").encode(encoding))
    assert filed(war, tmp_path / "saved.yaml") == expected


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("count: 2\n    from", "count: 2\n    count: 3\n    from", 7, "'count' is given twice"),
        ("count: 2\n    from", "count: 2\n    Count: 3\n    from", 7, "'count' is given twice"),
        ("count: 2", "cuont: 2", 6, "Did you mean count?"),
        ("count: 2", "count: two", 6, "a whole number"),
        ("count: 2", "count: 1.000", 6, "a whole number"),
        ("count: 2", "count: 0", 6, "must be 1 or more"),
        ("count: 2", "count: 2\n    altitude: 99999", 7, "must be 12000 or less"),
        ("count: 2", "count:2", 6, "blank after each colon"),
        ("mission: cap", "mission: capp", 4, "Did you mean cap?"),
        ("La-5FN", "La-5NF", 5, "Did you mean La-5FN?"),
        ("    target: birch\n", "", 4, "'target' is missing"),
        ("target: birch", "target: [birch", 8, "not valid YAML"),
        ("target: birch", "target: *birch", 8, "refers to nothing"),
        ("target: birch", "target: bi\x01rch", 8, "not text"),
        ("frame: 1\n", "frame: 1\nformat: 3\n", 3, "Upgrade squadwar"),
        ("bridge:7\n", "bridge:7\n---\nside: blue\n", 14, "second document"),
    ],
)
def test_a_mistake_is_named_with_its_line(war, tmp_path, old, new, line, words):
    path = save(tmp_path / "red.yaml", RED)
    edit(path, old, new)
    assert any(m.startswith(f"{path}:{line}: ") and words in m for m in war.refuses("orders", "add", path).splitlines())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no orders file"),
        (b"just words", "no orders file"),
        (b"{\\rtf1 side: red}", "files.not_plain_text"),
        (b"#" * (documents.MOST_TYPED_BYTES + 1), "limit of 500,000 bytes"),
        (b"side: " + b"x" * documents.MOST_LINE_LENGTH, "limit of 100,000 characters"),
        (b"side: " + b"[" * 50_000, "limit of 30"),
        (
            b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(60)),
            "limit of 20,000",
        ),
        (
            b"a0: &a0 [x]\n" + b"".join(b"a%d: &a%d [*a%d]\n" % (n + 1, n + 1, n) for n in range(2000)),
            "limit of 20,000",
        ),
    ],
    ids=["empty", "prose", "rtf", "size", "line", "nesting", "aliases", "alias depth"],
)
def test_what_is_no_orders_file_is_refused(war, tmp_path, content, words):
    (tmp_path / "x.yaml").write_bytes(content)
    assert words in war.refuses("orders", "add", tmp_path / "x.yaml")


def test_a_missing_file_or_a_folder_is_refused(war, tmp_path):
    assert "files.cannot_read" in war.refuses("orders", "add", tmp_path / "absent.yaml")
    assert "files.cannot_read" in war.refuses("orders", "add", tmp_path)


@pytest.mark.parametrize(
    "text",
    ["1943-07-15", "1943-7-15", "1943/07/15", "19430715", "15 July 1943", "15th of july, 1943", "Jul 15, 1943"]
    + ["15-Jul-1943", "15.07.1943", "07/15/1943", "Thursday 15 July 1943", "1943-07-15 00:00:00", "1943. 07. 15."],
)
def test_date_spellings(text):
    assert parse_date(text) == dt.date(1943, 7, 15)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("05/07/1943", "ambiguous"),
        ("5.7.1943", "ambiguous"),
        ("5 July 43", "files.not_a_date"),
        ("1943-02-30", "files.no_such_day"),
    ],
)
def test_a_doubtful_date_is_refused(tmp_path, text, words):
    scenario = small_scenario(tmp_path)
    edit(scenario, "1943-07-05", text)
    error = refused("new", tmp_path / "war", "--scenario", scenario)
    assert error.startswith(f"{scenario}:3: ") and words in error
    assert not (tmp_path / "war").exists()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("map: map.yaml", "map: balatn", 2, "Did you mean balaton?"),
        ("entry: [ash]", "entry: [cedar]", 10, "not red's"),
        ("      birch: {", "      ASH: {", 13, "scenario.listed_twice"),
        ("      No: {supply", "      birch: {}\n      No: {supply", 22, "Both sides list birch"),
        ("last_frame: 6", "rules: {plane_limt: 3}", 5, "Did you mean plane_limit?"),
        ("last_frame: 6", "presets: [total-war]", 1, "scenario.needs_last_frame"),
    ],
)
def test_a_scenarios_mistake_is_named_with_its_line(tmp_path, old, new, line, words):
    scenario = small_scenario(tmp_path)
    edit(scenario, old, new)
    error = refused("new", tmp_path / "war", "--scenario", scenario)
    assert error.startswith(f"{scenario}:{line}: ") and words in error


_TEXT = st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=30)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(_TEXT | st.sampled_from(["No", "null", "~", "08", "1e3", "true", "1945-01-18", "<<", "a: b", " x "]))
def test_any_text_survives_being_saved(text):
    rulings = Rulings(1, [Strike(text, reason=text), SetSetting("key", {"k": [text, 1, 2.5, True, None]}, reason="x")])
    assert Document("saved", to_yaml(rulings).decode(), Rulings).record == rulings
    assert yaml_reader.parse(yaml_writer.one_line([text])) == [text]


def test_a_record_that_breaks_its_schema_is_not_written():
    with pytest.raises(Refusal, match="frame must be 1 or more"):
        to_yaml(Orders("red", 0))


_PIECES = [
    *"{}[]:,-#&*!|>'\"\t\n ",
    ": ",
    "\n  - ",
    "<<: ",
    "? ",
    "9" * 30,
    "-1",
    "1e9",
    "null",
    "via: [[1, 2], ash]",
    "\0",
    "é",
]
_PIECES += ["escort", "bridge:7", "airfield:no", "reserve", "by: sea", "target: [ash, birch]", "team: x", "land: ash"]


def test_fuzzed_orders_give_a_result_or_a_refusal(war, tmp_path):
    frame, outcomes = CampaignFolder(war.root).current(), set()

    @settings(derandomize=True, max_examples=500, deadline=None)
    @given(
        st.sampled_from([RED, BLUE]),
        st.lists(st.tuples(st.integers(0, 420), st.integers(0, 9), st.sampled_from(_PIECES)), max_size=3),
    )
    def check(text, edits):
        for at, cut, piece in edits:
            text = text[:at] + piece + text[at + cut :]
        try:
            document = open_document(save(tmp_path / "fuzz.yaml", text), Orders, typed=True)
            document.refuse(check_orders(frame.view(document.record.side), document.record)[1])
            outcomes.add("accepted")
        except Refusal as refusal:
            assert all(message.startswith(f"{tmp_path / 'fuzz.yaml'}:") for message in refusal.messages)
            outcomes.add("refused")

    check()
    assert outcomes == {"accepted", "refused"}


def test_an_emptied_aliases_file_means_no_aliases(war):
    save(war.root / "aliases.yaml", "# none\n")
    assert "No human has flown" in war("roster")


def test_the_text_is_not_searched_again_for_each_anchor(monkeypatch):
    class Watched(str):
        searches = 0

        def __contains__(self, part):
            self.searches += 1
            return super().__contains__(part)

    loader = yaml_reader._Loader
    monkeypatch.setattr(yaml_reader, "_Loader", lambda text: loader(text.encode()))
    text = Watched("".join(f"- &a{number} Otto\n" for number in range(1000)) + "- *a10\n")
    names = yaml_reader.parse(text)
    assert (names[1], names[10], names[-1]) == ("&a1 Otto", "Otto", "Otto")
    assert text.searches < 10

import codecs
import pickle

import pytest

from squadwar.il2 import text
from squadwar.il2.errors import Il2Error
from squadwar.il2.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_LOG_BYTES
from tests.support import raises

RUSSIAN = "12:00:00 =RED=Сокол has connected\n12:00:01 Ёж has connected\n"
WESTERN = "12:00:00 Größe has connected\n12:00:01 Émile à Paris has connected\n"
CENTRAL = "12:00:00 Győző has connected\n12:00:01 Jiří has connected\n"


def both_ways(path, encoding=None):
    whole = text.read_text(path, encoding)
    assert "".join(text.read_blocks(path, encoding)) == whole
    return whole


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("sample", "mark", "codec"),
    [
        (RUSSIAN, b"", "cp1251"),
        (WESTERN, b"", "cp1252"),
        (CENTRAL, b"", "cp1250"),
        ("12:00:00 Ace™ has connected\n12:00:01 ★ has connected\n", b"", "utf-8"),
        (RUSSIAN, b"", "utf-8"),
        (RUSSIAN, codecs.BOM_UTF8, "utf-8"),
        (RUSSIAN, codecs.BOM_UTF16_LE, "utf-16-le"),
        (RUSSIAN, codecs.BOM_UTF16_BE, "utf-16-be"),
        (RUSSIAN, b"", "utf-16-le"),
        (WESTERN, b"", "utf-16-be"),
    ],
)
def test_every_way_of_saving_gives_the_same_text(saved, sample, mark, codec, end):
    assert both_ways(saved(mark + sample.replace("\n", end).encode(codec))) == sample


@pytest.mark.parametrize(
    "data", [b"", b"side: red", b"side: red\r\n\x1a", b"side: red\rframe: 1\r", b"a\n" + b"\0" * 9]
)
def test_ascii_needs_no_code_page(data):
    assert text.detect_encoding(data) == ("utf-8", b"")


def test_the_hosts_code_page_is_for_the_lines_that_are_not_utf8(saved):
    path = saved(RUSSIAN.encode() + WESTERN.encode("cp1252"))
    assert "".join(text.read_blocks(path, code_page="cp1252")) == RUSSIAN + WESTERN
    assert text.reading_of(path, code_page="cp1252") == ("cp1252", "cp1252", ["Größe", "Émile", "à"], False)


def test_an_encoding_can_be_named(saved):
    assert both_ways(saved("Łoś\n".encode("cp1250")), "Windows-1250") == "Łoś\n"


@pytest.mark.parametrize("name", ["klingon", "base64", "idna", "a\0b"])
def test_a_wrong_encoding_is_refused(saved, name):
    with raises(Il2Error, "game.no_such_encoding"):
        text.read_text(saved(b"x"), name)


@pytest.mark.parametrize("data", [b"ab\r\ncd\r\n" + b"\0" * 200_000, b"\0" * 501 + b"ab\r\n" + b"\0" * 99 + b"cd\r\n"])
def test_the_nuls_of_a_crash_are_dropped_and_not_taken_for_utf16(saved, data):
    assert both_ways(saved(data)) == "ab\ncd\n"


def test_a_crash_hides_no_letters(saved):
    assert both_ways(saved(RUSSIAN.encode("cp1251") + b"\0" * 501)) == RUSSIAN
    for data in (RUSSIAN.encode("utf-16-le")[:-1], RUSSIAN.encode("utf-16-le") + b"\0" * 5001):
        assert "".join(text.read_blocks(saved(data))).startswith(RUSSIAN[:-1])


def test_the_game_can_add_to_a_log_that_was_saved_as_utf8(saved):
    path = saved(RUSSIAN.encode("utf-8-sig") + RUSSIAN.encode("cp1251"))
    assert "".join(text.read_blocks(path)) == RUSSIAN * 2


def test_the_code_page_is_guessed_from_the_whole_file(saved):
    sample = "Я has connected\n" + "plain\n" * 30_000 + RUSSIAN
    assert both_ways(saved(sample.encode("cp1251"))) == sample


def test_a_line_end_split_between_blocks_is_one_line_end(saved):
    assert both_ways(saved(b"a" * (MAX_LINE_LENGTH - 1) + b"\r\nb\r\n")).split("\n")[1:] == ["b", ""]


def test_an_endless_line_is_refused_before_any_block_is_given(saved):
    path = saved(b"short\r\n" * 20_000 + b"x" * (MAX_LINE_LENGTH + 1) + b"\r\n")
    with raises(Il2Error, "game.line_too_long") as caught:
        next(text.read_blocks(path))
    assert (caught.value.file, caught.value.line) == (str(path), 20_001)


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_LOG_BYTES"])
def test_a_file_over_the_limit_is_refused(saved, monkeypatch, limit):
    assert MAX_FILE_BYTES < MAX_LOG_BYTES
    monkeypatch.setattr(text, limit, 10)
    with pytest.raises(Il2Error, match="11 bytes and the limit is 10"):
        both_ways(saved(b"x" * 11))


def test_what_is_not_a_text_file_is_named(saved, tmp_path):
    for path, key in [
        (tmp_path, "not_a_file"),
        (tmp_path / "no", "no_such_file"),
        (saved(b"PK\x03\x04.."), "not_text"),
    ]:
        with raises(Il2Error, f"game.{key}"):
            text.read_text(path)


def test_an_error_names_its_place_and_crosses_processes():
    assert str(pickle.loads(pickle.dumps(Il2Error("Mend it.", "a.mis", 3)))) == "a.mis:3: Mend it."

"""Turns files into text, however they were saved.

The game writes in its machine's code page, and people save the result again from any editor. Where neither
the user nor a byte order mark names the encoding, chardet does.
"""

import codecs
import io
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import chardet

from squadwar.il2.errors import Il2Error, quoted
from squadwar.il2.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_LOG_BYTES
from squadwar.words import Message

CODE_PAGES = ("cp1252", "cp1251", "cp1250")
"""Those of Windows in the West, in Cyrillic, and in Central Europe. The first is taken where nothing tells."""
WINDOWS_CODE_PAGES = tuple(f"cp{number}" for number in (874, 932, 936, 949, 950, *range(1250, 1259)))
"""All in which Windows can have the game write."""
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_MARKS = {"\ufeff".encode(name): name for name in ("utf-8", *_WIDE)}
_ARCHIVES = (b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b\x08")
_SAMPLE_BYTES = 100_000
_ZEROS_OF_A_CRASH = re.compile(rb"\0{4,}")
_ASCII_LINES = re.compile(rb"^[\t\x0b-\x7f]*(?:\n|\Z)", re.MULTILINE)


@contextmanager
def opened(path: Path, limit: int) -> Iterator[BinaryIO]:
    """Open a file of at most `limit` bytes, and turn the system's errors into ours."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Il2Error.of("game.not_a_file", path)
        if status.st_size > limit:
            raise Il2Error.of("game.file_too_large", path, size=status.st_size, most=limit)
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise Il2Error.of("game.no_such_file", path) from None
    except OSError as error:
        raise Il2Error.of("game.unreadable", path, why=error.strerror) from None


def read_bytes(path: Path) -> bytes:
    with opened(path, MAX_FILE_BYTES) as stream:
        data = stream.read()
    _refuse_archive(data, path)
    return data


def _refuse_archive(head: bytes, path: Path) -> None:
    if head.startswith(_ARCHIVES):
        raise Il2Error.of("game.not_text", path)


def codec(encoding: str) -> str:
    try:
        b"\0\0\0\0".decode(encoding, "replace")
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise Il2Error.of("game.no_such_encoding", encoding=quoted(encoding)) from None


def _guess(data: bytes, among: tuple[str, ...]) -> str:
    """chardet's choice, or the first of `among` if it names none. Lines of ASCII would only drown the few names."""
    sample = _ASCII_LINES.sub(b"", _ZEROS_OF_A_CRASH.sub(b"", data))
    found = chardet.detect(sample, include_encodings=among, no_match_encoding=None, empty_input_encoding=None)
    return codec(found["encoding"] or among[0])


def guess_code_page(data: bytes) -> str:
    """Windows-1250, -1251 or -1252. A few short names are little to go by, so say which was taken."""
    return _guess(data, CODE_PAGES)


def detect_encoding(data: bytes, encoding: str | None = None) -> tuple[str, bytes]:
    """The name of the codec for a whole file, and its byte order mark (or no bytes)."""
    named = codec(encoding).removesuffix("-sig") if encoding else None
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return name, mark
    if named in ("utf-16", "utf-32"):
        return _guess(data, (f"{named}-le", f"{named}-be")), b""
    return named or _guess(data, ("utf-8", *CODE_PAGES, *_WIDE)), b""


def foreign_words(text: str) -> list[str]:
    """The first few that a wrong code page would misspell."""
    return list(dict.fromkeys(filterfalse(str.isascii, re.split(r"[\s,:\[\]{}]+", text))))[:8]


def decode(data: bytes, encoding: str | None = None) -> str:
    """A whole file as text, with LF line ends and no byte order mark or NUL."""
    name, mark = detect_encoding(data, encoding)
    text = data[len(mark) :].decode(name, "replace")
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), encoding)


def guess_told(path: Path) -> list[str]:
    """A warning, if `read_text` has to guess the file's code page."""
    data = read_bytes(path)
    if (taken := detect_encoding(data)[0]) not in CODE_PAGES:
        return []
    return [Message("game.code_page_guessed", path=path, taken=taken, words=foreign_words(decode(data, taken)))]


def too_long(file: Path | str | None, line: int) -> Il2Error:
    return Il2Error.of("game.line_too_long", file, line, most=MAX_LINE_LENGTH)


def _log_codec(stream: BinaryIO, path: Path, encoding: str | None) -> str | None:
    """The one that all of a log is in, or None if its lines are as the game wrote them. The stream passes the mark."""
    head = stream.read(4096)
    _refuse_archive(head, path)
    name, mark = detect_encoding(head, encoding)
    stream.seek(len(mark))
    return name if encoding or name in _WIDE else None


def _pieces(path: Path, encoding: str | None) -> Iterator[bytes]:
    """A file in pieces of UTF-8 or of the host's code page."""
    with opened(path, MAX_LOG_BYTES) as stream:
        name = _log_codec(stream, path, encoding)
        decoder = codecs.getincrementaldecoder(name)("replace") if name else None
        while piece := stream.read(MAX_LINE_LENGTH):
            yield decoder.decode(piece).encode("utf-8", "replace") if decoder else piece


def _whole_lines(path: Path, encoding: str | None) -> Iterator[bytes]:
    """The file without NULs, cut at line ends. Only the last block can end without one."""
    rest = b""
    blocks = 0
    for piece in _pieces(path, encoding):
        rest += piece.replace(b"\0", b"") if b"\0" in piece else piece
        if len(rest) > MAX_LINE_LENGTH and all(rest.find(end, 0, MAX_LINE_LENGTH + 1) < 0 for end in b"\n\r"):
            above = islice(_whole_lines(path, encoding), blocks)
            raise too_long(path, 1 + sum(b.count(b"\n") or b.count(b"\r") for b in above))
        # A CR at the very end may be half of a CRLF.
        if end := max(rest.rfind(b"\n"), rest.rfind(b"\r", 0, -1)) + 1:
            yield rest[:end]
            blocks += 1
            rest = rest[end:]
    if rest:
        yield rest


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "replace").encode() == data


def lines_in_code_page(path: Path, encoding: str | None = None) -> bytes:
    """A sample of a log's lines that are not UTF-8. It goes through the whole file, and so refuses an endless line."""
    sample = b""
    for block in _whole_lines(path, encoding):
        if len(sample) < _SAMPLE_BYTES and not block.isascii():
            sample += b"".join(line for line in block.splitlines(keepends=True) if not _is_utf8(line))[:_SAMPLE_BYTES]
    return sample


class Reading(NamedTuple):
    """How a log is read. If it has lines in a `code_page`, `words` are some of theirs as they come out."""

    encoding: str
    code_page: str | None = None
    words: Sequence[str] = ()
    guessed: bool = False


def reading_of(path: Path, encoding: str | None = None, code_page: str | None = None) -> Reading:
    """`encoding` is that of the whole file. `code_page` is the host's, for the lines that are not in UTF-8."""
    if sample := lines_in_code_page(path, encoding):
        taken = codec(code_page) if code_page else guess_code_page(sample)
        return Reading(taken, taken, foreign_words(sample.decode(taken, "replace")), guessed=not code_page)
    with opened(path, MAX_LOG_BYTES) as stream:
        return Reading(_log_codec(stream, path, encoding) or "utf-8")


def read_blocks(path: Path, encoding: str | None = None, code_page: str | None = None) -> Iterator[str]:
    """A file as blocks of whole lines, in flat memory. Only the last block can end without LF.

    The game goes on writing in its code page to a log that an editor has saved as UTF-8, so that may hold both.
    """
    code_page = code_page or guess_code_page(lines_in_code_page(path, encoding))
    for block in _whole_lines(path, encoding):
        try:
            text = block.decode("utf-8")
        except UnicodeDecodeError:
            lines = block.splitlines(keepends=True)
            text = "".join(line.decode("utf-8" if _is_utf8(line) else code_page, "replace") for line in lines)
        yield io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)

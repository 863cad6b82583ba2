"""Fingerprints of files that survive what git, an editor or a file transfer does to line ends."""

from __future__ import annotations

import hashlib
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path

_BLOCK_BYTES = 1 << 20
_SEALED_LENGTH = 32


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _with_lf(content: bytes | Path) -> Iterator[bytes]:
    with content.open("rb") if isinstance(content, Path) else io.BytesIO(content) as file:
        rest = file.read(len(BOM_UTF8)).removeprefix(BOM_UTF8)
        while block := file.read(_BLOCK_BYTES):
            text = (rest + block).replace(b"\r\n", b"\n")
            # A CR at the very end may be half of a CRLF.
            rest = b"\r" if text.endswith(b"\r") else b""
            text = text.removesuffix(rest)
            yield re.sub(rb"(?<!\r)\r++\n", b"\n", text) if b"\r\n" in text else text
        yield rest


def _digest(blocks: Iterable[bytes]) -> str:
    sha256 = hashlib.sha256()
    for block in blocks:
        sha256.update(block)
    return sha256.hexdigest()


def text_digest(content: bytes | Path) -> str:
    """The same for LF and CRLF, and with or without a byte order mark."""
    return _digest(_with_lf(content))


def sealed_digest(content: bytes | Path) -> str:
    """As a seal lists it."""
    return text_digest(content)[:_SEALED_LENGTH]


def is_intact(path: Path, *digests: str | None) -> bool:
    """Whether a file is there and, but for its line ends, has one of these digests."""
    if not path.is_file():
        return False
    if file_digest(path) in digests or text_digest(path) in digests:
        return True
    return _digest(block.replace(b"\n", b"\r\n") for block in _with_lf(path)) in digests

"""What every noun shares: the record type, the sides, and the number types."""

from hashlib import sha256
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

FORMAT = 2
RELEASE = "1.9.0"
FIRST_RELEASE = "1.0.0"
"""What wrote a file that names no release."""

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")

MOST_TYPED = 1_000_000
"""The largest count that a person may give. Sums of such counts may be far larger."""
MOST_TYPED_BYTES = 500_000
"""For orders and scenarios."""
Count = Annotated[int, Meta(ge=0, le=10**14)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Metres = Annotated[float, Meta(ge=-100_000, le=2_000_000)]
Point = tuple[Metres, Metres]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Word = Annotated[
    str, Meta(pattern=r"^[A-Za-z0-9_.$/+()&',-]+$", max_length=120, description="the game's name, with no blank")
]
"""A name that the game knows. It goes into a mission as it is, so it holds no blank or comment mark."""


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A plain record. Its fields are the keys of its YAML, and the schemas are made from them."""


R = TypeVar("R", bound=msgspec.Struct)


def clone(record: R) -> R:
    """A deep copy."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(record), type=type(record))


def _as_text(value: object) -> str:
    """msgspec takes no subclass of `str`, such as a message."""
    if not isinstance(value, str):
        raise TypeError(f"{type(value).__name__} cannot be written as JSON.")
    return str(value)


def as_json(value: object) -> Any:
    """Plain dicts, lists, text and numbers, as a file holds them."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_as_text))


def digest(*values: object) -> str:
    """A fingerprint of records that does not depend on how their files were laid out."""
    return sha256(msgspec.json.encode(values, order="sorted")).hexdigest()


def enemy(side: Side) -> Side:
    return "blue" if side == "red" else "red"

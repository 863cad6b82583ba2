"""The lines of a mission's `[Bridge]` section, which are written in an alphabet of 64 characters."""

from squadwar.il2.errors import Il2Error, quoted

ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-+"

ALL_DOWN = "+" * 32
"""Every segment down. The game reads two bits for each 200 m, so this covers a bridge of 18 km."""


def encode_index(index: int) -> str:
    """A bridge's index, least significant character first: 0 is `0`, 63 is `+`, 64 is `01`."""
    if not 0 <= index < 2**31:
        raise Il2Error.of("game.bad_bridge_index", index=index)
    word = ALPHABET[index % 64]
    while index := index // 64:
        word += ALPHABET[index % 64]
    return word


def is_encoded(word: str) -> bool:
    return bool(word) and not word.strip(ALPHABET)


def decode_index(word: str) -> int:
    index = sum(ALPHABET.find(char) << 6 * place for place, char in enumerate(word[:6]))
    if not is_encoded(word) or len(word) > 6 or index >= 2**31:
        raise Il2Error.of("game.bad_bridge_word", word=quoted(word))
    return index


def is_down(bits: str) -> bool:
    """Whether a line's second word marks any segment as down."""
    return bool(bits.strip("0"))

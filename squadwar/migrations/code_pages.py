"""Up to release 1.3 a log's code page was guessed and not stored. Such a log must go on reading as it did then."""

import re

_CENTRAL_EUROPEAN = re.compile(rb"[\x8c\x8d\x8f\x9d\x9f\xa3\xa5\xaf\xbc][a-z\xe0-\xff]|[A-Za-z][\xb3\xb9\xbe\xbf]")
"""Polish and Slovak letters within a word, which Windows-1252 would make signs such as £ and ³."""


def code_page_then(data: bytes) -> str:
    """Windows-1250, -1251 or -1252. Russian words are all high bytes; others have one or two among ASCII letters.

    A word of just two high bytes could be either, and counts half.
    """
    cyrillic = western = 0
    for word in set(re.findall(rb"[A-Za-z\xa8\xb8\xc0-\xff]+", data)):
        high = sum(byte > 127 for byte in word)
        if high == len(word):
            cyrillic += min(high - 1, 2)
        elif high > 2 and re.search(rb"[\x80-\xff]{3}", word):
            cyrillic += 2
        else:
            western += 2 * (high > 0)
    if cyrillic and cyrillic >= western:
        return "cp1251"
    return "cp1250" if _CENTRAL_EUROPEAN.search(data) else "cp1252"

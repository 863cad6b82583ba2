"""The host's link. It is a secret, so no message repeats it."""

from __future__ import annotations

import re

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from squadwar.model.host_link import is_loopback
from squadwar.model.problems import Refusal

_PATH = re.compile(r"/w/[A-Za-z0-9_-]{32,200}(?=/|$)")


def checked_link(typed: str) -> str:
    """The address of the link's own page. It is judged by its text alone: nothing is looked up or connected to."""
    typed = typed.strip().strip("<>\"'")
    try:
        url = parse_url(typed if "://" in typed else f"https://{typed}")
    except LocationParseError:
        raise Refusal.of("host.not_a_link") from None
    if (url.path or "").startswith("/invitation/"):
        raise Refusal.of("host.link_is_an_invitation")
    path = _PATH.match(url.path or "")
    if url.scheme not in ("http", "https") or not url.host or url.auth or not path:
        raise Refusal.of("host.not_a_link")
    if url.scheme == "http" and not is_loopback(url.host.strip("[]")):
        raise Refusal.of("host.plain_http")
    return f"{url.scheme}://{url.netloc}{path[0]}/"

"""What every request must pass, and what every answer carries."""

from __future__ import annotations

import hmac
import ipaddress
import threading
import time
from collections import Counter
from collections.abc import Mapping
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Response, abort, request

from squadwar.model.host_link import ROOM_HEADER, is_loopback
from squadwar.words import Message

Role = TypeVar("Role", bound=str)
MOST_WRONG_LINKS = 20
"""From one address in a minute."""
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data: blob:; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    ROOM_HEADER: "room",
}


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _host_name(address: str | None) -> str | None:
    try:
        return urlsplit(address or "").hostname
    except ValueError:
        return None


def _is_a_number(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def require_own_host(listening_on: str, address: str | None) -> None:
    """Another site can point its own name at this machine. A bare IP address is no such risk."""
    name = _host_name(f"//{request.headers.get('Host', '')}") or ""
    if name and (is_loopback(name) or name in (listening_on.lower(), _host_name(address))):
        return
    if is_loopback(listening_on) or not _is_a_number(name):
        abort(400, Message("room.wrong_host"))


def require_same_site(address: str | None) -> None:
    """Our own forms send the origin `null`, since they send no referrer. `require_form_token` covers those."""
    origin = request.headers.get("Origin", "null")
    ours = ("null", f"http://{request.host}", f"https://{request.host}", address)
    if origin not in ours or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403, Message("room.other_site"))


def require_form_token(expected: str) -> None:
    if not hmac.compare_digest(request.form.get("form_token", "").encode(), expected.encode()):
        abort(403, Message("room.wrong_form"))


def role_of(token: str, tokens: Mapping[Role, str]) -> Role | None:
    """Every link is compared in full, so the time taken tells nothing."""
    matches = [role for role, secret in tokens.items() if hmac.compare_digest(token.encode(), secret.encode())]
    return matches[0] if matches else None


class WrongLinks:
    """Right links are never held back: behind a tunnel all have one address, and a stranger could lock everyone out."""

    def __init__(self) -> None:
        self._since = time.monotonic()
        self._counts: Counter[str | None] = Counter()
        self._turn = threading.Lock()

    def too_many(self, address: str | None) -> bool:
        """Count one more."""
        with self._turn:
            if time.monotonic() - self._since > 60:
                self._since, self._counts = time.monotonic(), Counter()
            self._counts[address] += 1
            return self._counts[address] > MOST_WRONG_LINKS

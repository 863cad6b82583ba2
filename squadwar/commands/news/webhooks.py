"""Discord's webhooks: which addresses are one, and sending one message.

The limits and the answers are those of docs.discord.com/developers, under Reference, Rate Limits and Execute Webhook.
"""

from __future__ import annotations

import json
import re
from enum import Enum
from time import monotonic, sleep

import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from squadwar.model.base import RELEASE
from squadwar.model.problems import Refusal
from squadwar.model.room import Channel
from squadwar.store.room import RoomFolder

LONGEST_WAIT_SECONDS = 30
"""If Discord asks for more, the rest is left for the next time."""
MOST_TRIES = 4
TIMEOUT_SECONDS = 15
_PATH = r"/api(?:/v[0-9]+)?/webhooks/[0-9]+/[A-Za-z0-9_-]+(?:\?thread_id=[0-9]+)?"
_DISCORD = re.compile(rf"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com{_PATH}")
_STAND_IN = re.compile(rf"http://(?:127\.0\.0\.1|localhost):[0-9]+{_PATH}")
_SUPPRESS_EMBEDS = 4
_FORUM_NEEDS_A_THREAD = 220001
USER_AGENT = f"DiscordBot (https://squadwar.invalid, {RELEASE})"
"""Discord requires this form. The project has no web site, so the address is a reserved one that nobody can own."""


class Answer(Enum):
    """What became of a message. The values are stored in posted.yaml."""

    SENT = "sent"
    NOT_SENT = "not_sent"
    REFUSED = "refused"
    UNSURE = "unsure"
    GONE = "gone"
    FORUM = "forum"


def is_webhook(address: str, *, stand_in: bool) -> bool:
    """A `stand_in` for Discord listens on this machine."""
    return bool(_DISCORD.fullmatch(address) or (stand_in and _STAND_IN.fullmatch(address)))


def _number_of(address: str) -> str:
    return address.partition("/webhooks/")[2].partition("/")[0]


def set_webhook(room: RoomFolder, channel: Channel, address: str | None, *, stand_in: bool = False) -> None:
    """No message repeats the address, which is a secret. None removes it."""
    address = address.strip().strip("<>\"'").rstrip("/") if address else None
    if address and not is_webhook(address, stand_in=stand_in):
        raise Refusal.of("war.not_a_webhook")
    with room.changing_arrangements() as arrangements:
        arrangements.webhooks.pop(channel, None)
        if address and _number_of(address) in map(_number_of, arrangements.webhooks.values()):
            raise Refusal.of("war.webhook_in_use")
        if address:
            arrangements.webhooks[channel] = address


def _seconds(value: object) -> float:
    try:
        return max(0.0, float(str(value)))
    except ValueError:
        return 1.0


def _retry_after(response: urllib3.BaseHTTPResponse) -> float:
    try:
        return _seconds(json.loads(response.data)["retry_after"])
    except (ValueError, KeyError, TypeError):
        return _seconds(response.headers.get("Retry-After"))


def _is_from_a_forum(response: urllib3.BaseHTTPResponse) -> bool:
    try:
        return response.status == 400 and json.loads(response.data)["code"] == _FORUM_NEEDS_A_THREAD
    except (ValueError, KeyError, TypeError):
        return False


class Sender:
    """Sends one message at a time, no sooner than Discord's last answer allows."""

    def __init__(self) -> None:
        headers = {"User-Agent": USER_AGENT}
        self._http = urllib3.PoolManager(retries=False, timeout=TIMEOUT_SECONDS, headers=headers)
        self._not_before = 0.0

    def _request(self, address: str, text: str, picture: bytes | None) -> urllib3.BaseHTTPResponse:
        """A connection of its own for each, so that one gone stale is never taken for a lost answer."""
        payload = {"content": text, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
        # Discord hands out addresses with no version, and those give `retry_after` in milliseconds.
        address = re.sub(r"/api(?:/v[0-9]+)?/", "/api/v10/", address, count=1)
        address += ("&" if "?" in address else "?") + "wait=true"
        self._http.clear()
        if not picture:
            return self._http.request("POST", address, json=payload, redirect=False)
        fields: dict[str, str | tuple[str, bytes, str]] = {
            "payload_json": json.dumps(payload),
            "files[0]": ("map.png", picture, "image/png"),
        }
        return self._http.request("POST", address, fields=fields, redirect=False)

    def _wait(self) -> bool:
        """False if it would be too long."""
        seconds = self._not_before - monotonic()
        if seconds > LONGEST_WAIT_SECONDS:
            return False
        sleep(max(seconds, 0))
        return True

    def send(self, address: str, text: str, picture: bytes | None = None) -> Answer:
        if not is_webhook(address, stand_in=True):
            return Answer.GONE
        for _ in range(MOST_TRIES):
            if not self._wait():
                break
            try:
                response = self._request(address, text, picture)
            except ConnectTimeoutError:  # or any other failure to connect
                break
            except HTTPError:
                return Answer.UNSURE
            if response.status == 429:
                self._not_before = monotonic() + _retry_after(response)
                continue
            if response.headers.get("X-RateLimit-Remaining") == "0":
                self._not_before = monotonic() + _seconds(response.headers.get("X-RateLimit-Reset-After"))
            return Answer.FORUM if _is_from_a_forum(response) else _answer_to(response.status)
        return Answer.NOT_SENT


def _answer_to(status: int) -> Answer:
    if status < 300:
        return Answer.SENT
    if status in (401, 404):
        return Answer.GONE
    if status in (400, 413):
        return Answer.REFUSED
    return Answer.UNSURE if status >= 500 else Answer.NOT_SENT

"""The war room, as the host's program asks it. It follows no redirect, which could take the link elsewhere."""

from __future__ import annotations

import io
import secrets
from collections.abc import Iterator
from typing import IO, TypeVar

import msgspec
import urllib3
from urllib3.exceptions import HTTPError, SSLError

from squadwar.host.link import checked_link
from squadwar.model.host_link import ROOM_HEADER, Answer, Download, Report, Status, SurveyFile
from squadwar.model.problems import Refusal
from squadwar.words import Message

QUICK = urllib3.Timeout(connect=10, read=20)
PATIENT = urllib3.Timeout(connect=30, read=900)
"""For an act. The room needs minutes for a huge log."""
MOST_ANSWER_BYTES = 8_000_000
MOST_UPLOAD_BYTES = 63_000_000
"""A little under the room's limit."""
T = TypeVar("T")


class UnreachableError(Refusal):
    """There was no answer to go by. The room may have acted all the same."""


class WrongLinkError(Refusal):
    """The room will not let this link host."""


class StaleError(Refusal):
    """Nothing was done, since something has happened after the status that the request went by."""


class RefusedError(Refusal):
    """The act itself will not do, so sending it again at once would not help."""


def _failure(status: int) -> Refusal:
    if status in (404, 429):
        return WrongLinkError(Message("host.link_replaced"))
    if status == 403:
        return WrongLinkError(Message("host.not_the_hosts_link"))
    if status == 400:
        return UnreachableError(Message("host.address_not_saved"))
    return UnreachableError(Message("host.room_fails", status=status))


def _read(response: urllib3.BaseHTTPResponse, kind: type[T]) -> T:
    if response.status == 413:
        raise RefusedError(Message("host.log_too_large"))
    if ROOM_HEADER not in response.headers:
        raise UnreachableError(Message("host.no_room_there"))
    if response.headers.get("Content-Type") != "application/json":
        raise _failure(response.status)
    data = response.read(MOST_ANSWER_BYTES)
    try:
        if response.status == 200:
            return msgspec.json.decode(data, type=kind)
        answer = msgspec.json.decode(data, type=Answer)
    except msgspec.DecodeError:
        raise UnreachableError(Message("host.answer_unreadable")) from None
    raise (StaleError if answer.stale else RefusedError)(*answer.refused)


def _pieces(head: bytes, file: IO[bytes], tail: bytes) -> Iterator[bytes]:
    yield head
    file.seek(0)
    while piece := file.read(1 << 16):
        yield piece
    yield tail


class RoomClient:
    """Each act is sent with what the `status` showed, as a form is. So one that is sent twice is done once."""

    def __init__(self, link: str) -> None:
        self.link = checked_link(link)

    def _ask(
        self,
        path: str,
        kind: type[T],
        body: bytes | Iterator[bytes] | None = None,
        headers: dict[str, str] | None = None,
        timeout: urllib3.Timeout = QUICK,
    ) -> T:
        """A connection of its own for each, so that one gone stale is never taken for a lost answer."""
        try:
            with (
                urllib3.PoolManager(retries=False, timeout=timeout) as http,
                http.request(
                    "GET" if body is None else "POST",
                    self.link + path,
                    body=body,
                    headers=headers,
                    redirect=False,
                    preload_content=False,
                ) as response,
            ):
                return _read(response, kind)
        except SSLError:
            raise UnreachableError(Message("host.not_secure")) from None
        except HTTPError:  # its text may hold the link
            raise UnreachableError(Message("host.no_connection")) from None

    def _post(self, path: str, kind: type[T], status: Status, timeout: urllib3.Timeout = PATIENT, **fields: str) -> T:
        body, content_type = urllib3.encode_multipart_formdata(_form(status) | fields)
        return self._ask(path, kind, body, {"Content-Type": content_type}, timeout)

    def _upload(self, path: str, status: Status, field: str, name: str, file: IO[bytes], **fields: str) -> Answer:
        """urllib3 would hold the whole file in memory. So it makes the form with none, and the file is sent within."""
        if (size := file.seek(0, io.SEEK_END)) > MOST_UPLOAD_BYTES:
            raise RefusedError(Message("host.log_too_large"))
        mark = secrets.token_hex(16).encode()
        form, content_type = urllib3.encode_multipart_formdata({**_form(status), **fields, field: (name, mark)})
        head, tail = form.split(mark)
        headers = {"Content-Type": content_type, "Content-Length": str(len(head) + size + len(tail))}
        return self._ask(path, Answer, _pieces(head, file, tail), headers, PATIENT)

    def status(self) -> Status:
        return self._ask("program", Status)

    def mission(self, status: Status) -> Download:
        return self._post("program/mission", Download, status)

    def send_log(self, status: Status, packed: IO[bytes], code_page: str) -> Answer:
        return self._upload("program/log", status, "log", "eventlog.gz", packed, code_page=code_page)

    def resume(self, status: Status) -> Answer:
        return self._post("program/resume", Answer, status)

    def survey(self) -> SurveyFile:
        return self._ask("program/survey", SurveyFile)

    def send_survey(self, status: Status, saved: bytes) -> Answer:
        return self._upload("program/survey", status, "survey", "survey.mis", io.BytesIO(saved))

    def report(self, status: Status, report: Report) -> None:
        self._post("program/report", Answer, status, QUICK, report=msgspec.json.encode(report).decode())


def _form(status: Status) -> dict[str, str]:
    return {"form_token": status.form_token, "frame": str(status.frame), "shown": status.shown}

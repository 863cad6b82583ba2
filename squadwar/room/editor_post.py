"""What one press of a button in the scenario's editor changes. The form, the text and the ticks come together."""

from __future__ import annotations

import msgspec
from werkzeug.datastructures import MultiDict

from squadwar.model.problems import Refusal
from squadwar.model.settings import PRESETS
from squadwar.room import editor
from squadwar.room.draft import Draft, draft_of
from squadwar.words import Message, unlocated


def _plain(typed: str) -> str:
    return typed.replace("\r\n", "\n").strip()


def _as_drawn(form: MultiDict[str, str]) -> dict[str, str] | None:
    """The values that the page was drawn from, if the post says so."""
    try:
        return msgspec.json.decode(form.get("drawn_from", ""), type=dict[str, str])
    except msgspec.DecodeError:
        return None


def changes_in(form: MultiDict[str, str], draft: Draft) -> dict[str, str]:
    """The fields that the GM has changed, by name. What a post lacks stays as it was, but a page leaves out only the
    ticks that are off."""
    drawn = _as_drawn(form)
    ticks = {name: name in form for name in ("sealed", "host_seat", "two_frames")}
    ticks |= {f"preset:{name}": name in form.getlist("preset") for name in PRESETS}
    sent = {name: form[name] for name in form if name not in ticks}
    sent |= {name: editor.yes_or_no(is_on) for name, is_on in ticks.items() if is_on or drawn}
    before = drawn or editor.values(draft)
    return {name: _plain(sent[name]) for name in before if name in sent and _plain(sent[name]) != _plain(before[name])}


def require_fresh(form: MultiDict[str, str], draft: Draft) -> None:
    if _as_drawn(form) not in (None, editor.values(draft)):
        raise Refusal.of("scenario.changed_elsewhere")


def text_is_outdated(form: MultiDict[str, str], draft: Draft) -> bool:
    """Whether the scenario's file has changed since the page was drawn. Its text would then undo that change."""
    drawn = _as_drawn(form)
    return drawn is not None and drawn.get("text") != draft.text


def _field_name(draft: Draft, name: str) -> str:
    place, _, key = name.rpartition(".")
    return f"{draft.setup.world.map.label(place)} {key}".replace("_", " ").replace(":", " ").strip()


def _with_text(draft: Draft, text: str, fields: dict[str, str]) -> Draft:
    """Neither the text nor the form may overrule the other."""
    retyped = draft_of(f"{text}\n".encode(), draft.notes)
    before, after = editor.values(draft), editor.values(retyped)
    for name, value in fields.items():
        if name not in after:
            raise Refusal.of("scenario.not_in_text", field=_field_name(draft, name), before=before[name])
        if after[name] not in (before[name], value):
            raise Refusal.of("scenario.form_and_text", field=_field_name(draft, name), form=value, text=after[name])
    return retyped


def with_changes(draft: Draft, changes: dict[str, str]) -> Draft:
    """The text is read first, and the form's changes are made to that."""
    fields = {name: value for name, value in changes.items() if name != "text"}
    if "text" in changes:
        draft = _with_text(draft, changes["text"], fields)
    try:
        return editor.edited(draft, fields)
    except Refusal as refusal:  # Its lines are those of a text that the GM has not seen.
        changed = Message("scenario.changed_in_form", fields=[_field_name(draft, name) for name in fields])
        raise Refusal(*map(unlocated, refusal.messages), changed) from None

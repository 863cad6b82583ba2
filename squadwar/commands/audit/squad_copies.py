"""What a squad kept, its seals and the orders that it sent, held against the war."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from squadwar.commands.night.second_orders import as_cut
from squadwar.documents.document import open_document
from squadwar.il2.text import CODE_PAGES, read_text
from squadwar.model.base import RELEASE
from squadwar.model.names import fold
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.model.seals import SEAL_LENGTH, SECOND, Seal
from squadwar.model.view import SideView
from squadwar.rules.orders.order_names import with_ids
from squadwar.store.filed import filed
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.own_files import FIXED
from squadwar.store.seal_checks import Chain
from squadwar.store.second_plans import second_plan
from squadwar.words import Message

_SEAL = re.compile(rf"(?<![0-9a-f])[0-9a-f]{{{SEAL_LENGTH}}}(?![0-9a-f])")
_Filing = tuple[int, str, Seal]
"""The frame that a file of orders is for, its name, and the seal that took it in."""


def _seals_in(typed: str) -> list[str]:
    """A seal, a line that holds one, or the name of a file of such lines."""
    is_file = len(typed) < 250 and "\0" not in typed and Path(typed).is_file()
    text = (read_text(Path(typed)) if is_file else typed).lower()
    if found := _SEAL.findall(text) or _SEAL.findall("".join(text.split())):
        return found
    raise Refusal.of("verify.no_seal_given", typed=typed[:80], length=SEAL_LENGTH)


def _cut_plans(chain: Chain, kept: list[Seal]) -> Iterator[_Filing]:
    """F11: resolving files a second plan as the next frame's orders. That counts for a plan whose own seal was kept.

    Both squads keep the seal of the resolving, and neither has the seal of the other's amendment.
    """
    for frame, name in ((seal.frame, name) for seal in kept for name in seal.filed if name.startswith(SECOND)):
        file = name.removeprefix(SECOND)
        closing = [seal for seal in chain.seals if seal.frame == frame and seal.step in ("resolved", "undone")][-1:]
        yield from ((frame + 1, file, seal) for seal in closing if _orders_name(frame + 1, file) in seal.files)


def _orders_name(frame: int, file: str) -> str:
    return f"frames/{frame:03}/orders/{file}"


def _require_same_orders(campaign: CampaignFolder, chain: Chain, kept: list[Seal]) -> None:
    """Of the kept seals that took in a side's orders for a frame, the last must hold the ones that stand."""
    filings = [*((seal.frame, file, seal) for seal in kept for file in seal.filed), *_cut_plans(chain, kept)]
    last_filing = {(frame, file): seal for frame, file, seal in sorted(filings, key=lambda filing: filing[2].number)}
    for (frame, file), seal in last_filing.items():
        name = _orders_name(frame, file)
        later = [other for other in chain.seals[seal.number :] if other in kept]
        undone = any(other.step == "undone" and other.frame < frame for other in later)
        side = re.split(r"-team|\.", file)[0]
        sent_again = any(o.frame == frame and any(f.startswith(side) for f in o.filed) for o in later)
        regrouped = sent_again and name not in chain.files  # teams' orders became the side's, or the reverse
        if chain.files.get(name) != seal.files.get(name) and not undone and not regrouped:
            raise Refusal.of("verify.orders_not_as_sealed", path=campaign.root / name, seal=seal.seal)


def check_seals(campaign: CampaignFolder, chain: Chain, typed: Sequence[str]) -> list[Seal]:
    """Return the steps that the seals stand for, in the order of the war."""
    wanted = {seal for one in typed for seal in _seals_in(one)}
    kept = [seal for seal in chain.seals if seal.seal in wanted]
    if unknown := sorted(wanted - {seal.seal for seal in kept}):
        raise Refusal(
            *(Message("verify.unknown_seal", seal=seal) for seal in unknown),
            Message("verify.sealed_step_changed"),
        )
    for edit in chain.edits if kept else ():
        if edit.name in FIXED and edit.after >= kept[0].number:
            raise Refusal.of("verify.edited_after_kept_seal", path=campaign.root / edit.name, seal=kept[0].seal)
    _require_same_orders(campaign, chain, kept)
    return kept


def _is_among(view: SideView, sent: Orders, on_file: list[Orders]) -> bool:
    others = [orders for orders in on_file if orders.team and fold(orders.team) != fold(sent.team or "")]
    return with_ids(view, sent, others)[0] in on_file


def _is_the_second_plan(campaign: CampaignFolder, sent: Orders, on_file: list[Orders]) -> bool:
    """F11. Once it has been cut, that must be what is on file. Another release may have cut it in another way."""
    first = FrameFolder(campaign, sent.frame - 1)
    if not first.number or not _is_among(first.view(sent.side), sent, second_plan(first, sent.side)):
        return False
    if not first.journal_file.exists() or first.journal.release != RELEASE:
        return True
    cut = as_cut(FrameFolder(campaign, sent.frame), sent.side)
    return cut is not None and all(
        part in on_file for part in cut.parts if fold(part.team or "") == fold(sent.team or "")
    )


def _is_on_file(frame: FrameFolder, sent: Orders) -> bool:
    on_file = [document.record for document in filed(frame, sent.side)] if frame.state_file.exists() else []
    is_as_sent = bool(on_file) and _is_among(frame.view(sent.side), sent, on_file)
    return is_as_sent or _is_the_second_plan(frame.campaign, sent, on_file)


def check_sent(campaign: CampaignFolder, path: Path) -> Orders:
    """Refuses unless the orders in a squad's own file are the ones that its frame was played with.

    A file that does not name its code page may have been filed in any.
    """
    sent = open_document(path, Orders, typed=True).record
    current = campaign.current()
    if sent.frame > current.number + bool(second_plan(current, sent.side)):
        raise Refusal.of("verify.orders_of_later_frame", path=path, frame=sent.frame)
    frame = FrameFolder(campaign, sent.frame)
    readings = (open_document(path, Orders, typed=True, encoding=page).record for page in (None, *CODE_PAGES))
    if found := next((orders for orders in readings if _is_on_file(frame, orders)), None):
        return found
    raise Refusal.of("verify.orders_not_on_file", path=path, side=sent.side, folder=frame.path / "orders")

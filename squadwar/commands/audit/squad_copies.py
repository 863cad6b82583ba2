"""What a squad kept, its seals and the orders that it sent, held against the war."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from squadwar.documents.document import open_document
from squadwar.il2.text import CODE_PAGES, read_text
from squadwar.model.names import fold
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.model.seals import SEAL_LENGTH, Seal
from squadwar.rules.orders.order_names import with_ids
from squadwar.store.filed import filed
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.own_files import FIXED
from squadwar.store.seal_checks import Chain
from squadwar.words import Message

_SEAL = re.compile(rf"(?<![0-9a-f])[0-9a-f]{{{SEAL_LENGTH}}}(?![0-9a-f])")


def _seals_in(typed: str) -> list[str]:
    """A seal, a line that holds one, or the name of a file of such lines."""
    is_file = len(typed) < 250 and "\0" not in typed and Path(typed).is_file()
    text = (read_text(Path(typed)) if is_file else typed).lower()
    if found := _SEAL.findall(text) or _SEAL.findall("".join(text.split())):
        return found
    raise Refusal.of("verify.no_seal_given", typed=typed[:80], length=SEAL_LENGTH)


def _require_same_orders(campaign: CampaignFolder, chain: Chain, kept: list[Seal]) -> None:
    """Of the kept seals that took in a side's orders for a frame, the last must hold the ones that stand."""
    last_filing = {(seal.frame, name): seal for seal in kept for name in seal.filed}
    for (frame, file), seal in last_filing.items():
        name = f"frames/{frame:03}/orders/{file}"
        later = [other for other in chain.seals[seal.number :] if other in kept]
        undone = any(other.step == "undone" and other.frame < frame for other in later)
        side = re.split(r"[-.]", file)[0]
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


def _is_on_file(frame: FrameFolder, sent: Orders) -> bool:
    on_file = [document.record for document in filed(frame, sent.side)]
    others = [orders for orders in on_file if orders.team and fold(orders.team) != fold(sent.team or "")]
    return with_ids(frame.view(sent.side), sent, others)[0] in on_file


def check_sent(campaign: CampaignFolder, path: Path) -> Orders:
    """Refuses unless the orders in a squad's own file are the ones that its frame was played with.

    A file that does not name its code page may have been filed in any.
    """
    sent = open_document(path, Orders, typed=True).record
    if sent.frame > campaign.current().number:
        raise Refusal.of("verify.orders_of_later_frame", path=path, frame=sent.frame)
    frame = FrameFolder(campaign, sent.frame)
    readings = (open_document(path, Orders, typed=True, encoding=page).record for page in (None, *CODE_PAGES))
    if found := next((orders for orders in readings if _is_on_file(frame, orders)), None):
        return found
    raise Refusal.of("verify.orders_not_on_file", path=path, side=sent.side, folder=frame.path / "orders")

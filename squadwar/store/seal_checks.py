"""What the seals show: that they form one chain, and that files changed only by the steps that write them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from squadwar.model.problems import Refusal
from squadwar.model.seals import SECOND, Seal, Step, sealed
from squadwar.store import own_files
from squadwar.store.folder import CampaignFolder
from squadwar.store.seals import all_seals, digests_of, frames_sealed, last_seal, seal_file

_WRITES: dict[Step, tuple[str, ...]] = {
    "surveyed": ("map.yaml", "campaign.yaml", "state.yaml", "orders/", "rulings.yaml"),
    "filed": ("orders/",),
    "planned": (f"orders/{SECOND}",),
    "built": ("mission/", "rulings.yaml"),
    "resumed": ("mission/",),
    "imported": ("logs/", "rulings.yaml"),
    "discarded": ("logs/",),
    "ruled": ("rulings.yaml",),
    "withdrawn": ("rulings.yaml",),
    "resolved": ("journal.yaml", "rulings.yaml", "roster.yaml"),
    "undone": ("journal.yaml", "undos.yaml", "roster.yaml"),
    "restored": (own_files.RESTORES,),
}
"""How the names of the files that a step may change begin, within its frame or the campaign."""


class HandEdit(NamedTuple):
    """A file that changed, by no step, after the seal with this number."""

    name: str
    after: int
    missing: bool


def _own_work(seal: Seal, name: str, is_new: bool) -> bool:
    frame = own_files.frame_of(name)
    if frame not in (None, seal.frame):
        return True  # the next frame, which resolving opens and an undo sets aside
    within = name.split("/", 2)[-1] if frame else name
    staff_filed = is_new and within.startswith("orders/") and seal.step in ("built", "resolved")
    return staff_filed or within.startswith(_WRITES.get(seal.step, ()))


def _changed(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """results.yaml is the GM's to edit, and the replay holds it to the log and the rulings."""
    names = sorted({*before, *after})
    return [name for name in names if before.get(name) != after.get(name) and not name.endswith("/results.yaml")]


def _listed_by(seal: Seal, files: Mapping[str, str]) -> dict[str, str]:
    frames = (None, *frames_sealed(seal.step, seal.frame))
    return {name: digest for name, digest in files.items() if own_files.frame_of(name) in frames}


def edits_before(seal: Seal, earlier: Mapping[str, str]) -> Iterator[HandEdit]:
    """`earlier` are the files as the seals before this one left them."""
    for name in _changed(_listed_by(seal, earlier), seal.files):
        if not _own_work(seal, name, is_new=name not in earlier):
            yield HandEdit(name, seal.number - 1, missing=name not in seal.files)


class Chain(NamedTuple):
    """`files` are as the seals say that they should be now."""

    seals: list[Seal]
    files: dict[str, str]
    edits: list[HandEdit]

    def last(self, step: Step, frame: int) -> Seal | None:
        return next((seal for seal in reversed(self.seals) if (seal.step, seal.frame) == (step, frame)), None)


def _check_link(campaign: CampaignFolder, seal: Seal, earlier: list[Seal]) -> None:
    path = seal_file(campaign.root, len(earlier) + 1)
    starts = seal.step in ("begun", "upgraded")
    if seal.number != len(earlier) + 1 or starts == bool(earlier):
        raise Refusal.of("verify.seal_missing", path=path)
    if seal.seal != sealed(seal, earlier[-1].seal if earlier else "", campaign.campaign.seed):
        raise Refusal.of("verify.seal_broken", path=path)
    before = next((other for other in reversed(earlier) if other.step == seal.step), None) if seal.version else None
    if before and (before.version or 0) > (seal.version or 0):
        raise Refusal.of("verify.release_goes_back", path=path, frame=before.frame)


def read_chain(campaign: CampaignFolder) -> Chain:
    """Refuses a chain that is broken. A war from before seals has an empty one."""
    chain = Chain([], {}, [])
    if not last_seal(campaign):
        return chain
    for seal in all_seals(campaign):
        _check_link(campaign, seal, chain.seals)
        if chain.seals:
            chain.edits.extend(edits_before(seal, chain.files))
        for name in _listed_by(seal, chain.files):
            del chain.files[name]
        chain.files.update(seal.files)
        chain.seals.append(seal)
    now = digests_of(own_files.counting_files(campaign.root, own_files.frame_numbers(campaign.root)))
    chain.edits.extend(HandEdit(name, len(chain.seals), name not in now) for name in _changed(chain.files, now))
    return chain

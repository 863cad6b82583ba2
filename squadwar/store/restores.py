"""The times that a war was restored. The file is under the seals, so none can be kept quiet."""

from __future__ import annotations

from squadwar.documents.document import read
from squadwar.model.restores import Restore, Restores
from squadwar.store.folder import CampaignFolder
from squadwar.store.own_files import RESTORES


def restores(campaign: CampaignFolder) -> list[Restore]:
    """The earliest first. Everyone may see them, but not the digests in `accepted`: those could give orders away."""
    path = campaign.root / RESTORES
    return read(path, Restores).restores if path.exists() else []

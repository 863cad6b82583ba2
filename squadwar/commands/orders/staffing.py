"""`orders suggest` and `orders default`: orders that no player wrote."""

from __future__ import annotations

import msgspec

from squadwar.briefing.phrases import one_line
from squadwar.commands.orders.filing import Filed, add_orders
from squadwar.documents import yaml_writer
from squadwar.documents.document import Document, to_yaml
from squadwar.model.base import Side
from squadwar.model.orders import LISTS, Orders, merged
from squadwar.model.problems import Refusal
from squadwar.model.view import SideView
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.staff.plan import Planned
from squadwar.staff.planning import default_orders, plan_frame
from squadwar.staff.seats import for_a_server
from squadwar.staff.second_plans import leaves_no_plane_to_patrol, with_room_for_a_patrol
from squadwar.store.filed import sound_parts, still_to_file
from squadwar.store.folder import CampaignFolder
from squadwar.store.room import RoomFolder
from squadwar.store.second_plans import expected
from squadwar.words import Message


def commented(planned: Planned) -> str:
    """An orders file with each order on a line, and its reason above it."""
    lines = [f"side: {planned.orders.side}", f"frame: {planned.orders.frame}"]
    for name in LISTS:
        if orders := getattr(planned.orders, name):
            lines.append(f"{name}:")
        for order, reason in zip(orders, planned.reasons[name], strict=True):
            lines += [f"  # {one_line(reason)}", f"  - {yaml_writer.one_line(msgspec.to_builtins(order))}"]
    return "\n".join(lines) + "\n"


def view_to_plan(campaign: CampaignFolder, side: Side, second: bool) -> SideView:
    """What the side has in the open frame, or can expect in the night's `second` (F11)."""
    frame = campaign.open_frame()
    if second and not is_first_of_two(frame.position):
        raise Refusal.of("night.no_second_frame", frame=frame.number)
    return expected(frame, side) if second else frame.view(side)


def file_default(campaign: CampaignFolder, side: Side, pilots: int | None = None) -> Filed:
    """Where only some of a side's teams have filed, their orders stand, and a patrol is added if they fly none.

    A file that a ruling has broken is replaced.
    """
    frame = campaign.open_frame()
    if not still_to_file(frame, side):
        raise Refusal.of("war.has_orders", side=side)
    view, orders = frame.view(side), merged([Orders(side, frame.number), *sound_parts(frame, side)])
    if must_give_way := leaves_no_plane_to_patrol(view, orders):
        (orders,) = with_room_for_a_patrol(view, [orders]).parts
    orders = default_orders(view, orders, pilots)
    document = Document("the default orders", to_yaml(orders).decode(), Orders)
    document.warnings += [Message("war.gave_way_to_patrol", side=side.title())] if must_give_way else []
    return add_orders(campaign, [document])


def file_staff_plan(campaign: CampaignFolder, side: Side, pilots: int | None = None) -> Filed:
    """The staff's whole plan, for a side that has no orders which stand. Otherwise as `file_default`."""
    frame = campaign.open_frame()
    if sound_parts(frame, side):
        return file_default(campaign, side, pilots)
    orders = plan_frame(frame.view(side), pilots=pilots).orders
    if RoomFolder(campaign.root).arrangements().dogfight:
        for_a_server(frame.view(side), orders, pilots)
    return add_orders(campaign, [Document("the staff's orders", to_yaml(orders).decode(), Orders)])

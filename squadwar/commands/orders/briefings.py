"""`brief`: what each side is sent."""

from __future__ import annotations

from pathlib import Path

from squadwar.briefing.kneeboards import kneeboards_name
from squadwar.briefing.pages import SideBriefing
from squadwar.commands.orders.seats import crews_of
from squadwar.commands.step_result import StepResult
from squadwar.editor.plan import plan_mission, plan_name
from squadwar.model.base import SIDES, Side
from squadwar.model.manifest import Manifest
from squadwar.model.orders import BothOrders, Orders
from squadwar.model.scenario import Undo
from squadwar.model.state import State
from squadwar.rules.frames.fog import side_view
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.store.builds import valid_build
from squadwar.store.filed import sound_parts
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.second_plans import expected
from squadwar.store.transaction import Transaction


def add_briefings(
    change: Transaction, frame: FrameFolder, state: State, undos: list[Undo], built: tuple[Manifest, BothOrders] | None
) -> dict[Side, SideBriefing]:
    """With a build, each briefing has the side's flight cards. Without one, the kneeboards of a void build go.

    The files have the seats that were taken in the war room. What is returned has only those of the orders.
    """
    boards = [frame.path / "briefings" / kneeboards_name(side) for side in SIDES]
    if not built and (void := [path for path in boards if path.exists() and not change.moves_aside(path)]):
        change.move_aside(void, frame.aside)
    briefings, dogfight = {}, bool(built and built[0].dogfight)
    world = frame.campaign.world_of(built[0] if built else None)
    for side in SIDES:
        view = side_view(world, state, side)
        briefings[side] = SideBriefing(view, built[1][side] if built else None, undos, dogfight)
        crews = crews_of(frame, built[1][side], built[0]) if built else {}
        for name, text in briefings[side].seated(crews).files().items():
            change.write(frame.path / "briefings" / name, text)
        if not view.winner:
            change.write(frame.path / "briefings" / plan_name(side), plan_mission(view).to_bytes())
    return briefings


def add_second_page(change: Transaction, frame: FrameFolder, side: Side, first_orders: list[Orders]) -> Path:
    """F11: the page on which the side's commander plans the night's second frame, and its plan for the editor."""
    from squadwar.briefing.second_plan import second_page_name, second_plan_page

    path, view = frame.path / "briefings" / second_page_name(side), expected(frame, side, first_orders)
    change.write(path, second_plan_page(view, bool(first_orders)))
    change.write(path.with_suffix(".mis"), plan_mission(view).to_bytes())
    return path


class Briefed(StepResult):
    """`position` is the frame that the briefings tell of. Once it is `built`, they hold flight cards."""

    position: State
    built: bool


def brief(campaign: CampaignFolder) -> Briefed:
    frame, change = campaign.current(), campaign.transaction()
    built = valid_build(frame)
    add_briefings(change, frame, frame.position, campaign.undos(), built)
    for side in SIDES if is_first_of_two(frame.position) else ():
        add_second_page(change, frame, side, sound_parts(frame, side))
    return Briefed(frame.position, bool(built), wrote=change.commit())

"""`orders`: checking and filing what the sides sent, and reading it back."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from squadwar.commands.night.seats import keep_seats
from squadwar.commands.orders.briefings import add_second_page
from squadwar.commands.orders.seats import pin_seats
from squadwar.commands.orders.sent import DrawnOrders, Sent, open_sent
from squadwar.commands.pilots.reading import whole_roster
from squadwar.commands.progress import Progress, progress
from squadwar.commands.step_result import StepResult, commit_step
from squadwar.documents.document import to_yaml
from squadwar.model.base import SIDES, Side
from squadwar.model.orders import Orders
from squadwar.model.problems import Problem, Refusal
from squadwar.model.view import SideView
from squadwar.rules.night.pairing import is_first_of_two
from squadwar.rules.orders.review import review_orders
from squadwar.store.builds import require_no_log
from squadwar.store.filed import filed, sound_parts
from squadwar.store.folder import CampaignFolder, FrameFolder
from squadwar.store.second_plans import expected, is_planned_ahead, second_plan
from squadwar.store.transaction import Transaction
from squadwar.words import Message

Source = Path | Sent


class Checked(StepResult):
    """The orders, with ids for names. `understood` tells how each plan from the game's editor was read.

    `second_plans` are for the night's next frame (F11).
    """

    orders: list[Orders] = []
    understood: list[str] = []
    second_plans: list[Orders] = []


class Filed(Checked, kw_only=True):
    """`split` are the sides whose whole orders gave way to a team's.

    A side that has yet to make its second plan does so on one of `second_pages`.
    """

    progress: Progress = Progress("orders")
    voided_build: bool = False
    split: list[Side] = []
    second_pages: dict[Side, Path] = {}


def side_parts(frame: FrameFolder, side: Side) -> list[Orders]:
    """A side's orders on file."""
    return [document.record for document in filed(frame, side) if document.record.side == side]


def _clash(one: Orders, other: Orders) -> bool:
    """Whether filing one would replace the other."""
    of_two_teams = one.team and other.team and one.team != other.team
    return one.side == other.side and not of_two_teams


def _after_filing(on_file: list[Orders], new: list[Orders], side: Side) -> list[Orders]:
    kept = [part for part in on_file if not any(_clash(part, other) for other in new)]
    return [part for part in (*kept, *new) if part.side == side]


class _Checker:
    """Every problem of every file is told at once."""

    def __init__(self, frame: FrameFolder) -> None:
        self._frame = frame
        self.done = Checked()
        self.faults: list[str] = []

    def first_orders(self, side: Side) -> list[Orders]:
        return _after_filing(sound_parts(self._frame, side), self.done.orders, side)

    def _check(self, source: Sent, view: SideView, on_file: list[Orders], accepted: list[Orders]) -> list[str]:
        typed, drawn = source.record, source if isinstance(source, DrawnOrders) else None
        is_crewed = any(flight.pilots or flight.gunners for flight in typed.flights)
        parts = _after_filing(on_file, accepted, typed.side)
        orders, problems, cautions, _ = review_orders(
            view, typed, parts, whole_roster(self._frame) if is_crewed else None
        )
        if any(_clash(orders, other) and orders != other for other in accepted):
            problems.append(Problem.of(("side",), "orders.side_twice", side=typed.side))
        self.done.warnings += source.warnings
        if not problems:
            self.done.warnings += drawn.cautions(cautions) if drawn else source.messages(cautions)
            self.done.understood += drawn.understood if drawn else []
            accepted += [] if orders in accepted else [orders]
        return source.messages(problems)

    def check_orders(self, source: Sent) -> None:
        side, on_file = source.record.side, side_parts(self._frame, source.record.side) if source.record.team else []
        self.faults += self._check(source, self._frame.view(side), on_file, self.done.orders)

    def check_second_plan(self, source: Sent) -> None:
        frame, side = self._frame, source.record.side
        view = expected(frame, side, self.first_orders(side))
        on_file = teams_plans(frame, view) if source.record.team else []
        if faults := self._check(source, view, on_file, self.done.second_plans):
            self.faults += [*faults, Message("night.checked_ahead", frame=frame.number)]


def teams_plans(frame: FrameFolder, view: SideView) -> list[Orders]:
    """The second plans beside which a team's is checked, as far as they still fit what the side can expect."""
    from squadwar.rules.night.cutting import cut_to_fit

    others = [part for part in second_plan(frame, view.side) if part.team]
    return cut_to_fit(view, others).parts if others else []


def _checked(frame: FrameFolder, sources: Sequence[Source], encoding: str | None, team: str | None) -> _Checker:
    """Second plans come last, since they count on the first orders."""
    checker, second_plans = _Checker(frame), []
    for source in sources:
        try:
            sent = open_sent(frame, source, encoding, team) if isinstance(source, Path) else source
        except Refusal as refusal:
            checker.faults += refusal.messages
            continue
        if is_planned_ahead(frame, sent.record.frame):
            second_plans.append(sent)
        else:
            checker.check_orders(sent)
    for sent in second_plans:
        checker.check_second_plan(sent)
    if checker.faults:
        raise Refusal(*checker.faults)
    return checker


def check_files(
    campaign: CampaignFolder, sources: Sequence[Source], encoding: str | None = None, team: str | None = None
) -> Checked:
    """Refuses what `add_orders` would refuse, and files nothing."""
    return _checked(campaign.open_frame(), sources, encoding, team).done


def _write(frame: FrameFolder, change: Transaction, orders: Orders, done: Filed) -> list[Path]:
    """Return the files that these orders replace."""
    second = orders.frame != frame.number
    path, whole = (frame.orders_file(orders.side, team, second=second) for team in (orders.team, None))
    if orders.team and whole.exists() and orders.side not in done.split:
        done.split.append(orders.side)
    change.write(path, to_yaml(orders))
    return [path, whole] if orders.team else frame.orders_files(orders.side, second=second)


def add_orders(
    campaign: CampaignFolder, sources: Sequence[Source], encoding: str | None = None, team: str | None = None
) -> Filed:
    """Orders that these replace are moved aside. `team` is for a plan from the editor, which cannot name one."""
    frame, change = campaign.open_frame(), campaign.transaction()
    require_no_log(frame, Message("war.orders_stand"))
    checker = _checked(frame, sources, encoding, team)
    checked = checker.done
    done = Filed(checked.orders, checked.understood, checked.second_plans, warnings=checked.warnings)
    sides = [side for side in SIDES if any(orders.side == side for orders in done.orders)]
    for side in sides:
        pin_seats(frame, side)
        if is_first_of_two(frame.position):
            page = add_second_page(change, frame, side, checker.first_orders(side))
            has_plan = frame.orders_files(side, second=True) or any(plan.side == side for plan in done.second_plans)
            done.second_pages |= {} if has_plan or frame.position.sides[side].staff else {side: page}
    replaced = [path for orders in (*done.orders, *done.second_plans) for path in _write(frame, change, orders, done)]
    change.move_aside(replaced, frame.aside)
    commit_step(done, campaign, change, "filed" if sides or not done.second_plans else "planned", frame.number)
    for side in sides:
        keep_seats(frame, side)
    done.progress = progress(frame)
    done.voided_build = bool(sides) and frame.manifest_file.exists() and done.progress.stage != "fly"
    return done

"""What the steps of resolving a frame hand to one another."""

from __future__ import annotations

import datetime as dt
from collections import Counter, defaultdict
from fractions import Fraction

from squadwar.model.base import Side
from squadwar.model.journal import Hit, PilotRecord
from squadwar.model.orders import BothOrders
from squadwar.model.results import Results, Story
from squadwar.model.roster import FrameRoster
from squadwar.model.rulings import Ruling
from squadwar.model.state import State
from squadwar.model.view import World
from squadwar.rules.air.crews import Flyer
from squadwar.rules.air.leaving import Leaver
from squadwar.rules.air.server_ai import manning
from squadwar.rules.air.verdicts import Verdicts
from squadwar.rules.frames.deployment import Column, Sortie, deploy
from squadwar.rules.frames.dice import Dice
from squadwar.rules.frames.working_state import WorkingState


class Frame(WorkingState):
    """`before` is the state as the frame opened. `stood` is what stood on the map once the orders were under way."""

    def __init__(
        self, world: World, state: State, orders: BothOrders, results: Results | None, rulings: list[Ruling], dice: Dice
    ) -> None:
        deployment = deploy(world, state, orders)
        super().__init__(world, deployment.state, dice)
        self.before = state
        self.stood = deployment.state
        self.orders = deployment.orders
        self.results = results
        self.logged: dict[str, Story] = {}
        """What the log said, before any loss was struck or added."""
        self.rulings = rulings
        self.next_date: dt.date | None = None
        """The next frame's date, if the GM has set it."""
        self.columns: list[Column] = deployment.columns
        self.sorties: list[Sortie] = deployment.sorties
        self.verdicts = Verdicts()
        """What the log loses, and what it spares."""
        self.roster: FrameRoster | None = None
        self.flyers: list[Flyer] = []
        self.leavers: dict[str, Leaver] = {}
        """The planes whose pilots left the game in the air."""
        self.past_the_limit: set[str] = set()
        """The planes of a dogfight whose sorties count for nothing."""
        self.scouted: dict[str, int] = {}
        """How many places beyond the front each human's plane reported."""
        self.hits: list[Hit] = []
        self.blows: defaultdict[Column | str, Fraction] = defaultdict(Fraction)
        """The strength in tanks that each column and each place lost in the mission."""
        self.wiped_out: list[Column] = []
        """The columns that lost all their tanks in it."""
        self.fell: dict[str, int] = {}
        """The second at which each bridge fell in this frame."""
        self.repairs: Counter[str] = Counter()
        self.wrecked: Counter[str] = Counter()
        """Infrastructure objects destroyed at each airfield."""
        self.scored: list[tuple[Side, str, str]] = []
        """For each enemy object that a plane destroyed: the plane's side, its type, and where."""
        self.dropped_supply: Counter[tuple[Side, str]] = Counter()
        self.dropped_sticks: Counter[tuple[Side, str]] = Counter()
        self.winners: dict[str, Side] = {}
        """Towns whose defence gave way, and to whom."""
        self.taken: dict[str, Side | None] = {}
        """Towns that changed hands, and who held them before."""

    @property
    def pilots(self) -> list[PilotRecord]:
        return [flyer.record for flyer in self.flyers]

    def sortie(self, side: Side | None, flight: int | None) -> Sortie | None:
        return next((sortie for sortie in self.sorties if (sortie.side, sortie.index) == (side, flight)), None)

    def flown_by_server(self, sortie: Sortie) -> bool:
        """A28: whether the mission was a dogfight, and the AI flew this flight in it."""
        if not (self.results and self.results.dogfight):
            return False
        return manning(self.world, self.settings, sortie.side, self.before.sides[sortie.side], sortie.flight) == "ai"

    def due(self, sortie: Sortie, place: str) -> int:
        """The second at which a flight was to be over a place, in the mission that was flown."""
        for due in self.results.due if self.results else ():
            if (due.side, due.flight, due.place) == (sortie.side, sortie.index, place):
                return due.seconds
        return sortie.plan.seconds_over(place)

    def column(self, side: Side | None, move: int | None) -> Column | None:
        return next((column for column in self.columns if (column.side, column.index) == (side, move)), None)

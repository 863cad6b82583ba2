"""The words for the steps of the week."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from squadwar.wording.outcome import Outcome, outcome_of
from squadwar.words import Message

if TYPE_CHECKING:
    from squadwar.commands.judging.resolving import Resolved
    from squadwar.commands.mission.building import Build
    from squadwar.commands.mission.hosting import GameSetup
    from squadwar.commands.orders.briefings import Briefed
    from squadwar.commands.orders.filing import Checked, Filed
    from squadwar.commands.progress import Progress
    from squadwar.commands.start.starting import Begun
    from squadwar.model.manifest import Manifest
    from squadwar.model.map import Map
    from squadwar.model.orders import Orders
    from squadwar.model.settings import Preset, Settings
    from squadwar.store.folder import FrameFolder

_ORDERS = {
    "flights": ("flight", "flights"),
    "moves": ("move", "moves"),
    "transfers": ("transfer", "transfers"),
    "reserves": ("call on the reserves", "calls on the reserves"),
    "demolitions": ("demolition", "demolitions"),
    "raids": ("raid", "raids"),
    "production": ("order to a factory", "orders to factories"),
}
_FLY = "fly the mission, then squadwar import LOG"
_TAKE_ORDERS = "squadwar orders add RED.yaml BLUE.yaml"


def next_step(progress: Progress) -> str:
    return {
        "brief": "squadwar brief",
        "orders": f"squadwar orders add, with the orders of {' and '.join(progress.waiting)}",
        "build": "squadwar build",
        "fly": _FLY,
        "resolve": "squadwar resolve",
        "over": "squadwar reveal",
    }[progress.stage]


def new_rules_hint(settings: Settings, presets: Sequence[Preset] = ()) -> list[str]:
    from squadwar.migrations.settings import new_rules

    if not (rules := new_rules(settings, presets)):
        return []
    return [Message("war.newer_rules_exist", count=len(rules))]


def old_build_hint(manifest: Manifest | None) -> list[str]:
    """For a frame whose mission is built and has no log yet."""
    from squadwar.migrations.catalogues import FIRST_MENDED_BUILDER

    if not manifest or manifest.builder >= FIRST_MENDED_BUILDER:
        return []
    return [Message("war.old_build", release=manifest.release)]


def night_hint(frame: FrameFolder) -> list[str]:
    from squadwar.rules.night.pairing import is_first_of_two

    if not is_first_of_two(frame.position):
        return []
    sides = [side.title() for side in frame.position.sides if frame.orders_files(side, second=True)]
    return [Message("night.follows", frame=frame.number + 1, sides=sides)]


def begun(done: Begun) -> Outcome:
    state = done.state
    return outcome_of(done, [f"{state.name} opens on {state.date}, with {state.attacker} attacking."], "squadwar brief")


def briefed(done: Briefed) -> Outcome:
    state = done.position
    if state.winner:
        return outcome_of(done, ["The war is over; these show how it ended."], "squadwar reveal")
    lines = [f"Frame {state.frame}, {state.date}. Send each side its own briefing and plan, and only those."]
    return outcome_of(done, lines, _FLY if done.built else _TAKE_ORDERS)


def _summary(orders: Orders) -> str:
    counts = []
    for name, (one, several) in _ORDERS.items():
        if number := len(getattr(orders, name)):
            counts.append(f"{number} {one if number == 1 else several}")
    team = f" ({orders.team})" if orders.team else ""
    return f"{orders.side}{team}: {', '.join(counts) or 'nothing ordered'}"


def checked(done: Checked) -> Outcome:
    lines = [f"Legal orders for {_summary(orders)}." for orders in done.orders]
    lines += [f"A legal second plan for {_summary(orders)}." for orders in done.second_plans]
    return outcome_of(done, [*done.understood, *lines], "squadwar orders add, with the same files")


def filed(done: Filed) -> Outcome:
    lines = [f"Filed for {_summary(orders)}." for orders in done.orders]
    lines += [f"Filed as the second plan, for frame {one.frame}, of {_summary(one)}." for one in done.second_plans]
    lines += [Message("night.second_page", side=side.title(), path=path) for side, path in done.second_pages.items()]
    outcome = outcome_of(done, [*done.understood, *lines], next_step(done.progress))
    outcome.warnings += [Message("war.orders_split", side=side) for side in done.split]
    if done.voided_build:
        outcome.warnings.append(Message("war.orders_void_build"))
    return outcome


def built(done: Build, then: str = f"send out the briefings, which now hold flight cards; {_FLY}") -> Outcome:
    outcome = outcome_of(done, done.host_sheet, then)
    if done.not_installed:
        mission, briefing = done.files
        outcome.warnings.append(
            Message(
                "war.not_installed",
                why=done.not_installed,
                mission=mission,
                briefing=briefing.name,
                folder=done.game_folder,
            )
        )
    return outcome


def resolved(map: Map, done: Resolved) -> Outcome:
    from squadwar.briefing.endings import NOT_PLAYED, deciding_score
    from squadwar.briefing.news import HEADLINES
    from squadwar.briefing.sentences import phrase
    from squadwar.rules.victory import result

    after = done.after
    lines = [f"Frame {done.journal.frame} is " + (f"closed. {NOT_PLAYED}" if done.journal.settlement else "resolved.")]
    lines += [f"  {phrase(map, entry)} [{entry.rule}]" for entry in done.journal.entries if entry.is_a(*HEADLINES)]
    if ending := result(map, after):
        lines += deciding_score(ending)
        return outcome_of(done, lines, "squadwar reveal, so that both squads can check the war")
    lines.append(f"Frame {after.frame} opens on {after.date}, with {after.attacker} attacking.")
    for side, count, path in done.second_orders:
        lines.append(Message("night.cut", side=side.title(), count=count, path=path))
    if done.follows_tonight:
        lines.append(Message("night.pause", minutes=after.settings.pause_minutes))
    if len(done.second_orders) == len(after.sides):
        return outcome_of(done, lines, "squadwar orders add, with any amended orders; then squadwar build")
    return outcome_of(done, lines, f"send each side its report and its briefing, then {_TAKE_ORDERS}")


def game_setup(game: GameSetup) -> Outcome:
    size = "not written yet" if game.log_bytes is None else f"{game.log_bytes:,} bytes"
    outcome = Outcome([f"Event logging is on: {game.log} ({size}).", f"Missions go to {game.missions}."])
    if not game.conf.keep:
        outcome.warnings.append(Message("war.log_is_wiped", path=game.conf.path))
    if game.conf.houses:
        outcome.lines.append("Buildings are logged too (eventlogHouse=1). That does no harm: they are not counted.")
    if game.conf.is_server:
        outcome.lines.append(f"{game.conf.path.name} belongs to a dedicated server, which cannot host a co-op.")
    outcome.next_step = f"squadwar build {'--dogfight ' * game.conf.is_server}--install GAME_DIR"
    return outcome

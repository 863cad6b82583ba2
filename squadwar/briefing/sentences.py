"""The sentence for each kind of journal entry. It is plain text, to be escaped by whoever shows it."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from squadwar.briefing import endings, pilot_words
from squadwar.briefing.fights import fight_words, odds_changed
from squadwar.briefing.phrases import CLOUDS, clock, counted, day, joined, listed, sentence
from squadwar.briefing.sky import sky_in_short
from squadwar.model.journal import Entry
from squadwar.model.map import Map
from squadwar.model.notes import Note, air, frame, ground, optional, pilots, reminders, sea, sites, summaries
from squadwar.model.orders import RESERVE
from squadwar.model.places import RARE_PLACES, kind_of
from squadwar.model.pools import SHIPS, is_plane, plural

_OFF_MAP = "the reserves"
_NONE_LEFT = "The books had no more there, so nothing is taken off."
N = TypeVar("N", bound=Note)


class Scene(NamedTuple):
    """The words for an entry's place and side."""

    map: Map
    place: str
    side: str
    id: str = ""

    @property
    def kind(self) -> str:
        return kind_of(self.id)

    def label(self, place: str) -> str:
        return self.map.label(place)

    def own(self, force: dict[str, int]) -> str:
        """`3 Red tanks and 9 supply`."""
        first, *rest = [counted(number, pool) for pool, number in force.items()] or ["a column"]
        return joined([first.replace(" ", f" {self.side} ", 1), *rest])

    def things(self, objects: dict[str, int]) -> str:
        """Only at an airfield is an installation called a vehicle."""
        names = {"infrastructure": "installations"} if self.kind in RARE_PLACES else {}
        return listed({names.get(kind, kind): number for kind, number in objects.items()})

    @property
    def with_its_sites(self) -> str:
        """T2, T4: what changes hands with a town, as the end of a sentence."""
        sites = [site.name for site in self.map.sites.values() if site.town == self.id]
        return f", with {joined(sites)}" if sites else ""

    def labels(self, places: list[str]) -> str:
        return ", ".join(map(self.label, places)) or "none"


SENTENCES: dict[type[Note], Callable[[Any, Scene], str]] = {}


def _say(kind: type[N], words: Callable[[N, Scene], str]) -> None:
    SENTENCES[kind] = words


def phrase(map: Map, entry: Entry) -> str:
    """One or two sentences, without the rule's id."""
    note = entry.note
    place = map.label(entry.place) if entry.place else _OFF_MAP
    text = SENTENCES[type(note)](note, Scene(map, place, (entry.side or "neutral").title(), entry.place or ""))
    if isinstance(note, frame.Ruled):
        return f"GM's ruling: {text}. Reason: {note.reason}"
    callsign = getattr(note, "pilot", None)
    return text if callsign and text.startswith(callsign) else sentence(text)


_DOUBTS: dict[air.Doubt, str] = {
    "no_killer": "the log names no killer",
    "friendly_fire": "it was friendly fire",
    "outside_orders": "the killer had no orders for it",
}
_TURNED_BACK: dict[ground.TurnBack, str] = {
    "not_taken": "the town was not taken",
    "goal_fell": "the town fell",
    "met_enemy": "the enemy was on the road",
    "bridge_down": "a bridge was down",
    "engine_lost": "the engine was lost",
}
HOW_LOST: dict[air.HowLost, str] = {
    "shot_down": "shot down",
    "crashed": "crashed",
    "destroyed": "destroyed",
    "bailed_out": "the pilot bailed out",
    "killed": "the pilot was killed",
    "captured": "the pilot was captured",
    "disconnected": "the pilot left the game in the air",
    "wrecked": "it was wrecked on the ground",
    "crippled": "it was crippled, and did not get home",
    "collided": "it collided with another plane",
    "landed_behind_lines": "it landed in enemy territory",
}


def _day(iso_date: str) -> str:
    try:
        return day(dt.date.fromisoformat(iso_date))
    except ValueError:
        return iso_date


def _headquarters(note: reminders.RuleHeadquarters, scene: Scene) -> str:
    target = f"Its priority target, worth {note.supply} supply, is {scene.labels(note.places)}."
    return f"Headquarters sends an event each frame. {target if note.places else 'It has no priority target now.'}"


def _spans(number: int) -> str:
    return counted(number, "spans")


def _roll(least: int) -> str:
    return "a 6" if least == 6 else f"a roll of {least} or more"


def _short_of_supply(note: frame.ShortOfSupply, scene: Scene) -> str:
    short = note.tanks - note.supplied
    tanks = f"{short} of the {note.tanks}" if note.supplied else "the one" if short == 1 else f"all {short}"
    noun = "tank" if note.tanks == 1 else "tanks"
    return f"{tanks} {scene.side} {noun} at {scene.place} began the frame without supply."


def _drop(note: air.Drop, scene: Scene) -> str:
    dropped = counted(note.dropped, note.pool) if note.dropped else "nothing"
    lost = f" They lost {counted(note.lost, note.pool)}." if note.lost else ""
    kept = f" They brought back {counted(note.kept, note.pool)}." if note.kept else ""
    where = "at" if scene.kind == "bridge" else "on"
    return f"{scene.side} transports dropped {dropped} {where} {scene.place}.{lost}{kept}"


def _plane_lost(note: air.PlaneLost, scene: Scene) -> str:
    """In a dogfight, pilots can lose more planes than an airfield has."""
    pilot, planes = f", flown by {note.pilot}" if note.pilot else "", listed(dict.fromkeys(note.force, 1))
    beyond = "" if any(note.force.values()) else f" {_NONE_LEFT}"
    return f"{scene.side} lost {planes} from {scene.place}{pilot}: {HOW_LOST[note.how]}.{beyond}"


def _ground_lost(force: dict[str, int], scene: Scene, where: str) -> str:
    if any(force.values()):
        return f"{scene.side} lost {listed(force)} {where}."
    return f"{scene.side}'s {joined([plural(pool) for pool in force])} took more hits {where}. {_NONE_LEFT}"


def _flight_charged(note: air.FlightCharged, scene: Scene) -> str:
    if not note.homes:
        return f"{scene.side} has no planes, so the added flight's losses cost nothing."
    homes = [
        f"{count} from {'the reserves' if home == RESERVE else scene.label(home)}" for home, count in note.homes.items()
    ]
    short = f" {scene.side} had no spare plane for {note.short} of them." if note.short else ""
    return f"{scene.side}'s added {note.plane} came from its pool: {joined(homes)}.{short}"


def _sent_for_repair(note: air.SentForRepair, scene: Scene) -> str:
    pilot = f", flown by {note.pilot}," if note.pilot else ""
    repair = "is done in reserve" if scene.place == scene.label(RESERVE) else "takes one frame"
    planes = f"{scene.own(note.force)} from {scene.place}{pilot}"
    return f"{planes} came down damaged at a friendly airfield. The repair {repair}."


def _destroyed(note: air.Destroyed, scene: Scene) -> str:
    if note.objects == {"bridge": 1}:
        return f"{scene.side} pilots brought down {scene.place}."
    return f"{scene.side} pilots destroyed {scene.things(note.objects)} at or near {scene.place}."


def _sighted(note: air.Sighted, scene: Scene) -> str:
    closed = ", and the airfield closed" if note.closed else ""
    down = f", with {_spans(note.spans)} down" if note.spans else ""
    found = listed(note.force) if note.force else "no enemy"
    return f"{scene.side} recon of {scene.place} found {found}{closed}{down}."


def _column_seen(note: air.ColumnSeen, scene: Scene) -> str:
    way = {"rail": "railway", "sea": "sea lane"}.get(note.way, "road")
    return (
        f"{scene.side} recon saw {listed(note.force)} on the {way} from {scene.place} to {scene.label(note.towards)}."
    )


def _road_scouted(note: air.RoadScouted, scene: Scene) -> str:
    found = "found the enemy on the move" if note.busy else "found no enemy column" if note.seen else "could not see it"
    return f"{scene.side} recon of the way between {scene.place} and {scene.label(note.towards)} {found}."


def _wiped_out(note: ground.WipedOut, scene: Scene) -> str:
    return f"The air attacks left {scene.side} no tank to {'assault' if note.attacking else 'defend'} {scene.place}."


def _heavy_flak_supplied(note: ground.HeavyFlakSupplied, scene: Scene) -> str:
    silent = f" {counted(note.silent, 'heavy_flak')} got none, and will not fire in this frame." if note.silent else ""
    if note.silent == note.guns:
        return f"{scene.side}'s heavy flak at {scene.place} got no supply, and will not fire in this frame."
    return f"{scene.side}'s heavy flak at {scene.place} used {note.supply} supply.{silent}"


def _flagged(note: air.Flagged, scene: Scene) -> str:
    killer = f" (by {note.by})" if note.by else ""
    what = f"{note.object} and {note.count - 1} more" if note.count > 1 else note.object
    verb = "are" if note.count > 1 else "is"
    return f"For the GM: {what} ({scene.place}) {verb} counted as lost, but {_DOUBTS[note.why]}{killer}."


def _mark_found_nothing(note: air.MarkFoundNothing, scene: Scene) -> str:
    why: dict[air.Unseen, str] = {
        "nothing_near": f"the nearest place, {scene.place}, was {note.km:g} km away",
        "own_ground": f"{scene.place} is your own",
        "plane_lost": "the plane did not come back",
        "pilot_left": "he left the game before he had landed",
        "not_recon": "in this war only a recon flight's marks count",
    }
    return f"{note.pilot}'s mark near {scene.place} found nothing: {why[note.why]}."


def _voided(note: air.Voided, scene: Scene) -> str:
    where = "" if scene.place == _OFF_MAP else f" at {scene.place}"
    kills = counted(note.count, "kills")
    return f"{scene.side}'s role in this frame forbids the attack{where}, so the result is void: {kills}."


def _standing_tanks_spared(note: air.StandingTanksSpared, scene: Scene) -> str:
    kills = counted(note.count, "kills")
    return f"Planes cannot harm tanks that stand, so {scene.side}'s result at {scene.place} is void: {kills}."


def _war_over(note: frame.WarOver, scene: Scene) -> str:
    result = "It is a draw" if note.winner == "draw" else f"{note.winner.title()} wins"
    why = endings.why_it_ended(note.winner, note.why)
    return " ".join([f"The war is over. {result}.", why, *endings.points_added(note.air_points)])


def _edited(note: frame.RuledEdit, scene: Scene) -> str:
    length = "" if note.seconds is None else f", and the mission's length set to {note.seconds} s"
    return f"the results were edited by hand{length}"


def _ruled_weather(note: frame.RuledWeather, scene: Scene) -> str:
    sky = sky_in_short(note.cloud, note.cloud_height, note.wind_from, note.wind_speed, note.hour)
    return f"the weather is now {sky}" + (". Orders had been filed by then" if note.after_orders else "")


def _enemy_seat(note: frame.EnemySeat, scene: Scene) -> str:
    side = scene.side
    return f"Pilot {note.pilot} is not of {side}, but chose a {side} seat in the lobby, and so could read its briefing."


def _new_owner(note: frame.RuledOwner, scene: Scene) -> str:
    return f"{scene.place} is now {note.owner.title()}'s" if note.owner else f"{scene.place} is now neutral"


def _turned_back(note: ground.TurnedBack, scene: Scene) -> str:
    outgunned = note.why == "met_enemy" and not note.force.keys().isdisjoint(SHIPS)
    why = "the enemy had more escorts" if outgunned else _TURNED_BACK[note.why]
    return f"{scene.own(note.force)} bound for {scene.label(note.to)} turned back towards {scene.place}: {why}."


def _sunk(note: sea.Sunk, scene: Scene) -> str:
    aboard = f" The cargo was lost too: {listed(note.cargo)}." if note.cargo else ""
    return _ground_lost(note.force, scene, f"at sea, between {scene.place} and {scene.label(note.to)}") + aboard


def _convoys_met(note: sea.ConvoysMet, scene: Scene) -> str:
    escorts = joined([f"{side.title()} had {counted(number, 'escorts')}" for side, number in note.escorts.items()])
    result = "both sailed on" if len(set(note.escorts.values())) == 1 else f"{scene.side} turned back"
    return f"Two convoys met on {scene.place}. {escorts}, so {result}."


def _wrecked(damage: int, total: int) -> str:
    return f"{damage or 'none'} of its {counted(total, 'installations')} wrecked"


def _site_seen(note: sites.SiteSeen, scene: Scene) -> str:
    ships = [] if note.ships is None else [listed(note.ships) if note.ships else "no ships"]
    found = joined([*ships, _wrecked(note.damage, note.of)])
    return f"{scene.side} recon of {scene.place} found {found}." + (" It is closed." if note.closed else "")


def _produced(note: sites.Produced, scene: Scene) -> str:
    share = (
        f" With its damage, it did {note.work} of its {note.output} points of work." if note.work < note.output else ""
    )
    if not note.force:
        return f"{scene.place} finished no {note.makes} in this frame.{share}"
    where = f"for the {scene.side} reserves" if is_plane(note.makes) else f"for {scene.side}"
    return f"{scene.place} made {listed(note.force)} {where}.{share}"


def _repaired(note: sites.DamageRepaired, scene: Scene) -> str:
    if not note.damage:
        return f"{scene.place} is fully repaired."
    return f"{scene.place} is under repair, and still has {_wrecked(note.damage, note.of)}."


def _out_of_action(note: sites.OutOfAction, scene: Scene) -> str:
    return f"{scene.place} is " + (
        "out of action, and scores for nobody." if note.out else "in action, and scores again."
    )


_say(sea.Sunk, _sunk)
_say(sea.ConvoysMet, _convoys_met)
_say(
    sea.ShipsCollided,
    lambda note, scene: (
        f"The game sank {scene.own({'ships': note.count})} from {scene.place} in a collision, which costs nothing."
    ),
)
_say(
    sea.ShipsEscaped,
    lambda note, scene: f"{scene.own(note.force)} escaped by sea from {scene.place} to {scene.label(note.to)}.",
)
_say(
    sea.ShipsScuttled,
    lambda note, scene: f"{scene.side} lost {listed(note.force)} off {scene.place}, with no port to escape to.",
)
_say(
    sea.LaneScouted,
    lambda note, scene: f"{scene.side} recon of {scene.place} found {'an' if note.busy else 'no'} enemy convoy.",
)
_say(sites.DamageStands, lambda note, scene: f"{scene.place} now has {_wrecked(note.damage, note.of)}.")
_say(sites.DamageRepaired, _repaired)
_say(
    sites.PortClosed, lambda note, scene: f"{scene.place} is closed to transports for {counted(note.frames, 'frames')}."
)
_say(sites.PortReopens, lambda note, scene: f"{scene.place} is repaired, and open again.")
_say(sites.Produced, _produced)
_say(sites.Retooled, lambda note, scene: f"{scene.place} now makes {note.makes}.")
_say(sites.OutOfAction, _out_of_action)
_say(sites.SiteSeen, _site_seen)

_say(frame.WarOver, _war_over)
_say(frame.Honours, lambda note, scene: endings.honours({"red": note.red, "blue": note.blue}))
_say(frame.ReasonForEnding, lambda note, scene: f"The GM's note on the ending: {note.reason}")
_say(frame.RuledEdit, _edited)
_say(frame.RuledOwner, _new_owner)
_say(frame.RuledWeather, _ruled_weather)
_say(frame.EnemySeat, _enemy_seat)
_say(air.PlaneLost, _plane_lost)
_say(air.Destroyed, _destroyed)
_say(air.Sighted, _sighted)
_say(ground.Meeting, lambda note, scene: f"Tanks met on a road from {scene.place}: {fight_words(note, scene.side)}")
_say(ground.Assault, lambda note, scene: f"Assault on {scene.place}: {fight_words(note, scene.side)}")

_say(ground.OddsChanged, lambda note, scene: odds_changed(note, scene.place))
_say(ground.WipedOut, _wiped_out)
_say(ground.HeavyFlakSupplied, _heavy_flak_supplied)
_say(air.ColumnSeen, _column_seen)
_say(air.RoadScouted, _road_scouted)
_say(air.StrikesTimed, lambda note, scene: f"{scene.side}'s strikes are timed from minute {note.minute}.")
_say(
    frame.WeatherRolled,
    lambda note, scene: f"Weather: {CLOUDS[note.cloud]}. The mission starts at {clock(note.hour)}.",
)
_say(frame.Reinforced, lambda note, scene: f"{scene.side} reserves were reinforced by {listed(note.force)}.")
_say(frame.Entered, lambda note, scene: f"{scene.own(note.force)} entered at {scene.place}.")
_say(frame.EntryLost, lambda note, scene: f"{scene.place} fell, so {scene.own(note.force)} stayed off map.")
_say(frame.Consumed, lambda note, scene: f"{scene.side} tanks at {scene.place} used {note.supply} supply.")
_say(frame.ShortOfSupply, _short_of_supply)
_say(frame.RuledCount, lambda note, scene: f"{scene.side} {plural(note.pool)} at {scene.place} set to {note.count}")
_say(frame.RuledSetting, lambda note, scene: f"{note.key} is now {note.value}")
_say(frame.RuledSpans, lambda note, scene: f"{scene.place} has {_spans(note.spans)} down")
_say(frame.RuledDate, lambda note, scene: f"the date moves on to {_day(note.date)}")
_say(frame.RuledStrike, lambda note, scene: f"the loss of {note.object} is struck")
_say(frame.RuledLoss, lambda note, scene: f"{note.object} is lost")
_say(frame.RuledSighting, lambda note, scene: f"{scene.side} sighted {scene.place}")
_say(frame.RuledKill, lambda note, scene: f"the {scene.side} kill of {note.object} is struck")
_say(
    frame.RuledMission,
    lambda note, scene: f"The GM changed the mission after it was built. Objects affected: {note.count}.",
)

_say(air.FlightAdded, lambda note, scene: f"The GM added {counted(note.count, 'planes')} to {scene.side}'s flights.")
_say(air.FlightCharged, _flight_charged)
_say(air.Flagged, _flagged)
_say(air.MarkFoundNothing, _mark_found_nothing)
_say(air.Voided, _voided)
_say(air.StandingTanksSpared, _standing_tanks_spared)
_say(
    air.GroundFire,
    lambda note, scene: (
        f"{scene.own({note.kind: note.count})} from {scene.place} fell to ground units, which costs nothing."
    ),
)
_say(
    air.LostMoving,
    lambda note, scene: _ground_lost(note.force, scene, f"on the way from {scene.place} to {scene.label(note.to)}"),
)
_say(air.LostStanding, lambda note, scene: _ground_lost(note.force, scene, f"at {scene.place}"))
_say(air.SentForRepair, _sent_for_repair)
_say(
    air.AccidentForgiven,
    lambda note, scene: f"The AI had an accident with {scene.own(note.force)} from {scene.place}. It costs nothing.",
)
_say(air.EngineLost, lambda note, scene: f"A {scene.side} train from {scene.place} lost its engine.")
_say(air.Damaged, lambda note, scene: f"{scene.side} lost {scene.things({note.kind: note.count})} at {scene.place}.")
_say(air.AirfieldClosed, lambda note, scene: f"{scene.place} is closed for {counted(note.frames, 'frames')}.")
_say(air.AirfieldReopens, lambda note, scene: f"{scene.place} is open again.")
_say(
    air.Rebased,
    lambda note, scene: (
        f"{scene.own(note.force)} left {scene.place} for {scene.label(note.to)}, and cannot fly for a frame."
    ),
)
_say(
    air.RebasedOffMap,
    lambda note, scene: f"{scene.own(note.force)} left {scene.place} for the reserves, with no open airfield to go to.",
)
_say(air.Drop, _drop)
_say(
    air.DropLost,
    lambda note, scene: f"{scene.side} lost {listed(note.force)} dropped on {scene.place}, which it does not hold.",
)
_say(
    air.DropUnclaimed,
    lambda note, scene: f"{scene.side} lost {listed(note.force)} dropped at {scene.place}, where it has no force.",
)
_say(
    air.ParatroopsFought,
    lambda note, scene: f"{scene.side}'s tanks at {scene.place} had the help of {counted(note.sticks, 'paratroops')}.",
)
_say(
    air.SawNothing,
    lambda note, scene: (
        f"{scene.side} recon could make out nothing at {scene.place} (each plane had a {note.chance}% chance)."
    ),
)

_say(ground.BridgeFell, lambda note, scene: f"{scene.place} fell, with {_spans(note.spans)} down.")
_say(ground.RepairPaid, lambda note, scene: f"{scene.side} spent {note.supply} supply on repairing {scene.place}.")
_say(ground.BridgeMended, lambda note, scene: f"{scene.place} is under repair, with {_spans(note.spans)} still down.")
_say(ground.BridgeOpen, lambda note, scene: f"{scene.place} is repaired and open.")
_say(
    ground.Blocked,
    lambda note, scene: (
        f"A {scene.side} column from {scene.label(note.origin)}, due over {scene.place} at minute "
        f"{note.due // 60}, found it down."
    ),
)
_say(ground.Waits, lambda note, scene: f"{scene.own(note.force)} stopped at {scene.place}.")
_say(ground.TurnedBack, _turned_back)
_say(
    ground.CutOff,
    lambda note, scene: f"{scene.own(note.force)} could not return over {scene.place}, and stayed on the far bank.",
)
_say(
    ground.Arrived,
    lambda note, scene: f"{scene.own(note.force)} arrived at {scene.place} from {scene.label(note.origin)}.",
)
_say(
    ground.Retreated,
    lambda note, scene: f"{scene.own(note.force)} retreated from {scene.place} to {scene.label(note.to)}.",
)
_say(ground.NoWayOut, lambda note, scene: f"{scene.side} lost {listed(note.force)} at {scene.place}, with no way out.")
_say(ground.Captured, lambda note, scene: f"{scene.side} captured {scene.place}{scene.with_its_sites}.")
_say(ground.Booty, lambda note, scene: f"{scene.side} took {note.supply} supply at {scene.place}.")
_say(ground.DumpLost, lambda note, scene: f"{scene.side} lost its dump of {note.supply} supply at {scene.place}.")

_say(
    optional.Banked,
    lambda note, scene: f"{scene.side} banked {counted(note.points, 'points')}, for a total of {note.total}.",
)
_say(
    optional.ReservesHeld,
    lambda note, scene: f"Interdiction at {scene.place} held {scene.own(note.force)} off map.",
)
_say(
    optional.ReservesGotThrough,
    lambda note, scene: f"{scene.own(note.force)} got through the interdiction at {scene.place}.",
)
_say(optional.Demolished, lambda note, scene: f"{scene.side} demolished {scene.place}.")
_say(optional.DemolitionFailed, lambda note, scene: f"{scene.side} failed to demolish {scene.place}.")
_say(
    optional.Recovered,
    lambda note, scene: (
        f"{scene.side} lost {counted(note.destroyed, 'tanks')} at {scene.place}, and recovered {note.tanks or 'none'}."
    ),
)
_say(
    optional.FlankMarch,
    lambda note, scene: (
        f"{scene.own(note.force)} set out for {scene.place}, and will be {counted(note.frames, 'frames')} late."
    ),
)
_say(
    optional.Encircled,
    lambda note, scene: f"{scene.place} is cut off, and surrenders unless it is relieved in the next frame.",
)
_say(optional.Surrendered, lambda note, scene: f"{scene.place} was cut off and surrendered{scene.with_its_sites}.")
_say(optional.ZoneDestroyed, lambda note, scene: f"The fortified zone of {scene.place} is destroyed.")
_say(optional.RaidSucceeded, lambda note, scene: f"{scene.side} partisans got into {scene.place}.")
_say(optional.RaidFailed, lambda note, scene: f"{scene.side} partisans were driven off at {scene.place}.")
_say(optional.Raided, lambda note, scene: f"Partisans burnt {note.supply} {scene.side} supply at {scene.place}.")
_say(optional.Promoted, lambda note, scene: f"The {scene.side} {note.plane} unit is promoted to {note.level}.")
_say(
    optional.Thinned, lambda note, scene: f"Replacements bring the {scene.side} {note.plane} unit down to {note.level}."
)
_say(optional.Headquarters, lambda note, scene: f"{scene.side} headquarters rolled for its event.")
_say(
    optional.PriorityTarget,
    lambda note, scene: (
        f"Headquarters makes {scene.place} the {scene.side} priority: take or hit it for {note.supply} supply."
    ),
)
_say(
    optional.PriorityMet,
    lambda note, scene: (
        f"{scene.side} met its priority at {scene.place}, and has {note.supply} more supply in reserve."
    ),
)
_say(
    optional.ReinforcementsDelayed,
    lambda note, scene: f"{scene.side} must wait until {_day(note.date)} for {listed(note.force)}.",
)
_say(optional.ExtraSupply, lambda note, scene: f"Headquarters adds {note.supply} supply to the {scene.side} reserves.")

_say(
    reminders.RuleBlitzkrieg,
    lambda note, scene: f"Blitzkrieg: each objective banks a point a frame, and the first side to {note.target} wins.",
)
_say(
    reminders.RuleBlind,
    lambda note, scene: f"Blind: there was no opening intelligence, and nobody wins before frame {note.frame}.",
)
_say(
    reminders.RuleInterdictedReserves,
    lambda note, scene: f"Interdiction over an entry town holds its reserves off map on {_roll(note.roll)}.",
)
_say(
    reminders.RuleTotalVictory,
    lambda note, scene: f"Total victory: each objective banks a point a frame, up to frame {note.frame}.",
)
_say(
    reminders.RuleRiverRush,
    lambda note, scene: f"You may order the demolition of a bridge that you hold. It falls on {_roll(note.roll)}.",
)
_say(
    reminders.RuleMorale,
    lambda note, scene: (
        f"Morale: you have fielded {counted(note.fielded, 'tanks')} and lost {note.lost or 'none'}. "
        f"You are beaten once you have lost {note.percent}%."
    ),
)
_say(reminders.RuleRecovery, lambda note, scene: f"Each destroyed tank returns to your reserves on {_roll(note.roll)}.")
_say(
    reminders.RuleOutflanking,
    lambda note, scene: (
        f"Reserves may enter up to {counted(note.frames, 'frames')} late at your flank towns: "
        f"{scene.labels(note.places)}."
    ),
)
_say(
    reminders.RuleTeams,
    lambda note, scene: f"Team {note.team} gives its own orders, and flies from {scene.labels(note.places)}.",
)
_say(
    reminders.RulePockets,
    lambda note, scene: (
        f"Towns cut off from your entry towns surrender. Your capitals never do: {scene.labels(note.places)}."
    ),
)
_say(
    reminders.RulePocketsNow,
    lambda note, scene: f"Relieve these towns in this frame, or they surrender: {scene.labels(note.places)}.",
)
_say(
    reminders.RuleFortress,
    lambda note, scene: f"Fortresses add {note.percent}% to the defence: {scene.labels(note.places)}.",
)
_say(
    reminders.RuleZone,
    lambda note, scene: (
        f"Fortified zones add {note.percent}% to the defence until they are taken: {scene.labels(note.places)}."
    ),
)
_say(reminders.RuleRiverCrossings, lambda note, scene: f"Tanks that assault over a bridge count for {note.percent}%.")
_say(
    reminders.RulePartisans,
    lambda note, scene: (
        f"Partisans can make {counted(note.raids, 'raids')} a frame. On {_roll(note.roll)}, a raid burns "
        f"{note.percent}% of a dump. In reach: {scene.labels(note.places)}."
    ),
)
_say(
    reminders.RuleLandings,
    lambda note, scene: (
        f"Boats carry up to {counted(note.tanks, 'tanks')} a frame between the ports: {scene.labels(note.places)}."
    ),
)
_say(
    reminders.RuleInitiative,
    lambda note, scene: (
        f"An attacker that takes more towns attacks again, up to {counted(note.most, 'frames')} running. "
        f"This is number {note.running} for today's attacker."
    ),
)
_say(
    reminders.RuleCommandPoints,
    lambda note, scene: (
        f"You have {counted(note.points, 'points')} for orders, at one an order, and can save up to {note.most}."
    ),
)
_say(
    reminders.RuleExperience,
    lambda note, scene: (
        f"The {note.plane} unit is rated {note.level}, with {counted(note.points, 'points')} towards promotion and "
        f"{note.count} of {note.most} planes."
    ),
)
_say(reminders.RuleHeadquarters, _headquarters)

_say(summaries.ConsumedInAll, lambda note, scene: f"{scene.side} tanks used {note.supply} supply in all.")
_say(summaries.PlanesLost, lambda note, scene: f"{scene.side} lost {listed(note.force)}.")
_say(summaries.FoundEmpty, lambda note, scene: f"{scene.side} recon found no enemy at {scene.labels(note.places)}.")
_say(summaries.Received, lambda note, scene: f"{scene.place} received {listed(note.force)}.")
_say(frame.RuledTurnout, lambda note, scene: f"{scene.side} has {counted(note.pilots, 'pilots')} in this frame")
_say(frame.RuledCredit, lambda note, scene: f"the kill of {note.object} goes to {note.to}")
_say(
    air.FlewFromRear,
    lambda note, scene: (
        f"{scene.side} paid {note.supply} supply to fly {counted(note.planes, 'planes')} from the rear base."
    ),
)
_say(
    air.Shaken,
    lambda note, scene: (
        f"The air attack shook {note.tanks} of {scene.side}'s tanks from {scene.place}, "
        "which counted half in that frame's fighting."
    ),
)

_say(pilots.PilotPromoted, lambda note, scene: pilot_words.promoted(note))
_say(pilots.Decorated, lambda note, scene: pilot_words.decorated(note))
_say(pilots.LifeEnded, lambda note, scene: pilot_words.life_ended(note))
_say(pilots.LivesPaidFor, lambda note, scene: pilot_words.lives_paid_for(note, scene.side))
_say(pilots.LeftInTrouble, lambda note, scene: pilot_words.left_in_trouble(note, scene.side))
_say(pilots.TurnoutChecked, lambda note, scene: pilot_words.turnout_checked(note, scene.side))
_say(pilots.PastTheLimit, lambda note, scene: pilot_words.past_the_limit(note, scene.side))
_say(pilots.HostSeatTaken, lambda note, scene: pilot_words.host_seat_taken(note, scene.side))
_say(pilots.TurnoutTaken, lambda note, scene: f"By its sign-ups, {scene.side} has {counted(note.pilots, 'pilots')}.")

"""Puts deliberate faults into a temporary copy of the rules, one at a time, and names the cases that catch each.

Run: python tools/mutate_rules.py [RULE ...]

A fault counts as caught only if a case of the rule that it breaks disagrees with the outcome. A crash does not count.
The exit status is 1 if a fault survives, or if the text that it replaces is no longer there exactly once.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Fault(NamedTuple):
    rule: str
    what: str
    module: str
    right: str
    wrong: str


def _skipped(rule: str, step: str) -> Fault:
    """The name alone would be found among the imports too."""
    skip = f"for step in (step for step in STEPS if step is not {step}):"
    return Fault(rule, f"the step {step} is skipped", "resolve", "for step in STEPS:", skip)


FAULTS = (
    Fault("F1", "four days, then three", "calendar", "state.frame - 1 + n", "state.frame + n"),
    Fault("F4", "cloud: <= made <", "weather", "value <= top", "value < top"),
    Fault("F6", "a tie goes to the last id", "control", "other), other)", "other), -ord(other[0]))"),
    Fault("F7", "the frame is left out of a roll", "dice", "|{frame}|", "|1|"),
    Fault("F11", "the smallest order gives way first", "cutting", "-one[1].amount", "one[1].amount"),
    Fault("F11", "the largest pool comes first", "cutting", "(pool[0].size,", "(-pool[0].size,"),
    Fault("F11", "a move to a lost town goes on", "cutting", "if town not in view.towns", "if False"),
    Fault("F11", "no drop is expected", "expectation", "24 * 3600", "0"),
    Fault("F10", "the side that concedes wins", "settlement", "Settlement(enemy(side),", "Settlement(side,"),
    Fault("F10", "rulings are forgotten", "settlement", "overruled(world, state, rulings, dice)", "state"),
    Fault("F10", "the sides are not told", "settlement", "news_for(side, working.entries)", "[]"),
    Fault("F10", "a concession adds the tally's points", "victory", 'why in ("last_frame", "tie")', "why"),
    Fault("F10", "a concession shows the hidden score", "fog", " and score_decided(own.news)", ""),
    Fault("P2", "first date: > made >=", "air_checks", "first_date) > view.date", "first_date) >= view.date"),
    Fault("P5", "reinforcements: <= made <", "pools", "batch.date <= working", "batch.date < working"),
    Fault("P7", "reserves enter a fallen town", "pools", "working.holder(arrival.to) == arrival.side", "arrival.to"),
    Fault("A2", "closed airfields must patrol", "air_checks", "is_open(view, id) and has_a_base", "has_a_base"),
    Fault("A4", "a limit: > made >=", "order_checks", "used[draw.on] > draw.on.size", "used[draw.on] >= draw.on.size"),
    Fault("P8", "heavy flak is supplied for nothing", "supply", "store.supply // each)", "force.heavy_flak)"),
    Fault(
        "I2",
        "a mark at home shows the roads",
        "recon",
        "*spot)].owner == side:\n        return set()",
        "*spot)] is None:\n        return set()",
    ),
    _skipped("A6", "airfields_close"),
    Fault("A6", "rebasing to a closed airfield", "airfields", " and not airfields[other].closed_for", ""),
    Fault("A7", "more spans fall than there are", "bridges", "frame.map.bridges[bridge].spans)", "4)"),
    Fault("A8", "a carriage holds 2", "supply", "CARRIAGE_LOAD = 3", "CARRIAGE_LOAD = 2"),
    Fault("A9", "a train runs with no engine", "losses", "train.engine_lost = True", "train.engine_lost = False"),
    Fault("A10", "recon: <= made <", "recon", "roll.value <= _chance", "roll.value < _chance"),
    Fault(
        "A10",
        "time over target: <= made <",
        "drops",
        "results.seconds <= frame.due",
        "results.seconds < frame.due",
    ),
    Fault(
        "A11",
        "mark radius: <= made <",
        "recon",
        "<= frame.settings.recon_radius_km",
        "< frame.settings.recon_radius_km",
    ),
    Fault("A12", "sticks count without limit", "ground/combat", "tanks + min(tanks, ", "tanks + min(99 * tanks, "),
    Fault("A12", "sticks fight from any bridge", "ground/meetings", " and len(there) == len(SIDES)", ""),
    Fault("A12", "a drop repairs under enemy tanks", "drops", "if own or not any(force", "if True or not any(force"),
    Fault("A12", "a drop pays for the free span", "bridges", "supply, _mends_itself(frame, bridge))", "supply, False)"),
    Fault("A12", "paratroops drop at rail bridges", "air_checks", 'is_supply or link.kind == "road"', "True"),
    Fault("A25", "a sweep needs no link", "air_checks", "second not in _linked(view.map, first)", "False"),
    Fault("A25", "a sweep destroys what stands", "roles", " and not only_sweeps(settings, name)", ""),
    Fault("A15", "friendly damage counts as the enemy's", "fates", "side not in (None, side)\n", "side is not None\n"),
    Fault("A15", "bailing out on the ground is a loss", "fates", " and not flown.landing)", ")"),
    Fault("A15", "a wreck on the ground is kept", "fates", "_DISABLED and judge_landings:", "_DISABLED and False:"),
    Fault("A15", "repair: <= made <", "fates", "(fact.x, fact.y)) <= metres", "(fact.x, fact.y)) < metres"),
    _skipped("A15", "damaged_planes_are_repaired"),
    Fault("A15", "a repair takes no time", "airfields", "unit.type, -1)", "unit.type, 0)"),
    Fault("A15", "collision: <= made <", "verdicts", "<= COLLISION_SECONDS", "< COLLISION_SECONDS"),
    Fault("A15", "a human's accident is forgiven", "verdicts", " or story.pilot or ", " or "),
    Fault("A23", "the first crippler has the kill", "fates", "return enemies[-1]", "return enemies[0]"),
    Fault("A23", "one who has left is still on board", "crews", "moment.seconds <= man.left", "True"),
    Fault("A4", "any runway holds 30", "draws", "human and settings.runway_by_length", "False"),
    Fault("A12", "a logged drop counts anywhere", "drops", "<= DROP_METRES", ">= 0"),
    Fault("A17", "a strike does not wait", "due", "max(first, settings.earliest_strike)", "first"),
    Fault("A18", "any bomb harms a bridge", "loadouts", "load.tnt > tnt_withstood(world.map, bridge)", "load.tnt > 0"),
    Fault("A16", "ground fire costs", "losses", "if group[0].free:", "if False:"),
    Fault(
        "G1",
        "flak takes towns",
        "assaults",
        "column.hostile and column.force.tanks",
        "column.hostile and not column.force.empty",
    ),
    Fault(
        "G3",
        "the defender may assault",
        "ground_checks",
        "view.attacking or view.settings.defender_may_assault",
        "True",
    ),
    Fault("G4", "capture: >= made >", "combat", "attack >= Fraction", "attack > Fraction"),
    Fault(
        "G4", "unsupplied tanks count in full", "combat", "force.tanks + force.supplied", "force.tanks + force.tanks"
    ),
    Fault("G5", "odds round up", "combat", "attack // defence", "math.ceil(attack / defence)"),
    Fault("G5", "a fraction of a tank: <= made <", "combat", "value <= tenths", "value < tenths"),
    Fault("G5", "the winner may lose its last tank", "combat", "attacker.tanks - falls", "attacker.tanks"),
    Fault("G6", "retreats cross fallen bridges", "retreats", "for bridge in link.bridges)", "for bridge in ())"),
    Fault("G7", "booty rounds up", "assaults", "supply * roll.value // 10", "-(-supply * roll.value // 10)"),
    Fault("A6", "closing: >= made >", "damage", "wrecked * 100 >= step", "wrecked * 100 > step"),
    _skipped("A19", "rear_flights_are_paid_for"),
    _skipped("A21", "forbidden_kills_are_void"),
    Fault("A22", "the tally has no ceiling", "score", "min(max(steps, 0), settings.air_points)", "max(steps, 0)"),
    Fault("A22", "the tally breaks no tie", "score", " or ahead_in_tally(state) or ", " or "),
    Fault("A22", "the tally counts before the score", "score", "return leader(score)", "return ahead_in_tally(state)"),
    Fault("A22", "a tally worth points counts twice", "score", " and not settings.air_points", ""),
    Fault("A22", "a tally is always kept", "losses", " and keeps_tally(frame.settings)", ""),
    Fault("A22", "there are no honours", "victory", "if tally_earns_honours(working.settings):", "if False:"),
    Fault("G10", "nobody is shaken", "losses", "force.supplied -= more", "force.supplied -= 0"),
    Fault("S3", "part of a dump is safe", "supply", "    if all_at_risk:", "    if False:"),
    _skipped("G8", "planes_rebase"),
    Fault("G9", "opposing forces never meet", "movement", "    opposing_forces_meet(frame)\n", ""),
    Fault(
        "S2",
        "friendly moves take supplied tanks",
        "deployment",
        "source.supplied) if assault",
        "source.supplied) if True",
    ),
    Fault("S3", "a dump's trucks have no limit", "supply", "most_objects - carriages", "supply"),
    Fault("S5", "a train never stops halfway", "retreats", "elif len(column.journey) > 1", "elif False"),
    Fault("B1", "a bridge mends as it falls", "bridges", "bridge not in frame.fell and ", ""),
    _skipped("B2", "bridges_are_repaired"),
    Fault("B3", "timetable: < made <=", "bridges", "fell < passing_time", "fell <= passing_time"),
    _skipped("B4", "waiting_forces_retreat"),
    Fault("B6", "flak holds a bridge", "control", "(force.tanks or (", "(force.tanks or force.flak or ("),
    Fault("I1", "every bridge is known", "fog", " if side in witnesses(map, owners, id)}", "}"),
    Fault(
        "I2",
        "recon sees the end of the frame",
        "recon",
        "look_at(frame.map, frame.stood",
        "look_at(frame.map, frame.state",
    ),
    Fault("I5", "unseen losses are counted", "memory", " and enemy(side) in hit.seen_by", ""),
    Fault("I5", "a seventh frame is remembered", "memory", "one.frame > state.frame", "one.frame >= state.frame"),
    Fault("N2", "a port takes any number of ships", "sea_checks", "view.settings.convoy_ships", "99"),
    Fault("N3", "room: > made >=", "sea_checks", "needed > room", "needed >= room"),
    Fault("N3", "a sunk ship's cargo is saved", "sinking", "min(amount, getattr(convoy, pool))", "0"),
    Fault("N4", "tanks land from transports", "sea_checks", "move.tanks > places", "False"),
    Fault("N5", "escorts: < made <=", "sea/meetings", "escorts < stronger", "escorts <= stronger"),
    Fault("N6", "ships that touch are lost", "losses", "loss, name in touched)", "loss, False)"),
    Fault("N8", "a closed port is a supply line", "ports", " and closed.isdisjoint(between)", ""),
    _skipped("N8", "ports_close"),
    Fault("T1", "a raid replaces old damage", "damage", "min(condition.damage + frame", "min(frame"),
    Fault("T2", "a captured factory produces", "production", " and frame.map.sites[id].town not in frame.taken", ""),
    Fault("T3", "retooling keeps the work", "production", "ordered[id], 0", "ordered[id], condition.work"),
    Fault("T5", "a wrecked objective scores", "score", " and place not in out", ""),
    _skipped("A27", "hosts_plane_counts_for_nothing"),
    Fault(
        "A28",
        "the AI flies an enemy type",
        "server_ai",
        ' if _side_of_key(world.catalogue, key) == side else "enemy_type"',
        "",
    ),
    Fault("A28", "the AI is outside the limit", "sortie_limit", "limit - of_the_ai", "limit"),
    _skipped("A4", "sorties_past_the_limit_are_void"),
    Fault("A4", "the last legal sortie is void", "sortie_limit", "len(counted) < limit", "len(counted) < limit - 1"),
    Fault("A4", "a late sortie voids a shared kill", "sortie_limit", " and not others_hit_it", ""),
    Fault("A4", "a late sortie may ram", "sortie_limit", "loss.by or loss.collided_with", "loss.by"),
    Fault("A4", "a late sortie drops its load", "drops", "(*left, *frame.past_the_limit)", "left"),
    Fault("A20", "help kept from the enemy is free", "turnout", "return ours - theirs", "return ours"),
    Fault("A20", "the cheat keeps the help", "fair_play", "sides[enemy(side)].help_due", "sides[side].help_due"),
    Fault("A20", "the help is due for ever", "fair_play", "own.help_due = 0", "pass"),
    Fault("A26", "leaving keeps the marks", "recon", 'return "pilot_left"', "pass"),
    Fault("A26", "a fight: <= made <", "leaving", "seconds <= FIGHT_SECONDS", "seconds < FIGHT_SECONDS"),
    Fault("A26", "the last minute counts", "leaving", "seconds < end - LAST_SECONDS", "seconds < end"),
    Fault("A26", "a belly landing is leaving", "leaving", '"wrecked", "crippled",', '"wrecked",'),
    Fault("A26", "a dropped line loses the plane", "losses", " and frame.settings.leaving_loses_plane", ""),
    Fault("L1", "an alias has a life of its own", "living", "(one.name, *one.callsigns)", "(one.name,)"),
    Fault("L2", "a life outlasts its end", "life", "Life(life.number + 1) if life.end else life", "life"),
    Fault("L2", "a hop is a homecoming", "deeds", "_seconds_flown() >= SHORTEST_SORTIE", "_seconds_flown() > 0"),
    Fault("L3", "each landing earns merit", "life", " and before.last_home != frame", ""),
    Fault("L4", "a medal: >= made >", "life", "deed) >= at[held]", "deed) > at[held]"),
    Fault("L5", "a prisoner costs nothing", "living", 'in ("killed", "captured")', '== "killed"'),
    Fault("L6", "a veteran starts anew", "careers", "_brought(pilot) or Life()", "Life()"),
    Fault("V1", "points to win: >= made >", "victory", "points[side] >= frame", "points[side] > frame"),
    Fault("V1", "earliest win: < made <=", "victory", "state.frame < frame.settings", "state.frame <= frame.settings"),
    Fault("V1", "the deciding score stays hidden", "fog", "state.winner and score_decided(own.news)", "False"),
    Fault("V7", "morale: >= made >", "optional/morale", "* 100 >= own", "* 100 > own"),
    Fault("V11", "a large pocket gets no grace", "optional/pockets", "len(pocket) > 1", "len(pocket) > 2"),
    Fault("V16", "initiative: < made <=", "optional/initiative", "attacks_running < frame", "attacks_running <= frame"),
)


def _run_cases(copy: Path, rules: list[str]) -> subprocess.CompletedProcess[str]:
    """Python looks in the working folder first, so it imports the copy. With -B no stale bytecode hides a fault."""
    command = [sys.executable, "-B", "-m", "tests.cases.runner", *rules]
    return subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8", errors="replace", check=False)


def _try_fault(copy: Path, fault: Fault) -> tuple[bool, str]:
    (path,) = (copy / "squadwar" / "rules").rglob(f"{fault.module}.py")
    source = path.read_text(encoding="utf-8")
    if source.count(fault.right) != 1:
        return False, f"NO LONGER APPLIES to {fault.module}.py"
    path.write_text(source.replace(fault.right, fault.wrong), encoding="utf-8")
    lines = _run_cases(copy, [fault.rule]).stdout.splitlines()
    path.write_text(source, encoding="utf-8")
    catchers = [line.split()[1] for line in lines if line.startswith("FAILED ")]
    return bool(catchers), f"caught by {', '.join(catchers)}" if catchers else "SURVIVES"


def main(rules: list[str]) -> int:
    faults = [fault for fault in FAULTS if not rules or fault.rule in rules]
    if not faults:
        print(f"There is no fault for {', '.join(rules)}. Name a rule such as G4, or none for all.", file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("squadwar", "tests/cases"):
            shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
        if (sound := _run_cases(copy, rules)).returncode:
            print(f"The cases fail with no fault put in:\n{sound.stdout}{sound.stderr}", file=sys.stderr)
            return 1
        caught = 0
        for fault in faults:
            found, verdict = _try_fault(copy, fault)
            caught += found
            print(f"{fault.rule:4} {fault.what:44} {verdict}", flush=True)
    print(f"{caught} of {len(faults)} faults were caught.")
    return 0 if caught == len(faults) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

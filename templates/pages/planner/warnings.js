// Loads, and what will not go as a commander may think: squadwar/rules/air/loadouts.py and flight_warnings.py.
const Loads = (() => {
  const ofPlane = (flight) => Flying.planes[flight.plane].loads;

  function harms(flight, loadout, bridge) {
    const { tnt } = ofPlane(flight)[loadout];
    return tnt === null || tnt > Flying.withstands[bridge];
  }

  const thatHarm = (flight, bridges) =>
    Find.squadron(flight).loadouts.filter(
      (loadout) =>
        !Find.tasking(flight).barred.includes(loadout) && bridges.every((bridge) => harms(flight, loadout, bridge)),
    );

  const bridgesOf = (flight) =>
    flight.mission === "bridge_attack" ? Legs.allTargets(flight).filter((place) => kindOf(place) === "bridge") : [];

  function usual(flight) {
    const bridges = bridgesOf(flight);
    if (!bridges.length) return Find.tasking(flight).loadout;
    return Flying.planes[flight.plane].against[Math.max(...bridges.map((bridge) => Flying.withstands[bridge]))];
  }

  function words(flight, loadout) {
    const stores = ofPlane(flight)[loadout].words;
    return stores ? `${stores} (${loadout})` : loadout;
  }

  return { harms, thatHarm, bridgesOf, usual, words, isArmed: (flight, loadout) => ofPlane(flight)[loadout].armed };
})();

const flightWarnings = (() => {
  const settings = Flying.settings;

  function* ofRunway(flight, { start }) {
    if (!start.tooLong || settings.runway_by_length) return;
    const line = `The line of planes at ${Words.place(flight.from)} is ${start.tooLong} metres too long`;
    yield `${line}, so the first may not get off the ground. Start fewer there.`;
  }

  function* ofBridges(flight, loadout) {
    for (const bridge of unique(Legs.allTargets(flight)).filter((id) => !Loads.harms(flight, loadout, id))) {
      const enough = Loads.thatHarm(flight, [bridge]).slice(0, 4);
      const fix = enough.length ? `Take ${enough.join(" or ")}.` : `No ${flight.plane} can. Send another type.`;
      const needs = `which needs a bomb of more than ${Flying.withstands[bridge]} kg of TNT`;
      yield `The load ${loadout} cannot harm ${Words.place(bridge).toLowerCase()}, ${needs}. ${fix}`;
    }
  }

  function* ofLoad(flight) {
    const loadout = flight.loadout ?? Loads.usual(flight);
    const armed = Loads.isArmed(flight, loadout);
    const { loads, kept } = Flying.planes[flight.plane];
    if (flight.mission === "bridge_attack") yield* ofBridges(flight, loadout);
    if (flight.mission === "escort" && armed) yield "The AI does not escort while it carries bombs or rockets.";
    if (N.ATTACKS.includes(flight.mission) && loads[loadout].jettisons) {
      const fix = kept.length ? `It keeps ${kept.join(" or ")}.` : `The ${flight.plane} has no heavier bombs.`;
      yield `The AI throws the load ${loadout} away when an enemy flight comes within ${N.FIGHT_KM} km. ${fix}`;
    }
    if (!Legs.attacksLevel(flight)) return;
    if (!armed) {
      yield "A level bomber with no bombs attacks nothing.";
    } else if (Legs.allTargets(flight).length > 1) {
      yield "The AI's level bombers release everything on the first attack point.";
    }
  }

  function* ofTimes(flight, plan) {
    const onTarget = Plans.minuteOf(plan.onTarget);
    const home = Plans.minuteOf(plan.home);
    const end = settings.mission_minutes;
    if (flight.time_on_target != null && onTarget > flight.time_on_target + 1) {
      const held = N.ATTACKS.includes(flight.mission) && onTarget <= settings.earliest_strike + 1;
      yield `It is on target at minute ${onTarget}. ${held ? "No strike may arrive sooner" : "It cannot be there sooner"}.`;
    }
    if (plan.onTarget >= end * 60)
      yield `It is due over the target at minute ${onTarget}, after the mission's planned end.`;
    else if (home > end) yield `It is not home until minute ${home}, and the mission ends at minute ${end}.`;
    const { endurance } = Flying.planes[flight.plane];
    const aloft = home - plan.points[0].seconds / 60;
    const fuel = Math.floor((endurance * (flight.fuel ?? 100)) / 100);
    if (endurance && aloft > fuel) yield `It flies for ${aloft} minutes, and has fuel for about ${fuel}.`;
  }

  function* ofSpeeds(flight, plan) {
    const speeds = ["via", "back", "station"].flatMap((key) => flight[key] ?? []).flatMap((stop) => stop.speed ?? []);
    if (speeds.some((speed) => Legs.flyableSpeed(speed, plan.speed) !== speed)) {
      yield `Its speeds are kept from ${Legs.speedLimits(plan.speed).join(" to ")} km/h.`;
    }
  }

  return (flight, plan) => [
    ...ofRunway(flight, plan),
    ...ofLoad(flight),
    ...ofTimes(flight, plan),
    ...ofSpeeds(flight, plan),
  ];
})();

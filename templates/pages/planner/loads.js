// The loads that the form offers a flight, and the one that it takes unless told otherwise.
const Loads = (() => {
  const ofPlane = (flight) => Flying.planes[flight.plane].loads;

  function harms(flight, loadout, bridge) {
    const { tnt } = ofPlane(flight)[loadout];
    return tnt === null || tnt > Flying.withstands[bridge];
  }

  // N7: in a war with ships, torpedoes are for ships only, and ships need a load that harms them.
  function suits(flight, loadout) {
    const atSea = Flying.planes[flight.plane].at_sea;
    if (!atSea) return true;
    return typeOf(flight).sinks_ships ? atSea.harm.includes(loadout) : !Object.hasOwn(atSea.torpedoes, loadout);
  }

  const thatHarm = (flight, bridges) =>
    Find.squadron(flight).loadouts.filter(
      (loadout) =>
        !Find.tasking(flight).barred.includes(loadout) &&
        suits(flight, loadout) &&
        bridges.every((bridge) => harms(flight, loadout, bridge)),
    );

  const bridgesOf = (flight) =>
    typeOf(flight).breaks_bridges ? Legs.allTargets(flight).filter((place) => kindOf(place) === "bridge") : [];

  function usual(flight) {
    const bridges = bridgesOf(flight);
    if (!bridges.length) return Find.tasking(flight).loadout;
    return Flying.planes[flight.plane].against[flight.mission][
      Math.max(...bridges.map((bridge) => Flying.withstands[bridge]))
    ];
  }

  const runsTorpedoes = (flight) =>
    typeOf(flight).sinks_ships &&
    Flying.planes[flight.plane].at_sea.torpedoes[flight.loadout ?? usual(flight)] === true;

  function words(flight, loadout) {
    const stores = ofPlane(flight)[loadout].words;
    return stores ? `${stores} (${loadout})` : loadout;
  }

  return { thatHarm, bridgesOf, usual, runsTorpedoes, words };
})();

// Who starts when on a runway: squadwar/rules/air/runways.py.
// A start is {minute, airborne, tooLong}, and a part {flight, planes, metres, human}.
const Runways = (() => {
  function* partsOf(flight, line) {
    const { place } = Flying.planes[flight.plane];
    const human = Find.crew(flight) === "human";
    const count = flight.count || 1;
    const size = human || count * place <= line ? count : Math.floor(line / place / N.WING) * N.WING;
    for (let left = Math.min(count, Choices.largest_flight); left > 0; left -= size) {
      const planes = Math.min(size, left);
      yield { flight, planes, metres: planes * place, human };
    }
  }

  const metresOf = (wave) => sumOf(wave, (part) => part.metres);

  function wavesOf(parts, line) {
    const waves = [parts.filter((part) => part.human)];
    const waveOf = new Map();
    const fits = (wave) =>
      wave.length === 1 ||
      (sumOf(wave, (part) => part.planes) <= Flying.settings.runway_planes && metresOf(wave) <= line);
    for (const part of parts.filter(({ human }) => !human)) {
      let number = (waveOf.get(part.flight) ?? -1) + 1;
      while (number < waves.length && !fits([...waves[number], part])) number += 1;
      (waves[number] ??= []).push(part);
      waveOf.set(part.flight, number);
    }
    return waves.map((wave) => parts.filter((part) => wave.includes(part)));
  }

  function* timed(waves, line) {
    let minute = 0;
    for (const wave of waves) {
      let queue = 0;
      const tooLong = Math.max(metresOf(wave) - line, 0);
      for (const { flight, planes, human } of wave) {
        yield [flight, { minute, airborne: minute * 60 + N.TAKEOFF_SECONDS + queue, tooLong }];
        queue += planes * (human ? N.HUMAN_GAP : N.AI_GAP);
      }
      minute += Math.max(N.WAVE_MINUTES, Math.ceil((N.TAKEOFF_SECONDS + (queue * N.SLOW_QUEUE_PERCENT) / 100) / 60));
    }
  }

  // A Map from each flight to the starts of its waves.
  function starts(flights) {
    const rolling = flights.filter((flight) => flight.from !== "reserve" && !startsInTheAir(flight));
    const found = new Map(flights.map((flight) => [flight, rolling.includes(flight) ? [] : [{ minute: 0 }]]));
    for (const [origin, line] of Object.entries(Flying.lines)) {
      const parts = rolling.filter(({ from }) => from === origin).flatMap((flight) => [...partsOf(flight, line)]);
      for (const [flight, start] of timed(wavesOf(parts, line), line)) found.get(flight).push(start);
    }
    return found;
  }

  // Each plan's `home` goes from its arrival to the landing of its last plane.
  function queueToLand(flights, plans) {
    const free = {};
    const arrival = (flight) => Math.floor(plans.get(flight).home + 0.5);
    for (const flight of [...flights].sort((one, other) => arrival(one) - arrival(other))) {
      const [plan, airfield] = [plans.get(flight), flight.land ?? flight.from];
      if (airfield === "reserve") continue;
      free[airfield] = Math.max(free[airfield] ?? 0, plan.home) + (flight.count || 1) * N.LANDING_GAP;
      plan.home = free[airfield] - N.LANDING_GAP;
    }
  }

  return { starts, queueToLand };
})();

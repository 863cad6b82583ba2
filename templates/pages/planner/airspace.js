// Geometry, and what this side knows of the air: squadwar/model/geometry.py and rules/air/airspace.py.
// A point is [x, y] in the game's metres.
const Flying = Data.flying;
const N = Flying.numbers;

const Geometry = (() => {
  const DIAGONAL = Math.sqrt(0.5);
  // prettier-ignore
  const TURNS = [[1, 0], [DIAGONAL, DIAGONAL], [DIAGONAL, -DIAGONAL], [0, 1], [0, -1], [-DIAGONAL, DIAGONAL], [-DIAGONAL, -DIAGONAL], [-1, 0]];

  function distance(one, other) {
    const east = other[0] - one[0];
    const north = other[1] - one[1];
    return Math.sqrt(east * east + north * north);
  }

  const wholeMetres = (point) => point.map((metres) => Math.floor(metres + 0.5));

  function direction(start, end) {
    const length = distance(start, end);
    return length ? [(end[0] - start[0]) / length, (end[1] - start[1]) / length] : [0, 1];
  }

  const reverse = (heading) => heading.map((part) => -part);

  function offsets(start, heading, point) {
    const east = point[0] - start[0];
    const north = point[1] - start[1];
    return [east * heading[0] + north * heading[1], north * heading[0] - east * heading[1]];
  }

  const partWay = (start, end, share) => start.map((metres, axis) => metres + (end[axis] - metres) * share);

  function step(start, heading, ahead, left = 0) {
    const [east, north] = heading;
    return wholeMetres([start[0] + east * ahead - north * left, start[1] + north * ahead + east * left]);
  }

  function ring(centre, towards, metres) {
    const heading = direction(centre, towards);
    return TURNS.map(([cosine, sine]) => step(centre, heading, metres * cosine, metres * sine));
  }

  function along(line, metres) {
    let left = metres;
    for (const [start, end] of pairwise(line)) {
      const length = distance(start, end);
      if (length > 0 && length >= left) return wholeMetres(partWay(start, end, Math.max(left, 0) / length));
      left -= length;
    }
    return line.at(-1);
  }

  const nearest = (point, others) => Math.min(...others.map((other) => distance(point, other)));
  return { distance, wholeMetres, direction, reverse, offsets, partWay, step, ring, along, nearest };
})();

const pairwise = (values) => values.slice(1).map((value, index) => [values[index], value]);
const sumOf = (values, figure) => values.reduce((sum, value) => sum + figure(value), 0);

// The first with the least key. Keys are lists, of which the first entries that differ decide.
function leastBy(values, key) {
  const isLess = (one, other) => (one.map((entry, index) => entry - other[index]).find(Boolean) ?? 0) < 0;
  return values.map((value) => [value, key(value)]).reduce((best, one) => (isLess(one[1], best[1]) ? one : best))[0];
}

const Airspace = (() => {
  const { distance, direction, offsets, step, ring, nearest } = Geometry;
  const size = Data.size ?? [Infinity, Infinity];
  const onMap = (point) => point.every((metres, axis) => metres >= 0 && metres <= size[axis]);
  const withinMap = (point) => point.map((metres, axis) => Math.min(Math.max(metres, 0), size[axis]));

  function shortOfFront(point) {
    return nearest(point, Flying.enemy_towns) >= nearest(point, Flying.own_towns) + N.FRONT_METRES;
  }

  function underCloud(height, ground) {
    if (Flying.cloud_base === null) return height;
    const below = Math.floor((Flying.cloud_base - ground - N.BELOW_CLOUD) / 50) * 50;
    return Math.min(height, Math.max(below, N.LOWEST_HEIGHT));
  }

  const gunsOver = (point) => Flying.flak.filter(([at, metres]) => distance(point, at) < metres).length;

  function metresInFlak(start, end) {
    const heading = direction(start, end);
    const inside = ([at, metres]) => {
      const [ahead, left] = offsets(start, heading, at);
      if (Math.abs(left) >= metres) return 0;
      const half = Math.sqrt(metres * metres - left * left);
      return Math.max(Math.min(ahead + half, distance(start, end)) - Math.max(ahead - half, 0), 0);
    };
    return Math.floor(sumOf(Flying.flak, inside) + 0.5);
  }

  const bestOf = (points) => leastBy(points, (point) => [!onMap(point), gunsOver(point)]);

  function beside(centre, towards, metres) {
    const points = ring(centre, towards, metres);
    const best = bestOf(points.slice(0, N.HALF_RING));
    return onMap(best) ? best : bestOf(points);
  }

  const cost = (points) => sumOf(pairwise(points), (leg) => distance(...leg) + N.FLAK_COST * metresInFlak(...leg));

  function firstFlak(start, end, heading) {
    let first = null;
    for (const [at, metres] of Flying.flak) {
      const [ahead, left] = offsets(start, heading, at);
      const onLeg = Math.abs(left) < metres && ahead > 0 && ahead < (first?.ahead ?? distance(start, end));
      if (onLeg && nearest(at, [start, end]) >= metres) first = { at, metres, ahead, left };
    }
    return first;
  }

  function bends(start, end, depth = N.MOST_BENDS) {
    const heading = direction(start, end);
    const flak = depth && firstFlak(start, end, heading);
    if (!flak) return [];
    const nearSide = ((flak.metres * N.DETOUR_PERCENT) / 100) * (flak.left > 0 ? -1 : 1);
    const bend = bestOf([nearSide, -nearSide, 2 * nearSide].map((left) => step(flak.at, heading, 0, left)));
    const points = [...bends(start, bend, depth - 1), bend, ...bends(bend, end, depth - 1)];
    return cost([start, ...points, end]) < cost([start, end]) ? points : [];
  }

  return { onMap, withinMap, shortOfFront, underCloud, gunsOver, metresInFlak, beside, bends };
})();

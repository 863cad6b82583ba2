// Replays a frame on the map, from squadwar/report/replay.py. A fix is [x, y, seconds].
(() => {
  const Replay = JSON.parse($("#replay-data").textContent);
  const SPEED = 90; // seconds of the mission in one of the replay
  const EVENTS_LISTED = 3;
  const CROSS = "M-4,-4L4,4M-4,4L4,-4";
  const STRUCK_RING = "M-6,0a6,6 0 1 0 12,0a6,6 0 1 0 -12,0M-4,4L4,-4";
  const layer = $("#map").appendChild(svg("g", { id: "replay-layer", display: "none" }));
  const tracks = svg("g", { id: "replay-tracks", display: "none" });
  const slider = $("#replay-time");
  let now = 0;
  let playing = null;

  function clock(seconds) {
    const minutes = Math.floor(Math.round(Replay.hour * 60) + seconds / 60) % 1440;
    return [Math.floor(minutes / 60), minutes % 60].map((number) => String(number).padStart(2, "0")).join(":");
  }

  // Where a track is at a time, and its heading. It stands still before its first fix and after its last.
  function whereAt(fixes, seconds) {
    const next = fixes.findIndex((fix) => fix[2] > seconds);
    const number = next < 0 ? fixes.length - 1 : Math.max(next, 1);
    const [fromX, fromY, left] = fixes[number - 1];
    const [toX, toY, arrives] = fixes[number];
    const share = Math.min(Math.max((seconds - left) / (arrives - left || 1), 0), 1);
    const heading = (Math.atan2(toX - fromX, toY - fromY) * 180) / Math.PI;
    return { x: fromX + (toX - fromX) * share, y: fromY + (toY - fromY) * share, heading };
  }

  function trackLine({ side, planes, fixes }) {
    const d = `M${fixes.map(([x, y]) => `${x},${-y}`).join(" ")}`;
    const line = svg("path", { class: `route ${planes ? "air" : "ground"} ${side}`, d });
    return svg("g", {}, svg("path", { class: "casing", d }), line);
  }

  const planesLeft = ({ planes, losses }) => planes - losses.filter((seconds) => seconds <= now).length;
  const isUnderWay = (track) =>
    now >= track.fixes[0][2] && now <= track.fixes.at(-1)[2] && (!track.planes || planesLeft(track) > 0);

  // Labels finds room for it.
  function label(words) {
    const width = Math.round(words.length * 6.2);
    const plate = svg("rect", { class: "plate", x: -1, width: width + 2, height: 14, rx: 3 });
    const text = svg("text", { y: 11, textLength: width, lengthAdjust: "spacingAndGlyphs" }, words);
    return svg("g", { class: "label", "data-size": `${width} 14`, display: "none" }, plate, text);
  }

  function mover(track) {
    const { side, name, planes, fixes } = track;
    if (planes && !isUnderWay(track)) return [];
    const at = whereAt(fixes, now);
    const shape = planes ? "M0,-9L7,7L0,3L-7,7z" : "M0,-7L3.5,-3V6h-7V-3z";
    return pinned(
      at,
      svg(
        "g",
        { class: `mover ${side} ${planes ? "" : "column"}` },
        svg("title", {}, `${name} (planned)`),
        planes > 0 && svg("path", { class: "leader" }),
        svg("path", { class: "body", d: shape, transform: `rotate(${at.heading})` }),
        planes > 0 && label(`${planesLeft(track)} ${name.split(" ")[0]}`),
      ),
    );
  }

  function eventMark({ at: [x, y, seconds], side, words, loss, void: isVoid }) {
    const d = isVoid ? STRUCK_RING : CROSS;
    const shapes = loss ? [svg("path", { class: "under", d }), svg("path", { d })] : [svg("circle", { r: 3.5 })];
    return pinned(
      { x, y },
      svg(
        "g",
        { class: `logged ${isVoid ? "void" : (side ?? "")}` },
        svg("title", {}, `${clock(seconds)} ${words} (logged)`),
        shapes,
      ),
    );
  }

  const lines = Replay.tracks.map(trackLine);
  const marks = Replay.events.map(eventMark);

  function show(seconds) {
    now = Math.min(seconds, Replay.seconds);
    const happened = Replay.events.filter((event) => event.at[2] <= now);
    lines.forEach((line, number) => line.classList.toggle("under-way", isUnderWay(Replay.tracks[number])));
    layer.replaceChildren(...marks.slice(0, happened.length), ...Replay.tracks.flatMap(mover));
    Labels.arrangeMovers();
    const latest = happened.slice(-EVENTS_LISTED).reverse();
    $("#replay-events").replaceChildren(...latest.map(({ at, words }) => html("li", {}, `${clock(at[2])} ${words}`)));
    $("#replay-clock").textContent = clock(now);
    slider.value = now;
  }

  // While the replay is open, the map shows the position as the frame began.
  function setOpen(open) {
    if (open === !$("#replay-words").hidden) return;
    for (const one of $$("#map .layer")) one.classList.toggle("shown", (one.dataset.step === "0") === open);
    $("#map").classList.toggle("replaying", open);
    for (const part of [layer, tracks]) part.setAttribute("display", open ? "inline" : "none");
    $("#replay-words").hidden = $("#replay-close").hidden = !open;
    View.draw();
  }

  function pause() {
    cancelAnimationFrame(playing);
    playing = null;
    $("#replay-play").textContent = "Play";
  }

  function play() {
    const from = now < Replay.seconds ? now : 0;
    const began = performance.now();
    const advance = () => {
      show(from + ((performance.now() - began) / 1000) * SPEED);
      if (now < Replay.seconds) playing = requestAnimationFrame(advance);
      else pause();
    };
    setOpen(true);
    $("#replay-play").textContent = "Pause";
    advance();
  }

  $("#replay-play").addEventListener("click", () => (playing ? pause() : play()));
  $("#replay-close").addEventListener("click", () => {
    pause();
    setOpen(false);
    $("#replay-play").textContent = "Replay the frame";
  });
  slider.addEventListener("input", () => {
    pause();
    setOpen(true);
    show(slider.valueAsNumber);
  });
  tracks.append(...lines);
  $("#sketch").before(tracks);
  slider.max = Replay.seconds;
  show(0);
  $("#replay").hidden = false;
  // The war page links here.
  if (location.hash === "#play") play();
})();

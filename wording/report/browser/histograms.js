// How often each face came up.
"use strict";

const MOST_BARS = 24;

/** Counted from the entries themselves. Committed and entered dice stay apart; voided rolls count. */
function histograms(entries) {
  const kinds = new Map();
  for (const { seq, event } of entries) {
    if (event?.type !== "dice.rolled" || seq > STORY.size) continue;
    for (const [die, sides] of event.sides.entries()) {
      const key = `${sides} ${event.source}`;
      if (!kinds.has(key)) kinds.set(key, { sides, source: event.source, faces: [] });
      kinds.get(key).faces.push(event.faces[die]);
    }
  }
  return [...kinds.values()].sort((a, b) => a.sides - b.sides || a.source.localeCompare(b.source));
}

function histogramElement({ sides, source, faces }) {
  const width = sides > MOST_BARS ? Math.ceil(sides / 10) : 1;
  const counts = new Array(Math.ceil(sides / width)).fill(0);
  for (const face of faces) counts[Math.floor((face - 1) / width)] += 1;
  const highest = Math.max(...counts);
  const bars = counts.map((count, i) => {
    const [from, to] = [i * width + 1, Math.min((i + 1) * width, sides)];
    const name = from === to ? from : `${from}–${to}`;
    const bar = element("i");
    bar.style.height = `${(6 * count) / highest}rem`;
    const title = say("face_count", { face: name, count });
    return element("li", { title, "aria-label": title }, element("b", {}, count || ""), bar, element("span", {}, width > 1 && "…", to));
  });
  return element(
    "figure.card",
    { "data-die": `d${sides} ${source}` },
    element("figcaption", {}, `${dieName(sides)} `, element("small", {}, say(`thrown_${source}`, { count: faces.length }))),
    element(`ol.bars.${source}.${counts.length > 12 ? "dense" : ""}`, {}, bars),
  );
}

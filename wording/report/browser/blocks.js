// The story that the page tells: lines and tables, worded beforehand, and known by their numbers.
"use strict";

const STORY = JSON.parse(byId("story").textContent);
const LAST = STORY.moves.length - 1;
const TIMES = new Intl.DateTimeFormat(document.documentElement.lang, {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
  timeZoneName: "short",
});

/** A track is a list of [step, value], with an item wherever the value changes. */
function valueAt(track, step) {
  let [low, high] = [0, track.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (track[middle][0] <= step) low = middle + 1;
    else high = middle;
  }
  return track[low - 1]?.[1];
}

/** The step of the move that holds an entry. An inserted move has a high number and an early step. */
function stepOf(seq) {
  const own = STORY.moves.findIndex((move) => move.number === seq);
  return own < 0 ? Math.max(STORY.moves.findLastIndex((move) => move.number <= seq), 0) : own;
}

const nameOf = (who) => STORY.characters[who].identity.at(-1)[1].name;
const colourOf = (who) => `c${who % 8}`;

/** `own` is an entry whose number stands above already. */
function blockElements(numbers, own) {
  return numbers.map((number) => {
    const block = STORY.blocks[number];
    if (block.group) return blockElements(block.group, own);
    if (block.changes || "running" in block) return tableElement(runningTable(block.running ?? number, block.upto));
    return block.rows ? tableElement({ ...block, rows: block.rows.map(cellsOf) }) : lineElement(block, own);
  });
}

/** Text is a string, or a list of strings, links, times and dice. */
function textElements(text) {
  return [text].flat().map((part) => {
    if (isDice(part)) return diceElement(part);
    if (isObject(part)) return part.link ? entryLink(part.link, "mention") : timeElement(part.time);
    // A narrow line must not break between a sign and its number.
    return typeof part === "number" ? numeral(part) : part.replace(/( [+−=]) (?=[0-9])/g, "$1\u00a0");
  });
}

const isDice = (part) => isObject(part) && !part.link && !part.time;

/** In the reader's own zone, which it names. */
function timeElement(at) {
  const time = new Date(at);
  return element("time", { datetime: at, title: at }, isNaN(time) ? at : TIMES.format(time));
}

function lineElement({ text, tone, entry, inner, secret }, own) {
  if (tone === "heading") return element("h3", {}, textElements(text));
  return element(
    `p.line.${tone ?? ""}.${inner ? "inner" : ""}`,
    {},
    element("span", {}, textElements(text), secret && [" ", element("span.tag", {}, say("secret"))]),
    entry && entry !== own ? entryLink(entry) : null,
  );
}

function entryLink(seq, kind = "entry") {
  const audited = seq in STORY.audits;
  const title = say(audited ? "audit_of" : "go_to", { entry: seq });
  const attributes = { href: `#${audited ? "audit" : "move"}-${seq}`, title, "aria-label": title };
  return element(`a.${kind}.${audited ? "audit" : ""}`, attributes, `#${seq}`);
}

const cellsOf = (row) => STORY.blocks[row].cells;

/** A table after so many changes. Its rows stand as their characters joined, unless ranked. */
function runningTable(running, upto) {
  const { head, changes, ranked_by: by } = STORY.blocks[running];
  const latest = [...new Map(changes.slice(0, upto))].sort(([one], [other]) => one - other);
  const rows = latest.map(([, row]) => [...cellsOf(row)]);
  if (by === null) return { head, rows };
  rows.sort((one, other) => other[by] - one[by]);
  rows.forEach((row, i) => (row[0] = row[by] === rows[i - 1]?.[by] ? rows[i - 1][0] : i + 1));
  return { head, rows };
}

function tableElement({ head, rows }) {
  if (!head && rows.every((row) => row.length === 2)) {
    const pairs = rows.map(([name, value]) =>
      element(
        /^[−+]?[0-9][0-9 /]{0,8}$/.test(value) ? "div.short" : "div",
        {},
        element("dt", {}, textElements(name)),
        element("dd", {}, textElements(value)),
      ),
    );
    return element("dl.facts", {}, pairs);
  }
  const numeric = rows[0]?.map((_, i) => rows.some((row) => typeof row[i] === "number")) ?? [];
  const lead = /^#[0-9]+$/.test(rows[0]?.[0]) ? 1 : 0;
  const cellElement = (tag, cell, i) =>
    element(
      `${tag}.${numeric[i] ? "number" : ""}.${i === lead ? "lead" : ""}`,
      { "data-head": (tag === "td" && head?.[i]) || null },
      textElements(cell),
    );
  const rowElement = (tag, cells) => element("tr", {}, cells.map((cell, i) => cellElement(tag, cell, i)));
  const table = element(
    head?.length > 2 ? "table.broad" : "table",
    {},
    head && element("thead", {}, rowElement("th", head)),
    element("tbody", {}, rows.map((row) => rowElement("td", row))),
  );
  return element("div.wide", {}, table);
}

function moveElement(step) {
  const { number, at, lines, earlier = [] } = STORY.moves[step];
  return element(
    "article.move",
    {},
    element("header", {}, entryLink(number), timeElement(at)),
    blockElements(lines, number),
    earlier.map((each) => folded("details.earlier", say("earlier"), () => blockElements(each, number))),
  );
}

/** Every die that the page can draw is its entry's, and no roll is left out of the story. */
function checkStory({ entries }) {
  const isRoll = (seq) => ["dice.rolled", "dice.reused"].includes(entries[seq - 1]?.event?.type);
  const diceIn = (block) => [block.text, block.cells, block.head].flat(2).filter(isDice);
  for (const dice of STORY.blocks.flatMap(diceIn)) {
    if (!sameDice(dice, entries[dice.entry - 1]?.event ?? {})) throw new Failure("told_wrong", { seq: dice.entry });
  }
  const told = new Set();
  for (const { lines, earlier = [] } of STORY.moves) {
    for (const line of [lines, earlier].flat(2).map((number) => STORY.blocks[number])) {
      if (!isRoll(line.entry)) continue;
      const dice = diceIn(line);
      if (dice.length !== 1 || dice[0].entry !== line.entry) throw new Failure("told_wrong", { seq: line.entry });
      told.add(line.entry);
    }
  }
  const untold = entries.find(({ seq }) => seq <= STORY.size && isRoll(seq) && !told.has(seq));
  if (untold) throw new Failure("untold", { seq: untold.seq });
  if (STORY.size !== entries.length) return ["told_in_part", { last: STORY.size, size: entries.length }, "skipped"];
  return ["told_holds"];
}

// The story that the page tells: lines and tables, worded beforehand, and known by their numbers.
"use strict";

const STORY = JSON.parse(byId("story").textContent);
const LAST = STORY.moves.length - 1;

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

/** The step of the move that holds an entry. */
const stepOf = (seq) => Math.max(STORY.moves.findLastIndex((move) => move.number <= seq), 0);
const nameOf = (who) => STORY.characters[who].identity.at(-1)[1].name;
const colourOf = (who) => `c${who % 8}`;

/** `own` is an entry whose number stands above already. */
function blockElements(numbers, own) {
  return numbers.map((number) => {
    const block = STORY.blocks[number];
    if (block.group) return blockElements(block.group, own);
    return block.rows ? tableElement(block) : lineElement(block, own);
  });
}

/** Text is a string, or a list of strings and dice. */
function textElements(text) {
  return [text].flat().map((part) => (isObject(part) ? diceElement(part) : numeralOrText(part)));
}

const numeralOrText = (value) => (typeof value === "number" ? numeral(value) : value);

function lineElement({ text, tone, entry, inner, secret }, own) {
  if (tone === "heading") return element("h3", {}, textElements(text));
  return element(
    `p.line.${tone ?? ""}.${inner ? "inner" : ""}`,
    {},
    element("span", {}, textElements(text), secret && [" ", element("span.tag", {}, say("secret"))]),
    entry && entry !== own ? entryLink(entry) : null,
  );
}

function entryLink(seq) {
  const audited = seq in STORY.audits;
  const title = say(audited ? "audit_of" : "go_to", { entry: seq });
  const attributes = { href: `#${audited ? "audit" : "move"}-${seq}`, title, "aria-label": title };
  return element(audited ? "a.entry.audit" : "a.entry", attributes, `#${seq}`);
}

function tableElement({ head, rows: numbers }) {
  const rows = numbers.map((number) => STORY.blocks[number].cells);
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
  const kindOf = (cell, i) => (numeric[i] ? "number" : cell.length > 24 ? "long" : cell.length < 11 ? "brief" : "");
  const rowElement = (tag, cells) =>
    element("tr", {}, cells.map((cell, i) => element(`${tag}.${kindOf(cell, i)}`, {}, textElements(cell))));
  const table = element(
    "table",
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
    element("header", {}, entryLink(number), element("time", {}, at)),
    blockElements(lines, number),
    earlier.map((each) => folded("details.earlier", say("earlier"), () => blockElements(each, number))),
  );
}

/** Every die that the page can draw is its entry's, and no roll is left out of the story. */
function checkStory({ entries }) {
  const isRoll = (seq) => ["dice.rolled", "dice.reused"].includes(entries[seq - 1]?.event?.type);
  const diceIn = (block) => [block.text, block.cells, block.head].flat(2).filter(isObject);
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

// Reading entries and exports. The text may come from anyone, and is only ever parsed as JSON.
"use strict";

const LONGEST_LINE = 4 * 2 ** 20;
const MOST_LINES_BEFORE = 100;
const HEADER = /\{\s*"(?:format|viewer)"(?!\s*:\s*"campaign-ledger-receipt)/;
const LINE_START = /^\s*\{\s*"(?:(?:entry|opening)"\s*:\s*\{|table"[\s:0-9,]*"nodes"|nodes"|(checkpoint)")/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const CURLY_QUOTE = /[“”„«»]/g;
const MOST_DICE = 1000;
const MOST_FACES = 11000;
const MOST_SIDES = 1_000_000;
const LARGEST_TABLE = 2 ** 20;
const ENTRY_SHAPES = [
  "at,event,move,seq",
  "at,event,move,seq,slot",
  "at,move,sealed,seq",
  "at,move,sealed,seq,slot",
];

const isEvent = (event) => isObject(event) && typeof event.type === "string" && isCount(event.v);

const hasFaces = ({ sides, faces, terms, groups }) =>
  Array.isArray(sides) &&
  Array.isArray(faces) &&
  sides.length === faces.length &&
  sides.length > 0 &&
  sides.length <= (terms || groups ? MOST_FACES : MOST_DICE) &&
  sides.every((size) => isCount(size) && size <= MOST_SIDES) &&
  faces.every((face, i) => isCount(face) && face >= 1 && face <= sides[i]);

/** The events that the checks read. Every other type is only bytes to them. */
const WELL_FORMED = new Map([
  ["campaign.started", (event) => typeof event.origin === "string" && typeof event.key === "string"],
  ["campaign.revealed", (event) => Array.isArray(event.entries) && event.entries.every(isCount)],
  ["dice.committed", (event) => isCount(event.table) && isCount(event.size) && isHash(event.root)],
  ["dice.salted", (event) => isCount(event.table) && typeof event.words === "string"],
  ["dice.rolled", (event) => hasFaces(event) && ["committed", "entered"].includes(event.source)],
  ["dice.reused", (event) => hasFaces(event) && isCount(event.roll)],
]);

/** An entry, with `bytes` for the tree and `event` if it is public or opened. Else a SyntaxError. */
function readEntry({ entry, opening }) {
  const framed =
    ENTRY_SHAPES.includes(keysOf(entry)) &&
    [entry.seq, entry.move, "slot" in entry ? entry.slot : 0].every(isCount) &&
    entry.move >= 1 &&
    entry.move <= entry.seq &&
    typeof entry.at === "string" &&
    /^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z$/.test(entry.at) &&
    ("sealed" in entry ? isHash(entry.sealed) : opening === undefined) &&
    (opening === undefined || (keysOf(opening) === "event,salt" && isHash(opening.salt)));
  if (!framed) throw new SyntaxError("no entry");
  const event = opening ? opening.event : entry.event;
  if (event !== undefined && !(isEvent(event) && (WELL_FORMED.get(event.type)?.(event) ?? true))) {
    throw new SyntaxError("no event");
  }
  if (opening) canonical(event);
  return { ...entry, event, opening, bytes: utf8(canonical(entry)) };
}

/** The one note that `text` is, with nothing around it. Else a SyntaxError. */
function readNote(text) {
  const [note] = typeof text === "string" ? readNotes(text).notes : [];
  if (!note || noteOf(note) !== text) throw new SyntaxError("no checkpoint");
  return note;
}

/** Whether a file's `format` is of a family. A later version of it cannot be read. */
function hasFormat(header, family) {
  const found = /^(.+)\/([0-9]+)$/.exec(typeof header?.format === "string" ? header.format : "");
  if (found?.[1] === family && Number(found[2]) > 1) throw new Unreadable("newer");
  return header?.format === `${family}/1`;
}

/** The header, then each line, as [number, text]. storage/exports/lines.py does the same. */
function linesIn(text) {
  const inAscii = text.slice(-(2 ** 16)).replace(/[^!-=?-~]/g, "").includes("\\n\\u2014campaign-ledger/");
  const mended = inAscii ? text.replace(INVISIBLE, "").replace(CURLY_QUOTE, '"') : text;
  const lines = mended.split(/\r?\n/).map((line, i) => [i + 1, line]).filter(([, line]) => /\S/.test(line));
  const first = lines.slice(0, MOST_LINES_BEFORE).findIndex(([, line]) => HEADER.test(line));
  if (first < 0) return [];
  const [number, header] = lines[first];
  const before = header.slice(0, header.search(HEADER));
  const margin = /^[ \t>]*$/.test(before) ? before : "";
  const rest = lines.slice(first + 1).map(([at, line]) => [at, line.slice(line.startsWith(margin) ? margin.length : 0)]);
  return unwrapped([number, header.slice(before.length)], rest);
}

/** What follows the checkpoint is chat, unless it is more of an export. */
function unwrapped(header, lines) {
  const whole = [header];
  let [joined, last] = [false, false];
  for (const [index, [number, line]] of lines.entries()) {
    const start = LINE_START.exec(line);
    if (start || (!joined && attempt(() => parseStrictly(whole.at(-1)[1])) !== undefined)) {
      whole.push([number, line]);
      [joined, last] = [false, Boolean(start?.[1])];
    } else {
      whole.at(-1)[1] += line;
      joined = true;
    }
    if (last && line.includes("}")) {
      const [at, text] = whole.pop();
      const end = text.indexOf("}") + 1;
      const after = [[number, text.slice(end)], ...lines.slice(index + 1)];
      return [...whole, [at, text.slice(0, end)], ...after.filter(([, each]) => LINE_START.test(each))];
    }
  }
  return whole;
}

/** What an export holds up to its first bad line, which is then its `flaw`. Null for other text. */
async function readExport(text) {
  const [first, ...lines] = linesIn(text);
  const header = first && attempt(() => parseStrictly(first[1]));
  if (!hasFormat(header, "campaign-ledger") || typeof header.viewer !== "string") return null;
  const record = { viewer: header.viewer, entries: [], nodes: [], note: null, flaw: null };
  await inBatches(lines, ([line, given]) => {
    if (!record.flaw && !attempt(() => addLine(record, given))) record.flaw = new Failure("bad_line", { line });
  });
  if (!record.note) record.flaw ??= new Failure("cut_short", { seq: record.entries.length });
  return record;
}

function addLine(record, text) {
  const tooLong = text.length > LONGEST_LINE && text.replace(/\\u..../g, "?").length > LONGEST_LINE;
  if (record.note || tooLong) return false;
  const line = parseStrictly(text);
  const keys = keysOf(line);
  if ((keys === "entry" || keys === "entry,opening") && !record.nodes.length) {
    record.entries.push(readEntry(line));
  } else if (keys === "nodes,table" && line.table === record.nodes.length && areNodes(line.nodes)) {
    record.nodes.push(line.nodes);
  } else if (keys === "checkpoint") {
    record.note = readNote(line.checkpoint);
  } else {
    return false;
  }
  return true;
}

const areNodes = (nodes) =>
  Array.isArray(nodes) &&
  nodes.every(
    (node) =>
      Array.isArray(node) && node.length === 3 && isCount(node[0]) && isCount(node[1]) && isHash(node[2]),
  );

/** What `read` gives; undefined if the text is malformed. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

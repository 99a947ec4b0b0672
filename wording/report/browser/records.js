// Reading entries and exports. The text may come from anyone, and is only ever parsed as JSON.
"use strict";

const LONGEST_LINE = 4 * 2 ** 20;
const MOST_DICE = 1000;
const MOST_SIDES = 1_000_000;
const LARGEST_TABLE = 2 ** 20;
const ENTRY_SHAPES = [
  "at,event,move,seq",
  "at,event,move,seq,slot",
  "at,move,sealed,seq",
  "at,move,sealed,seq,slot",
];

const isEvent = (event) => isObject(event) && typeof event.type === "string" && isCount(event.v);

const hasFaces = ({ sides, faces }) =>
  Array.isArray(sides) &&
  Array.isArray(faces) &&
  sides.length === faces.length &&
  sides.length > 0 &&
  sides.length <= MOST_DICE &&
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
  const [note] = typeof text === "string" ? findCheckpoints(text) : [];
  if (!note || noteOf(note) !== text) throw new SyntaxError("no checkpoint");
  return note;
}

/** Whether a file's `format` is of a family. A later version of it cannot be read. */
function hasFormat(header, family) {
  const found = /^(.+)\/([0-9]+)$/.exec(typeof header?.format === "string" ? header.format : "");
  if (found?.[1] === family && Number(found[2]) > 1) throw new Unreadable("newer");
  return header?.format === `${family}/1`;
}

/** What an export holds up to its first bad line, which is then its `flaw`. Null for other text. */
async function readExport(text) {
  const lines = text.split("\n").filter((line) => /\S/.test(line));
  const header = attempt(() => parseStrictly(lines[0]?.trim() ?? ""));
  if (!hasFormat(header, "campaign-ledger") || typeof header.viewer !== "string") return null;
  const record = { viewer: header.viewer, entries: [], nodes: [], note: null, flaw: null };
  await inBatches(lines.slice(1), (line, index) => {
    if (!record.flaw && !attempt(() => addLine(record, line))) {
      record.flaw = new Failure("bad_line", { line: index + 2 });
    }
  });
  if (!record.note) record.flaw ??= new Failure("cut_short", { seq: record.entries.length });
  return record;
}

function addLine(record, text) {
  if (record.note || text.length > LONGEST_LINE) return false;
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

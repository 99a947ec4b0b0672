// A receipt proves one roll, without the rest of the campaign.
"use strict";

const LARGEST_PASTE = 2 * 2 ** 20;
const MOST_STARTS = 100;
const RECEIPT_START = /\{\s*"(?:format|checkpoint|start|tables|roll|seed_path|draw)"/g;
const FORUM_BREAK = /[\r\n][\s>]*/g;
const AS_WRITTEN = "\\u2014\\u0020campaign-ledger/";

/** The one receipt within whatever was pasted around it; null if there is none. */
function findReceipt(pasted) {
  const mended = pasted.length > LARGEST_PASTE ? "" : pasted.replace(FORUM_BREAK, "").replace(INVISIBLE, "");
  const straight = mended.replace(CURLY_QUOTE, '"');
  // As it is written a receipt has no space, `>` or long dash, so any there is a forum's.
  const bare = straight.replace(/[\s>]/g, "").replace(/[–—]/g, "--");
  const [format] = /campaign-ledger-receipt\/[0-9]{1,9}/.exec(bare) ?? [];
  if (!hasFormat({ format }, "campaign-ledger-receipt")) return null;
  for (const text of [bare.includes(AS_WRITTEN) ? bare : "", pasted, mended, straight]) {
    const found = new Map();
    for (const { index } of [...text.matchAll(RECEIPT_START)].slice(0, MOST_STARTS)) {
      attempt(() => {
        const given = parseStrictly(objectAt(text, index));
        found.set(canonical(given), readReceipt(given));
      });
    }
    if (found.size > 1) throw new Unreadable("several_receipts");
    if (found.size) return [...found.values()][0];
  }
  throw new Unreadable("bad_receipt");
}

/** From an opening brace to the one that closes it. */
function objectAt(text, start) {
  let depth = 0;
  for (const token of text.slice(start).matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g)) {
    depth += token[0] === "{" ? 1 : token[0] === "}" ? -1 : 0;
    if (depth === 0) return text.slice(start, start + token.index + 1);
  }
  throw new SyntaxError("cut short");
}

function readReceipt({ format, checkpoint, start, tables, salt, roll, seed_path, draw, ...rest }) {
  if (format !== "campaign-ledger-receipt/1" || keysOf(rest)) throw new SyntaxError("no receipt");
  return {
    note: readNote(checkpoint),
    start: readProof(start),
    tables: listed(tables).map(readProof),
    salt: salt == null ? null : readProof(salt),
    roll: readProof(roll),
    seedPath: readPath(seed_path),
    draw: draw == null ? null : readDraw(draw),
  };
}

function readDraw({ chain, run, marks, ...rest }) {
  const entries = listed(run ?? marks).map(readProof);
  if (keysOf(rest) || (run && marks) || !entries.length) throw new SyntaxError("no draw");
  return { chain, run: run && entries, marks: marks && entries };
}

function listed(value) {
  if (!Array.isArray(value)) throw new SyntaxError("no list");
  return value;
}

function readPath(hashes) {
  return listed(hashes).map((hash) => {
    if (typeof hash !== "string" || !/^[A-Za-z0-9+/]{43}=$/.test(hash)) throw new SyntaxError("no hash");
    return unbase64(hash);
  });
}

function readProof(proof) {
  if (!isObject(proof)) throw new SyntaxError("no proof");
  return { ...readEntry(proof), path: readPath(proof.path) };
}

/** As `checkExport`, with the one `roll` in place of `rolls`. */
async function checkReceipt(receipt) {
  const { note, start, roll } = receipt;
  const [roots, beacon] = [new Map([[note.size, note.root]]), { rolls: new Map() }];
  const findings = [
    await finding("history", () => checkPaths(receipt, roots)),
    await finding("signature", () => checkSignature(note, start)),
    await finding("dice", async () => {
      const { key, state } = rollFinding(await checkOneRoll(receipt, beacon));
      return [key, {}, state];
    }),
  ];
  const drawn = beacon.rolls.get(roll.seq);
  if (drawn) findings.push(await finding("beacon", () => checkRounds([drawn.draw])));
  const against = async (kept) => {
    if (isForeign(kept, start)) return ["kept_foreign", {}, "unfinished"];
    const signature = await checkSignature(kept, start);
    if (roots.has(kept.size) && !same(kept.root, roots.get(kept.size))) {
      throw new Failure("changed", { first: 1, last: kept.size });
    }
    if (isUnfinished(signature)) return signature;
    if (kept.size === note.size) return ["kept_same"];
    if (roots.has(kept.size)) return ["kept_holds", { size: kept.size, later: note.size - kept.size }];
    return ["kept_other", { size: kept.size }, "skipped"];
  };
  return { findings, beacon, against, start: start.event, roll, salt: receipt.salt?.event, headline: say("receipt_holds") };
}

/** Adds to `roots` those that a run of entries gives, by size. */
async function checkPaths({ note, start, tables, salt, roll, draw }, roots) {
  if (start.seq !== 1) throw new Failure("no_start");
  const ends = draw?.run ? [draw.run[0], draw.run.at(-1)] : (draw?.marks ?? []);
  for (const entry of [start, ...tables, ...(salt ? [salt] : []), roll, ...ends]) {
    const leaf = await leafHash(entry.bytes);
    const root = await rootFromPath(leaf, entry.seq - 1, note.size, entry.path);
    if (!root || !same(root, note.root)) throw new Failure("not_included", { seq: entry.seq });
    if (entry.opening) await checkOpening(entry);
  }
  if (draw?.run) await checkRun(draw.run, note, roots);
  return ["paths_hold", { size: note.size }];
}

/** The first's path gives the tree before the run. The last's shows where it must arrive. */
async function checkRun(run, note, roots) {
  const [first, last] = [run[0], run.at(-1)];
  const [peaks, goal] = [first, last].map((entry) => peaksBefore(entry.seq - 1, note.size, entry.path));
  const found = [];
  for (const [place, entry] of run.slice(0, -1).entries()) {
    if (entry.seq !== first.seq + place || (place && entry.path.length)) throw new Failure("bad_run", { seq: first.seq });
    if (entry.opening) await checkOpening(entry);
    found.push([entry.seq, await grow(peaks, entry.seq - 1, await leafHash(entry.bytes))]);
  }
  if (last.seq !== first.seq + found.length || !same(peaks.map(hex), goal.map(hex))) {
    throw new Failure("bad_run", { seq: first.seq });
  }
  for (const [size, root] of found) roots.set(size, root);
}

async function drawOf({ chain: info, run, marks }, roll) {
  const [chain, another] = [await chainOf(info), new Failure("other_draw", { seq: roll.seq })];
  const [first, last] = [(run ?? marks)[0], (run ?? marks).at(-1)];
  if (!chain || last.move !== roll.move) throw another;
  if (run) {
    const draws = new Draws(chain);
    if (typeOf(first) === "dice.called" && last.seq >= roll.seq) await draws.follow(run);
    if (!draws.found.has(roll.move)) throw another;
    return draws.found.get(roll.move);
  }
  const isMark = ({ event, sealed }) => !sealed && TURNS.includes(event.type) && namesChain(event, chain);
  if (marks.length > 2 || !marks.every(isMark) || first.event.round !== last.event.round) throw another;
  const bypassed = typeOf(last) === "dice.bypassed";
  const signed = typeOf(first) === "dice.drawn" && /^[0-9a-f]{96}$/.test(first.event.signature);
  if (!isCount(last.event.round) || !(bypassed || (signed && first.move <= roll.move))) throw another;
  const signature = bypassed ? null : first.event.signature;
  return { chain, round: last.event.round, start: first.move, signature, drawn: first.seq, blind: [0, "long-draw"] };
}

/** Gives the roll's verdict. */
async function checkOneRoll({ tables: commitments, salt, roll, seedPath, draw: given }, beacon) {
  const { seq, slot, event } = roll;
  if (slot === undefined) {
    if (event?.type !== "dice.rolled") throw new Failure("not_a_roll", { seq });
    checkEntered(roll);
    if (commitments.length || salt || seedPath.length || given) throw new Failure("other_roll");
    return "entered";
  }
  const tables = [];
  for (const entry of commitments) {
    const inOrder = entry.seq < seq && entry.seq > (tables.at(-1)?.seq ?? 0);
    if (entry.event?.type !== "dice.committed" || !inOrder) {
      throw new Failure("bad_table", { seq: entry.seq });
    }
    tables.push(nextTable(tables, entry));
  }
  const table = tables.at(-1);
  if (!(slot >= table?.first && slot < table.end)) throw new Failure("other_roll");
  if (salt) {
    const ofTable = salt.event?.type === "dice.salted" && salt.event.table === tables.length - 1;
    if (!ofTable || salt.seq < table.seq || salt.seq > seq) throw new Failure("other_roll");
    table.words = salt.event.words;
  }
  const draw = given && (await drawOf(given, roll));
  if (draw) beacon.rolls.set(seq, { draw, seq, table: table.seq });
  if (!event && seedPath.length) throw new Failure("other_roll");
  if (!event) return "sealed";
  const leaf = await checkFaces(roll, table, table.words, draw);
  const root = await rootFromPath(leaf, slot - table.first, table.size, seedPath);
  if (!root || hex(root) !== table.root) throw new Failure("bad_seed", { seq });
  return provedWith(table.words);
}

// A receipt proves one roll, without the rest of the campaign.
"use strict";

/** The receipt within whatever was pasted around it; null if there is none. */
function readReceipt(pasted) {
  const text = pasted.replace(/^[\s>]+/gm, "").replace(/[\r\n]/g, "");
  const given = attempt(() => parseStrictly(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
  if (!given && text.includes("campaign-ledger-receipt/")) throw new Unreadable("bad_receipt");
  if (!hasFormat(given, "campaign-ledger-receipt")) return null;
  const receipt = attempt(() => ({
    note: readNote(given.checkpoint),
    start: readProof(given.start),
    tables: listed(given.tables).map(readProof),
    salt: given.salt == null ? null : readProof(given.salt),
    roll: readProof(given.roll),
    seedPath: readPath(given.seed_path),
  }));
  if (!receipt) throw new Unreadable("bad_receipt");
  return receipt;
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

/** As `checkExport`, and with the `roll` itself. */
async function checkReceipt(receipt) {
  const { note, start, roll } = receipt;
  const rolls = new Map();
  const findings = [
    await finding("history", () => checkPaths(receipt)),
    await finding("signature", () => checkSignature(note, start)),
    await finding("dice", async () => {
      rolls.set(roll.seq, await checkOneRoll(receipt));
      return [`roll_${rolls.get(roll.seq).replace("-", "_")}`];
    }),
  ];
  const against = async (kept) => {
    const signature = await checkSignature(kept, start);
    if (kept.size === note.size && !same(kept.root, note.root)) {
      throw new Failure("changed", { first: 1, last: note.size });
    }
    if (signature[2]) return signature;
    if (kept.size === note.size) return ["kept_same"];
    return ["kept_other", { size: kept.size }, "skipped"];
  };
  return { findings, rolls, against, start: start.event, roll };
}

async function checkPaths({ note, start, tables, salt, roll }) {
  if (start.seq !== 1) throw new Failure("no_start");
  for (const entry of [start, ...tables, ...(salt ? [salt] : []), roll]) {
    const leaf = await leafHash(entry.bytes);
    const root = await rootFromPath(leaf, entry.seq - 1, note.size, entry.path);
    if (!root || !same(root, note.root)) throw new Failure("not_included", { seq: entry.seq });
    if (entry.opening) await checkOpening(entry);
  }
  return ["paths_hold", { size: note.size }];
}

/** Gives the roll's verdict. */
async function checkOneRoll({ tables: commitments, salt, roll, seedPath }) {
  const { seq, slot, event } = roll;
  if (slot === undefined) {
    if (event?.type !== "dice.rolled") throw new Failure("not_a_roll", { seq });
    checkEntered(roll);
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
  if (!(slot >= table?.first && slot < table.end)) throw new Failure("outside_table", { seq });
  if (salt) {
    const ofTable = salt.event?.type === "dice.salted" && salt.event.table === tables.length - 1;
    if (!ofTable || salt.seq < table.seq || salt.seq > seq) {
      throw new Failure("other_salt", { seq: salt.seq });
    }
    table.words = salt.event.words;
  }
  if (!event) return "sealed";
  const leaf = await checkFaces(roll, table, table.words);
  const root = await rootFromPath(leaf, slot - table.first, table.size, seedPath);
  if (!root || hex(root) !== table.root) throw new Failure("bad_seed", { seq });
  return provedWith(table.words);
}

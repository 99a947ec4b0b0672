// The checks of an export: history, signature, seals and dice. No game's rule is known here.
"use strict";

const NEVER_SEALED = [
  "campaign.started",
  "campaign.revealed",
  "campaign.revised",
  "dice.committed",
  "dice.reuse-raised",
  "dice.salted",
];

/** One line of the findings. `check` gives its sentence, as [key, values, state], or fails. */
async function finding(name, check) {
  try {
    const [key, values = {}, state = "passed"] = await check();
    return { name, state, key, values };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name, state: "failed", key: error.key, values: error.values };
  }
}

const isUnfinished = ([, , state]) => state === "unfinished";

/** `failed`, `unfinished` where the browser could not do all, or `passed`. */
function verdictOf(findings) {
  const states = findings.map((each) => each.state);
  if (states.includes("failed")) return "failed";
  return states.includes("unfinished") ? "unfinished" : "passed";
}

/** The findings, and `against`, which checks a checkpoint that somebody kept. */
async function checkExport(record) {
  const { entries } = record;
  const levels = await treeLevels(await inBatches(entries, (entry) => leafHash(entry.bytes)));
  const rolls = new Map();
  const beacon = { draws: new Draws(), rolls: new Map() };
  const findings = [
    await finding("history", () => checkHistory(record, levels)),
    await finding("signature", () => checkSignature(record.note, entries[0])),
    await finding("seals", () => checkSeals(record)),
    await finding("dice", () => checkDice(record, rolls, beacon)),
  ];
  if (beacon.draws.used) findings.push(await finding("beacon", () => checkRounds([...beacon.draws.found.values()])));
  const against = async (note) => {
    if (isForeign(note, entries[0])) return ["kept_foreign", {}, "unfinished"];
    const signature = await checkSignature(note, entries[0]);
    if (note.size > entries.length) return ["kept_newer", { signed: note.size, size: entries.length }, "unfinished"];
    await checkRoot(note, levels);
    if (isUnfinished(signature)) return signature;
    return ["kept_holds", { size: note.size, later: entries.length - note.size }];
  };
  return { findings, rolls, beacon, against, start: entries[0]?.event };
}

/** Such a checkpoint says nothing for this record, and nothing against it. */
const isForeign = (note, start) => start?.event?.type === "campaign.started" && note.origin !== start.event.origin;

async function checkHistory({ entries, note, flaw }, levels) {
  for (const [index, entry] of entries.entries()) {
    const [seq, last] = [index + 1, entries[index - 1]];
    if (entry.seq !== seq) throw new Failure("out_of_order", { seq, found: entry.seq });
    if ((entry.event?.type === "campaign.started") !== (seq === 1)) throw new Failure("no_start");
    if (entry.move !== seq && (entry.move !== last.move || entry.at !== last.at)) {
      throw new Failure("outside_move", { seq });
    }
  }
  if (flaw) throw flaw;
  if (note.size < entries.length) throw new Failure("uncovered");
  await checkRoot(note, levels);
  return ["history_holds", { last: entries.length }];
}

async function checkRoot(note, levels) {
  const size = levels[0].length;
  if (note.size > size) throw new Failure("too_short", { signed: note.size, size });
  if (!same(await rootAt(levels, note.size), note.root)) {
    throw new Failure("changed", { first: 1, last: note.size });
  }
}

async function checkSignature(note, start) {
  if (start?.event?.type !== "campaign.started") throw new Failure("no_start");
  if (!note) throw new Failure("uncovered");
  const verifier = await verifierIn(start.event);
  if (!verifier) throw new Failure("bad_key");
  if (note.origin !== verifier.origin) throw new Failure("other_campaign", { size: note.size });
  const signed = await signedBy(note, verifier);
  if (signed === false) throw new Failure("not_signed", { size: note.size });
  return signed ? ["signature_holds"] : ["no_ed25519", {}, "unfinished"];
}

async function checkOpening({ seq, sealed, opening, event }) {
  if ((await sealOf(opening)) !== sealed) throw new Failure("bad_opening", { seq });
  if (NEVER_SEALED.includes(event.type)) throw new Failure("never_sealed", { seq });
}

async function checkSeals({ entries, viewer }) {
  const sealed = entries.filter((entry) => entry.sealed);
  const opened = sealed.filter((entry) => entry.opening);
  await inBatches(opened, checkOpening);
  for (const entry of entries) {
    if (entry.sealed && !entry.opening && viewer === "gm") {
      throw new Failure("no_opening", { seq: entry.seq });
    }
    for (const seq of entry.event?.type === "campaign.revealed" ? entry.event.entries : []) {
      const target = seq < entry.seq ? entries[seq - 1] : undefined;
      if (!target?.sealed) throw new Failure("bad_reveal", { seq: entry.seq });
      if (!target.opening) throw new Failure("no_opening", { seq });
    }
  }
  return ["seals_hold", { opened: opened.length, sealed: sealed.length - opened.length }];
}

/** The table that an entry commits to, after the tables before it. */
function nextTable(tables, { seq, event }) {
  const { size, root } = event;
  if (event.table !== tables.length || size < 1 || size > LARGEST_TABLE || size & (size - 1)) {
    throw new Failure("bad_table", { seq });
  }
  const first = tables.at(-1)?.end ?? 0;
  return { seq, size, root, first, end: first + size, words: null, leaves: new Map() };
}

/** An entry with a slot must be a committed roll with its seed's faces. Gives the seed's leaf. */
async function checkFaces({ seq, slot, event }, table, words, draw) {
  if (event.type !== "dice.rolled" || event.source !== "committed" || !isHash(event.seed)) {
    throw new Failure("no_roll", { seq });
  }
  const key = await rollKey(event.seed, table.root, words, slot, draw?.signature);
  const faces = await Promise.all(event.sides.map((sides, die) => faceOf(key, die, sides)));
  if (!same(faces, event.faces)) throw new Failure("bad_faces", { seq });
  return slotLeaf(slot, event.seed);
}

function checkEntered({ seq, event }) {
  if (event.source !== "entered" || "seed" in event) throw new Failure("no_slot", { seq });
}

const provedWith = (words) => (words === null ? "proved-unsalted" : "proved");

/** A roll's verdict as a finding. Entered and sealed dice pass no check. */
const rollFinding = (verdict) => ({
  key: `roll_${verdict.replace("-", "_")}`,
  state: verdict.startsWith("proved") ? "passed" : "skipped",
});

/** Fills `rolls` with each roll's verdict, which holds only if every check does. */
async function checkDice({ entries, nodes, flaw }, rolls, beacon) {
  await beacon.draws.follow(entries);
  const { tables, shown } = followSlots(entries, rolls, beacon);
  await inBatches(shown, async ({ entry, table, words, draw }) => {
    table.leaves.set(entry.slot - table.first, await checkFaces(entry, table, words, draw));
  });
  if (flaw) return ["not_to_the_end", {}, "unfinished"];
  if (!tables.length) throw new Failure("no_table");
  if (nodes.length > tables.length) {
    throw new Failure("bad_line", { line: entries.length + tables.length + 2 });
  }
  for (const [number, table] of tables.entries()) {
    const root = nodes[number] && (await rootFromNodes(table.size, table.leaves, nodes[number]));
    if (!root || hex(root) !== table.root) throw new Failure("bad_seeds", { seq: table.seq });
  }
  return ["dice_hold", { proved: shown.length }];
}

/** Every slot in order, each table only when it is needed, and one salt a table at most. */
function followSlots(entries, rolls, beacon) {
  const [tables, shown] = [[], []];
  let [nextSlot, inUse] = [0, 0];
  for (const [index, entry] of entries.entries()) {
    const { seq, slot, event } = entry;
    const table = tables.at(-1);
    if (slot !== undefined) {
      if (slot !== nextSlot++ || !(slot < table?.end)) throw new Failure("bad_slot", { seq, slot });
      if (slot === tables[inUse].end) inUse++;
      const [own, draw] = [tables[inUse], beacon.draws.found.get(entry.move)];
      if (event) shown.push({ entry, table: own, words: own.words, draw });
      if (draw) beacon.rolls.set(seq, { draw, seq, table: own.seq });
      rolls.set(seq, event ? provedWith(own.words) : "sealed");
    } else if (event?.type === "dice.rolled") {
      checkEntered(entry);
      rolls.set(seq, "entered");
    } else if (event?.type === "dice.reused") {
      checkReused(entry, entries[event.roll - 1]);
      if (beacon.rolls.has(event.roll)) beacon.rolls.set(seq, { ...beacon.rolls.get(event.roll), reused: true });
    } else if (event?.type === "dice.committed") {
      tables.push(nextTable(tables, entry));
      const [left, called] = [table?.end - nextSlot, typeOf(entries[index - 1]) === "dice.called"];
      const needed = called ? left < SPARE_SLOTS : left === 0 && entries[index + 1]?.slot !== undefined;
      if (table && !needed) throw new Failure("early_table", { seq });
    } else if (event?.type === "dice.salted") {
      if (event.table !== tables.length - 1 || table.words !== null) {
        throw new Failure("bad_salt", { seq });
      }
      table.words = event.words;
    }
  }
  return { tables, shown };
}

/** The order of dice does not count, but a face stays with its size, and like dice keep their order. */
const bySize = ({ sides, faces }) => sides.map((size, die) => [size, faces[die]]).sort((a, b) => a[0] - b[0]).flat();

/** Faces go with their terms, so where a roll has terms, like dice may change places too. */
const inAnyOrder = ({ sides, faces }) => sides.map((size, die) => `${size}:${faces[die]}`).sort();

function sameDice(a, b) {
  const listed = a.terms || b.terms ? inAnyOrder : bySize;
  return hasFaces(a) && hasFaces(b) && same(listed(a), listed(b));
}

/** After a correction, a move takes an earlier roll's faces. A sealed one cannot be compared. */
function checkReused({ seq, event }, first) {
  const rolled = first?.event;
  if (!(first?.seq < seq) || (rolled && !(rolled.type === "dice.rolled" && sameDice(rolled, event)))) {
    throw new Failure("bad_reuse", { seq, entry: event.roll });
  }
}

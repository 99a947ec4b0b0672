// The arithmetic of the proofs, as docs/formats.md specifies it: trees, seals, dice, checkpoints.
"use strict";

const leafHash = (...parts) => sha256([0], ...parts);
const nodeHash = (left, right) => sha256([1], left, right);
const slotLeaf = (slot, seed) => leafHash(label("slot"), u64(slot), unhex(seed));

async function sealOf(opening) {
  return hex(await sha256(label("seal"), unhex(opening.salt), utf8(canonical(opening.event))));
}

/** Every perfect subtree of an RFC 6962 tree, from the leaves up. */
async function treeLevels(leaves) {
  const levels = [leaves];
  for (let row = leaves; row.length > 1; levels.push(row)) {
    const below = row;
    const pairs = Array.from({ length: below.length >> 1 }, (_, i) => 2 * i);
    row = await inBatches(pairs, (i) => nodeHash(below[i], below[i + 1]));
  }
  return levels;
}

/** The root over the first `size` leaves. */
async function rootAt(levels, size) {
  let root = null;
  for (const [level, row] of levels.entries()) {
    const count = size >> level;
    if (count & 1) root = root ? await nodeHash(row[count - 1], root) : row[count - 1];
  }
  return root ?? sha256();
}

/** Where an audit path leads; null if it does not fit a tree of that size. */
async function rootFromPath(leaf, index, size, path) {
  if (!(index >= 0 && index < size)) return null;
  const rest = [...path];
  for (let last = size - 1; last > 0; last = Math.floor(last / 2), index = Math.floor(index / 2)) {
    if (index === last && index % 2 === 0) continue;
    if (!rest.length) return null;
    leaf = await (index % 2 ? nodeHash(rest.shift(), leaf) : nodeHash(leaf, rest.shift()));
  }
  return rest.length ? null : leaf;
}

/** The tree before a leaf, from the left side of its path: its largest perfect subtrees, in order. */
function peaksBefore(index, size, path) {
  const [rest, peaks] = [[...path], []];
  for (let last = size - 1; last > 0; last = Math.floor(last / 2), index = Math.floor(index / 2)) {
    if (index % 2) peaks.unshift(rest.shift());
    else if (index !== last) rest.shift();
  }
  return peaks;
}

/** Adds a leaf to the peaks of a tree that has `size` of them. Gives the new root. */
async function grow(peaks, size, leaf) {
  for (; size % 2; size = Math.floor(size / 2)) leaf = await nodeHash(peaks.pop(), leaf);
  peaks.push(leaf);
  for (const peak of peaks.slice(0, -1).reverse()) leaf = await nodeHash(peak, leaf);
  return leaf;
}

/** A table's root from its shown leaves (by place); null unless `nodes` are exactly the rest. */
async function rootFromNodes(size, leaves, nodes) {
  const unused = new Map(nodes.map(([level, index, hash]) => [`${level} ${index}`, unhex(hash)]));
  if (unused.size !== nodes.length) return null;
  const take = (level, index) => {
    const hash = unused.get(`${level} ${index}`);
    unused.delete(`${level} ${index}`);
    return hash;
  };
  const height = 31 - Math.clz32(size);
  let row = leaves;
  for (let level = 0; level < height; level++) {
    const parents = [...new Set(Array.from(row.keys(), (index) => index >> 1))];
    const pairs = parents.map((i) => [2 * i, 2 * i + 1].map((j) => row.get(j) ?? take(level, j)));
    if (!pairs.every(([left, right]) => left && right)) return null;
    const hashes = await inBatches(pairs, (pair) => nodeHash(...pair));
    row = new Map(parents.map((index, i) => [index, hashes[i]]));
  }
  const root = row.get(0) ?? take(height, 0);
  return root && !unused.size ? root : null;
}

/** `words` is the table's salt, or null before it has one. A drawn roll has a `signature` too. */
async function rollKey(seed, root, words, slot, signature) {
  let salt = words === null ? new Uint8Array(32) : await sha256(utf8(words));
  if (signature) salt = await sha256(label("draw"), salt, await sha256(unhex(signature)));
  return hmac(unhex(seed), label("roll"), unhex(root), salt, u64(slot));
}

/** Draws past the last whole multiple of `sides` are thrown away, so no face is favoured. */
async function faceOf(key, die, sides) {
  const share = 2n ** 64n / BigInt(sides);
  for (let attempt = 0; ; attempt++) {
    const digest = await hmac(key, label("die"), u32(die), u32(attempt));
    const draw = new DataView(digest.buffer).getBigUint64(0);
    if (draw < share * BigInt(sides)) return Number(draw / share) + 1;
  }
}

// As domain/proofs/pasted_notes.py, which says why. Both run tests/trust/pasted_forms.py.
const FILLER = /&(?:gt|nbsp|shy);|<w?br ?\/?>|[^!-~\n]|[>|-]/g;
const ESCAPE = /\\\s*(?:[nr]|u((?:\s*[0-9a-f]){4}))/g;
const NAME = [..."campaignledger/", ""].join("\\s*");
const HEX = "(?:[0-9a-f]\\s*)";
const BASE64 = "(?:[A-Za-z0-9+/]\\s*)";
const NOTE = new RegExp(
  `${NAME}(${HEX}{31}[0-9a-f])\\s+((?:[0-9]\\s*){0,14}[0-9])\\s+(${BASE64}{43}=)` +
    `\\s*(?:\\S\\s*){0,24}?${NAME}(${HEX}{32})(${BASE64}{91}=)`,
  "g",
);
const REMNANT = new RegExp(
  `${NAME}${HEX}{8}(?!\\s|${HEX}{24}(?:[".,}]|\\+\\s*${HEX}{8}\\+))|/\\s*${HEX}{32}${BASE64}{40,110}=`,
  "i",
);

const squeezed = (text) => text.replace(/\s/g, "");
const lineEnds = (text) => text.replace(/[^\n]/g, "");

function unescaped(escape, code) {
  const letter = code ? String.fromCharCode(parseInt(squeezed(code), 16)) : " ";
  return letter.replace("\n", " ") + lineEnds(escape);
}

/** Every note within whatever was pasted, each once, and the first line with a `garbled` one. */
function readNotes(pasted) {
  const found = new Map();
  const bare = pasted.replace(FILLER, " ").replace(ESCAPE, unescaped).replace(FILLER, " ");
  const rest = bare.replace(NOTE, (text, ...fields) => {
    const [origin, size, root, signer, signature] = fields.slice(0, 5).map(squeezed);
    if (signer !== origin) return text;
    const note = {
      origin: `campaign-ledger/${origin}`,
      size: Number(size),
      root: unbase64(root),
      signature: unbase64(signature),
    };
    found.set(noteOf(note), note);
    return `#${lineEnds(text)}`;
  });
  const remnant = rest.search(REMNANT);
  return { notes: [...found.values()], garbled: remnant < 0 ? null : lineEnds(rest.slice(0, remnant)).length + 1 };
}

const noteBody = ({ origin, size, root }) => `${origin}\n${size}\n${base64(root)}\n`;
const noteOf = (note) => `${noteBody(note)}\n— ${note.origin} ${base64(note.signature)}\n`;

/** The key that `campaign.started` names; null unless it is a well-formed key of that origin. */
async function verifierIn({ origin, key }) {
  const found = /^(campaign-ledger\/[0-9a-f]{32})\+[0-9a-f]{8}\+([A-Za-z0-9+/]{44})$/.exec(key);
  if (!found || found[1] !== origin) return null;
  const bytes = unbase64(found[2]).subarray(1);
  const id = (await sha256(utf8(`${origin}\n`), [1], bytes)).subarray(0, 4);
  const expected = `${origin}+${hex(id)}+${base64(joined([[1], bytes]))}`;
  return key === expected ? { origin, id, bytes } : null;
}

/** True or false; null where the browser has no Ed25519. */
async function signedBy(note, verifier) {
  if (!same(note.signature.subarray(0, 4), verifier.id)) return false;
  try {
    const key = await crypto.subtle.importKey("raw", verifier.bytes, "Ed25519", false, ["verify"]);
    const body = utf8(noteBody(note));
    return await crypto.subtle.verify("Ed25519", key, note.signature.subarray(4), body);
  } catch (error) {
    return error.name === "NotSupportedError" ? null : false;
  }
}

// Bytes, hashes, and the one form of JSON that entries have.
"use strict";

const DEEPEST_NESTING = 32;
const BATCH = 250;

/** A check that does not hold. `key` names its sentence; `values.seq` is the bad entry, if known. */
class Failure extends Error {
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** Input on which no check can even start. */
class Unreadable extends Failure {}

const encoder = new TextEncoder();
const utf8 = (text) => encoder.encode(text);
const label = (name) => utf8(`ledger/v1/${name}\0`);
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const unhex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
const base64 = (bytes) => btoa(String.fromCharCode(...bytes));
const unbase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const same = (a, b) => a.length === b.length && a.every((each, i) => each === b[i]);

const isHash = (value) => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const keysOf = (value) => (isObject(value) ? Object.keys(value).sort().join() : "");

function u64(number) {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(number));
  return bytes;
}

const u32 = (number) => u64(number).subarray(4);

function joined(parts) {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

async function sha256(...parts) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", joined(parts)));
}

async function hmac(secret, ...parts) {
  const kind = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", secret, kind, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, joined(parts)));
}

/** RFC 8785, for ASCII keys and whole numbers. Anything else is a SyntaxError. */
function canonical(value, depth = DEEPEST_NESTING) {
  if (typeof value === "number" && !Number.isSafeInteger(value)) throw new SyntaxError("number");
  if (typeof value === "string" && /\p{Cs}/u.test(value)) throw new SyntaxError("surrogate");
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (depth === 0) throw new SyntaxError("nesting");
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth - 1))}]`;
  const keys = Object.keys(value).sort();
  if (/[^\0-\x7f]/.test(keys.join(""))) throw new SyntaxError("key");
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key], depth - 1)}`)}}`;
}

/** JSON.parse alone would hide a repeated key, and read 1.0 as 1. */
function parseStrictly(text) {
  const value = JSON.parse(text);
  const bare = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "");
  if (/[0-9][.eE]/.test(bare) || bare.split(":").length - 1 !== countKeys(value)) {
    throw new SyntaxError("a fraction, or a repeated key");
  }
  return value;
}

function countKeys(value, depth = DEEPEST_NESTING + 4) {
  if (value === null || typeof value !== "object") return 0;
  if (depth === 0) throw new SyntaxError("nesting");
  const items = Object.values(value);
  const own = Array.isArray(value) ? 0 : items.length;
  return items.reduce((sum, item) => sum + countKeys(item, depth - 1), own);
}

/** Lets the page paint and answer a touch. A timer would crawl in a background tab. */
function pause() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** `items.map(work)`, a few at a time. Of several errors, the earliest item's is thrown. */
async function inBatches(items, work) {
  const results = [];
  for (let start = 0; start < items.length; start += BATCH) {
    const batch = items.slice(start, start + BATCH).map(async (item, i) => work(item, start + i));
    for (const outcome of await Promise.allSettled(batch)) {
      if (outcome.status === "rejected") throw outcome.reason;
      results.push(outcome.value);
    }
    await pause();
  }
  return results;
}

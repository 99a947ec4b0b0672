// Whether the GM could have foreseen the drawn dice, by the player's own checkpoint and time.
"use strict";

const MOST_LISTED = 12;
const FORESIGHT_STATES = { unforeseen: "passed", drawn: "skipped", bypassed: "failed" };

/** `kept` are the findings on the checkpoints that were pasted. */
function witnessOf(kept) {
  const typed = byId("seen").value;
  // A time without seconds means the end of its minute, to be safe.
  const seen = new Date(typed).getTime() / 1000 + (/T\d\d:\d\d$/.test(typed) ? 59 : 0);
  const pasted = byId("chain").value;
  const [, chain] = /"(?:chain_)?hash"\s*:\s*"([0-9a-f]{64})"/.exec(pasted) ?? /^\s*([0-9a-f]{64})\s*$/.exec(pasted) ?? [];
  const sizes = kept.filter((each) => each.state === "passed").map((each) => each.note.size);
  return { sizes, seen: Number.isNaN(seen) ? null : seen, chain };
}

function foresightLine(doubt, ...more) {
  const verdict = beaconVerdict(doubt);
  const text = [say(`beacon_${verdict}`), doubt && say(`doubt_${doubt}`), ...more].filter(Boolean).join(" ");
  return element("p.proof", { "data-state": FORESIGHT_STATES[verdict], "data-beacon": verdict }, text);
}

const chainNotice = (hash) => hash !== QUICKNET.hash && element("p.notice", {}, say("other_chain", { chain: hash.slice(0, 16) }));

function roundLink(draw) {
  const [before, after] = TEXTS.round_link.split("{link}");
  const link = element("a", { href: linkOf(draw), rel: "noreferrer", target: "_blank" }, element("code", {}, linkOf(draw)));
  return element("p.quiet", {}, before, link, after);
}

/** Of one roll. */
const foresightOf = (roll, witness) => [foresightLine(doubtOf(roll, witness)), chainNotice(roll.draw.chain.hash), roundLink(roll.draw)];

/** Nothing is said of a record whose own checks have not all passed. */
function showForesight(result, kept) {
  const { draws, rolls } = result.beacon;
  const sound = result.verdict !== "failed" && verdictOf(result.findings) === "passed";
  const drawn = sound ? [...rolls] : [];
  const waiting = sound && draws?.calls[0]?.[0];
  const chains = new Set([...drawn.map(([, roll]) => roll.draw.chain.hash), ...(waiting ? [draws.chain.hash] : [])]);
  result.witness = witnessOf(kept);
  byId("witness").hidden = !chains.size;
  byId("own-chain").hidden = [...chains].every((hash) => hash === QUICKNET.hash);
  if (result.roll) return fill(byId("foresight"), drawn.map(([, roll]) => foresightOf(roll, result.witness)));
  const byDoubt = new Map();
  for (const [seq, roll] of drawn) {
    const doubt = doubtOf(roll, result.witness);
    if (!byDoubt.has(doubt)) byDoubt.set(doubt, []);
    byDoubt.get(doubt).push(`#${seq}`);
  }
  const listed = (all) => (all.length > MOST_LISTED ? `${all.slice(0, MOST_LISTED).join(", ")}, … (${all.length})` : all.join(", "));
  fill(
    byId("foresight"),
    Array.from(chains, chainNotice),
    Array.from(byDoubt, ([doubt, all]) => foresightLine(doubt, say("rolls_listed", { rolls: listed(all) }))),
    waiting && element("p.notice", {}, say("call_waits", { call: waiting.seq, time: new Date(waiting.event.due).toLocaleString() })),
  );
}

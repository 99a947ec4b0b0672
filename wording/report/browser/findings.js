// The panel that shows what the checks found, and takes a checkpoint that somebody kept.
"use strict";

const MARKS = { passed: "✓", failed: "✗", unfinished: "!", skipped: "–", running: "…" };

let checked = null;
/** How many have been given, so that a slow check can tell that a later one has replaced it. */
let inputs = 0;

function showVerdict(state, text = say(`verdict_${state}`)) {
  for (const node of document.querySelectorAll(".verdict")) {
    node.dataset.state = state;
    fill(node, element("b", { "aria-hidden": true }, MARKS[state]), element("span", {}, text));
  }
}

/** A verdict never outlasts its input, and a check that is under way then shows nothing. */
function forgetChecks() {
  checked = null;
  inputs++;
  for (const id of ["findings", "on-word", "identity", "foresight"]) fill(byId(id));
  byId("witness").hidden = true;
  showVerdict("running");
}

/** `check` gives what `checkExport` does. Resolves to that, or to null if nothing was checked. */
async function runChecks(check) {
  forgetChecks();
  const input = inputs;
  try {
    if (!globalThis.crypto?.subtle) throw new Unreadable("no_crypto");
    const result = await check();
    if (input === inputs) checked = result;
  } catch (error) {
    const known = error instanceof Unreadable;
    if (input === inputs) showVerdict("unfinished", known ? say(error.key) : say("broke", { why: error.message }));
    return null;
  }
  await showFindings();
  return checked;
}

/** To pass over a garbled checkpoint could hide a rewrite. */
async function keptFindings(result, pasted) {
  const { notes, garbled } = readNotes(pasted);
  const kept = await inBatches(notes, async (note) => ({ ...(await finding("kept", () => result.against(note))), note }));
  const own = (key, state, values) => ({ name: "kept", key, state, values });
  if (!notes.length) return [pasted.trim() ? own("kept_unreadable", "unfinished") : own("kept_none", "skipped")];
  return garbled ? [...kept, own("kept_garbled", "unfinished", { line: garbled })] : kept;
}

async function showFindings() {
  const [result, pasted] = [checked, byId("kept").value];
  if (!result) return;
  showVerdict("running");
  const kept = await keptFindings(result, pasted);
  if (result !== checked || pasted !== byId("kept").value) return;
  const findings = [...result.findings, { name: "rules", state: "skipped", key: "rules_apart" }, ...kept];
  result.verdict = verdictOf(findings);
  fill(byId("findings"), findings.map(findingElement));
  showForesight(result, kept);
  fill(byId("on-word"), result.roll ? element("p", {}, say("receipt_limits")) : onGmsWord(result));
  const { key } = result.start ?? {};
  fill(byId("identity"), typeof key === "string" && [say("campaign_key"), " ", element("code", {}, key)]);
  const doubt = findings.find((each) => each.state === "unfinished");
  showVerdict(result.verdict, { passed: result.headline, unfinished: TEXTS[`verdict_${doubt?.key}`] }[result.verdict]);
  document.dispatchEvent(new Event("checked"));
}

function findingElement({ name, state, key, values }) {
  return element(
    "li",
    { "data-check": name, "data-state": state },
    element("b.mark", { role: "img", "aria-label": say(`state_${state}`) }, MARKS[state]),
    element("b", {}, say(`check_${name}`)),
    element("span", {}, withCode(say(key, values))),
  );
}

function onGmsWord({ rolls, verdict, beacon }) {
  const verdicts = [...rolls.values()];
  const rows = [
    ["word_entered", "entered"],
    ["word_unsalted", "proved-unsalted"],
    ["word_sealed", "sealed"],
  ]
    .map(([key, kind]) => [say(key), verdicts.filter((each) => each === kind).length])
    .concat([[say("word_switch_offs"), beacon.draws.switchOffs]])
    .filter(([, count]) => count);
  if (verdict === "failed" || !rows.length) return null;
  return [
    element("h3", {}, say("on_word")),
    element("dl.facts", {}, rows.map(([name, count]) => [element("dt", {}, name), element("dd", {}, count)])),
  ];
}

/** What this browser has found of one roll. */
function rollVerdict(seq, reused) {
  const failed = checked?.verdict === "failed";
  const verdict = checked && !failed && verdictOf(checked.findings) === "passed" && checked.rolls.get(seq);
  if (!verdict) {
    const state = failed ? "failed" : "unfinished";
    return element("p.proof", { "data-state": state }, say(`roll_${state}`));
  }
  const { key, state } = rollFinding(verdict);
  const [proof, drawn] = [element("p.proof", { "data-state": state }, say(key)), checked.beacon.rolls.get(seq)];
  return drawn ? element("div.stack", {}, proof, foresightOf({ ...drawn, reused }, checked.witness)) : proof;
}

fill(byId("honesty"), withCode(say("honesty")));
for (const id of ["kept", "seen", "chain"]) byId(id).addEventListener("input", showFindings);

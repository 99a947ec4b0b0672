// The stand-alone checker: any export or receipt, from a file or pasted.
"use strict";

let turn = Promise.resolve();

async function checkText(text) {
  const record = await readExport(text);
  if (record) return checkExport(record);
  const receipt = findReceipt(text);
  if (receipt) return checkReceipt(receipt);
  throw new Unreadable("not_a_record");
}

/** Windows PowerShell saves redirected output as UTF-16. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[hex(bytes.subarray(0, 2))] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable("not_a_record");
  }
}

/** `Anna → Boris, shot`, as an audit has it. A rule that is not known here is just a roll. */
function purposeOf({ rule, who, against, detail }) {
  const text = (value) => (typeof value === "string" && value ? element("bdi", {}, value) : null);
  const what = TEXTS[`purpose:${rule}`] ?? TEXTS["purpose:dice.roll"];
  return [
    text(who) ? [text(who), text(against) && [" → ", text(against)], ", ", what] : what[0].toUpperCase() + what.slice(1),
    text(detail) && [" (", text(detail), ")"],
  ];
}

/** Nothing of a record that fails is passed on. */
function showSubject() {
  const { start, roll, salt } = checked.verdict === "failed" ? {} : checked;
  const rolled = roll?.event?.type === "dice.rolled";
  const title = typeof start?.title === "string" && start.title;
  if (title) fill(byId("subject"), roll ? say("roll_of", { entry: roll.seq, title }) : title);
  fill(byId("roll"), rolled && [purposeOf(roll.event), ": ", diceElement(roll.event)]);
  fill(byId("salt"), salt && say("salt_given", { author: salt.from, words: salt.words }));
}

function clearResults() {
  forgetChecks();
  for (const id of ["roll", "salt"]) fill(byId(id));
  byId("results").hidden = true;
}

/** One at a time, so that a slow check cannot answer for a later input. */
function take(name, read) {
  clearResults();
  fill(byId("subject"), name);
  byId("results").hidden = false;
  byId("results").scrollIntoView({ block: "nearest" });
  const input = inputs;
  turn = turn.then(() => input === inputs && runChecks(async () => checkText(await read())));
}

byId("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  // Emptied, so that choosing the same file again checks it again.
  target.value = "";
  byId("pasted").value = "";
  if (file) take(file.name, () => textOf(file));
});

byId("pasted").addEventListener("input", clearResults);
byId("check").addEventListener("click", () => take(say("pasted"), () => byId("pasted").value));
document.addEventListener("checked", showSubject);

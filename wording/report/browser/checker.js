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

/** One at a time, so that a slow check cannot answer for a later input. */
function take(name, read) {
  turn = turn.then(async () => {
    byId("results").hidden = false;
    fill(byId("subject"), name);
    fill(byId("roll"));
    const { roll, findings } = (await runChecks(async () => checkText(await read()))) ?? {};
    if (roll?.event?.type !== "dice.rolled" || verdictOf(findings) === "failed") return;
    const purpose = typeof roll.event.purpose === "string" ? roll.event.purpose : "";
    fill(byId("roll"), `#${roll.seq} `, element("bdi", {}, purpose), " ", diceElement(roll.event));
  });
}

byId("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  // Emptied, so that choosing the same file again checks it again.
  target.value = "";
  byId("pasted").value = "";
  if (file) take(file.name, () => textOf(file));
});

byId("check").addEventListener("click", () => take(say("pasted"), () => byId("pasted").value));

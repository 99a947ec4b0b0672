// The report: its fights, its chronicle, its audits, and the check of its own entries.
"use strict";

const dialog = byId("audit");
let entries = [];

function fightElement({ title, outcome, tone, steps }) {
  const summary = [element("b", {}, title), element(`span.${tone}`, {}, outcome)];
  return folded("details.card.fight", summary, () => inPages(element("div"), steps, moveElement, 50));
}

function showChronicle() {
  const who = byId("about").value;
  const steps = [...STORY.moves.keys()].filter((step) => !who || STORY.moves[step].who.includes(Number(who)));
  if (byId("order").value === "newest") steps.reverse();
  inPages(byId("moves"), steps, moveElement, 10);
}

/** The dice at its head are the entry's own, with what this browser found of them. */
function showAudit(seq) {
  const event = entries[seq - 1]?.event;
  dialog.dataset.seq = seq;
  const [title, ...trail] = blockElements(STORY.audits[seq], seq).flat();
  const found = event?.type === "dice.reused" ? rollVerdict(event.roll, true) : rollVerdict(seq);
  byId("audit-body").classList.toggle("refuted", found.dataset.state === "failed");
  fill(byId("audit-title"), title.textContent);
  fill(
    byId("audit-body"),
    element(
      "div.thrown",
      {},
      event && hasFaces(event) && diceElement(event),
      element("small", {}, say("in_browser")),
      found,
    ),
    found.dataset.state === "failed" && element("p.notice", {}, say("refuted")),
    trail,
  );
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

/** A phone shows one section at a time. An audit opens over whichever is shown. */
function showSection() {
  const shown = document.querySelector("main > .shown");
  if (shown && location.hash.startsWith("#audit-")) return;
  const links = [...document.querySelectorAll("nav a")];
  const wanted = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === wanted ? "page" : null;
    byId(link.hash.slice(1)).classList.toggle("shown", link === wanted);
  }
  document.body.dataset.section = wanted.hash.slice(1);
}

/** `#audit-42` and `#move-42` are links that a player can pass on. */
function followLink() {
  showSection();
  const [, kind, seq] = /^#(audit|move)-([0-9]+)$/.exec(location.hash) ?? [];
  if (kind === "audit" && seq in STORY.audits) return showAudit(Number(seq));
  dialog.close();
  if (kind) goTo(stepOf(Number(seq)));
  if (history.state) scrollTo(0, history.state.top);
  else if (kind) byId("moment").scrollIntoView();
}

/** Back returns to where the reader was. The browser loses that place when its section is hidden. */
function leaveBy({ target }) {
  const hash = target.closest('a[href^="#"]')?.hash;
  if (!hash) return;
  history.replaceState(hash === location.hash ? null : { top: scrollY }, "");
  if (hash === location.hash) followLink();
}

function saveExport() {
  const url = URL.createObjectURL(new Blob([byId("export").textContent], { type: "application/jsonl" }));
  element("a", { href: url, download: "campaign.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function checkPage() {
  const unread = { entries: [], nodes: [], note: null, flaw: new Failure("no_export") };
  const record = (await readExport(byId("export").textContent).catch(() => null)) ?? unread;
  entries = record.entries;
  const kinds = histograms(entries);
  if (kinds.length) inPages(byId("histograms"), kinds, histogramElement, 12);
  await runChecks(async () => {
    const result = await checkExport(record);
    result.findings.push(await finding("story", () => checkStory(record)));
    return result;
  });
}

function startReport() {
  startReplay();
  for (const [index, { fights }] of STORY.chapters.entries()) {
    inPages(byId(`fights-${index}`), fights, fightElement, 12);
  }
  byId("about").append(...STORY.characters.map((_, who) => element("option", { value: who }, nameOf(who))));
  for (const id of ["about", "order"]) byId(id).addEventListener("change", showChronicle);
  showChronicle();
  for (const part of ["disputes", "bias"]) {
    if (STORY[part].length) fill(byId(part), blockElements(STORY[part]));
  }
  if (STORY.settled.length) inPages(byId("settled"), STORY.settled, moveElement, 6);
  byId("save").addEventListener("click", saveExport);
  byId("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open || !location.hash.startsWith("#audit-")) return;
    history.replaceState(null, "", `#${document.body.dataset.section}`);
  });
  document.addEventListener("checked", () => dialog.open && showAudit(Number(dialog.dataset.seq)));
  document.addEventListener("click", leaveBy);
  addEventListener("hashchange", followLink);
  // This comes before the browser scrolls, which it can only do within a section that is shown.
  addEventListener("popstate", showSection);
  document.body.dataset.ready = "";
  followLink();
  checkPage();
}

startReport();

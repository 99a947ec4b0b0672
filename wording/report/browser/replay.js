// The slider, and all that follows it: the move, the standings and the sheets of that moment.
"use strict";

const slider = byId("slider");
const charts = STORY.charts.map((chart) => new Chart(chart, goTo));
const score = STORY.charts.find((chart) => chart.score);
const scoreChanges = score && new Breakdown(score.series, say("score_changes"));
const cards = new Map();
const drawn = {};

function goTo(wanted) {
  const step = Math.min(Math.max(wanted, 0), LAST);
  // Moves differ in length, and the section that is being read must not jump for that.
  const sections = [...document.querySelectorAll("main > *")].filter((each) => each.offsetHeight);
  const anchor = sections.findLast((each) => each.getBoundingClientRect().top < innerHeight / 3);
  const top = anchor?.getBoundingClientRect().top;
  showStep(step);
  if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

function showStep(step) {
  const { number, lines } = STORY.moves[step];
  const corrections = valueAt(STORY.corrected_by, step);
  const corrected = corrections.length > 0 && element("a.tag", { href: `#move-${number}` }, say("corrected"));
  fill(byId("place"), element("b", {}, `#${number}`), corrected, " ", textElements(STORY.blocks[lines[0]].text));
  fill(byId("hindsight"), corrected && hindsightElements(corrections, number));
  slider.value = step;
  slider.setAttribute("aria-valuetext", byId("place").textContent);
  fill(byId("current"), moveElement(step));
  for (const part of ["standings", "tallies", "situation"]) {
    const blocks = valueAt(STORY[part], step);
    if (blocks === drawn[part]) continue;
    drawn[part] = blocks;
    byId(part).closest(".card").hidden = !blocks.length;
    fill(byId(part), blockElements(blocks));
  }
  for (const who of cards.keys()) showCard(who, step);
  for (const chart of charts) chart.point(step);
  scoreChanges?.point(step);
}

/** Why this moment is not what `show --at` gives. */
function hindsightElements(corrections, entry) {
  const [before, after] = say("hindsight", { entry, corrections: "\0" }).split("\0");
  const links = corrections.map((seq, i) => [i > 0 && ", ", entryLink(seq, "mention")]);
  return [withCode(before), links, withCode(after)];
}

function addCard(who) {
  cards.set(who, { node: element(`article.card.character.${colourOf(who)}`), opened: new Set() });
  showCard(who, Number(slider.value));
  return cards.get(who).node;
}

function showCard(who, step) {
  const card = cards.get(who);
  const identity = valueAt(STORY.characters[who].identity, step);
  const sheets = valueAt(STORY.characters[who].sheets, step);
  card.node.hidden = !identity;
  card.node.classList.toggle("acting", STORY.moves[step].who.includes(who));
  if (!identity || (identity === card.identity && sheets === card.sheets)) return;
  if (identity !== card.identity) card.head = identityElements(identity);
  Object.assign(card, { identity, sheets });
  card.node.dataset.status = identity.status;
  const parts = Object.entries(sheets).map(([game, numbers], _, all) => [
    all.length > 1 && element("p.line.quiet", {}, STORY.games[game]),
    sheetElements(numbers, card.opened, game),
  ]);
  fill(card.node, card.head, parts);
}

/** A sheet can run to pages, so all from its first table on is folded, and stays as it was left. */
function sheetElements(numbers, opened, game) {
  const fold = numbers.findIndex((number) => STORY.blocks[number].head);
  if (fold < 0) return blockElements(numbers);
  const toggle = ({ target }) => opened[target.open ? "add" : "delete"](game);
  const summary = element("summary", {}, say("whole_sheet"));
  return [
    blockElements(numbers.slice(0, fold)),
    element("details", { open: opened.has(game), toggle }, summary, blockElements(numbers.slice(fold))),
  ];
}

function identityElements({ name, status, standing, player, bio, picture, link }) {
  const initials = name.split(" ").slice(0, 2).map((word) => [...word][0]);
  return [
    element(
      "header",
      {},
      picture === undefined
        ? element("span.portrait", { "aria-hidden": true }, initials)
        : element("img.portrait", { src: STORY.pictures[picture], alt: "" }),
      element(
        "div",
        {},
        element("h3", {}, name),
        status !== "active" && element("span.tag", {}, standing),
        player && element("small", {}, say("played_by", { player })),
        link && element("a", { href: link, rel: "noreferrer noopener", target: "_blank", title: link }, say("portrait")),
      ),
    ),
    bio && element("p.bio", {}, bio),
  ];
}

function startReplay() {
  slider.max = slider.value = LAST;
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  byId("back").addEventListener("click", () => goTo(Number(slider.value) - 1));
  byId("forward").addEventListener("click", () => goTo(Number(slider.value) + 1));
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target.closest("input, select, textarea, dialog");
    if (by && !taken && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
      goTo(Number(slider.value) + by);
    }
  });
  if (STORY.characters.length) {
    inPages(byId("cards"), [...STORY.characters.keys()], addCard, 24);
  }
  if (charts.length) fill(byId("plots"), charts.map((chart) => chart.node));
  if (scoreChanges) byId("standings").after(scoreChanges.node);
  showStep(LAST);
}

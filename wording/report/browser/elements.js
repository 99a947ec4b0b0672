// Elements and wording. Text only ever becomes a text node, so nobody's words can become markup.
"use strict";

const byId = (id) => document.getElementById(id);
const TEXTS = JSON.parse(byId("texts").textContent);

const say = (key, values = {}) => TEXTS[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
/** Commands, which a sentence puts between backticks, are set as code. */
const withCode = (text) => text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
const dieName = (sides) => document.body.dataset.dieLetter + sides;
const numeral = (value) => String(value).replace("-", "−");

/** `tag.class.class`, with attributes and children. Whatever is null or false is left out. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child != null && child !== false) node.append(child);
  return node;
}

/** A term's faces come from `faces`, which the page checks. Only their marks are the story's. */
function groupElements(groups, faces) {
  let place = 0;
  const faceElements = ([shown, mark, counts]) => {
    const face = faces[place++];
    const text = /^[−0+]$/.test(shown) && face <= 3 ? "−0+"[face - 1] : face;
    return [" ", element(`b.die.${counts ? "" : "spent"}`, {}, text), mark && element("span.kind", {}, mark)];
  };
  return groups.map(([name, own], i) => [i ? ", " : "", element("span.kind", {}, name), own.map(faceElements)]);
}

/** `2d6 [3] [5]`. */
function diceElement({ sides, faces, signs, groups, terms }) {
  if (groups?.flatMap(([, own]) => own).length === faces.length) {
    return element("span.dice", {}, groupElements(groups, faces));
  }
  const counts = new Map();
  for (const size of sides) counts.set(size, (counts.get(size) ?? 0) + 1);
  const kinds = Array.from(counts, ([size, count]) => `${count > 1 ? count : ""}${dieName(size)}`);
  return element(
    "span.dice",
    {},
    element("span.kind", {}, Array.isArray(terms) ? terms.join(", ") : kinds.join("+")),
    faces.map((face, i) => [signs?.[i] < 0 ? " − " : i ? (terms ? " " : " + ") : "\u00a0", element("b.die", {}, face)]),
  );
}

/** Draws the first items only, and a button for more: a long campaign has thousands. */
function inPages(node, items, draw, size) {
  let drawn = 0;
  const more = element("button.more", { type: "button", click: () => add().focus() }, say("more"));
  function add() {
    const page = items.slice(drawn, (drawn += size)).map(draw);
    node.append(...page, more);
    if (drawn >= items.length) more.remove();
    if (drawn > size) page[0].tabIndex = -1;
    return page[0];
  }
  node.replaceChildren();
  add();
  return node;
}

/** Its content is made when it is first opened. */
function folded(selector, summary, content) {
  const details = element(selector, {}, element("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(element("div", {}, content())), { once: true });
  return details;
}

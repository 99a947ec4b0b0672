// Values over time, and the changes that they are the sum of.
"use strict";

const MOST_LINES = 8;

/** A few round numbers that span a range. */
function ticksFor(low, high) {
  const rough = Math.max(high - low, 1) / 4;
  const power = 10 ** Math.max(Math.floor(Math.log10(rough)), 0);
  const gap = [1, 2, 5, 10].map((each) => each * power).find((each) => each >= rough);
  const [first, last] = [Math.floor(low / gap), Math.ceil(Math.max(high, low + 1) / gap)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * gap);
}

/** What each character's value is the sum of, up to a step. It is drawn only while it is open. */
class Breakdown {
  constructor(series, title) {
    Object.assign(this, { series, step: LAST, body: element("div") });
    this.node = element("details.breakdown", { toggle: () => this.draw() }, element("summary", {}, title), this.body);
  }

  point(step) {
    if (step === this.step) return;
    this.step = step;
    this.draw();
  }

  draw() {
    if (!this.node.open) return;
    const sums = this.series
      .map(({ who, track, changes }) => [who, valueAt(track, this.step), changes.filter(([step]) => step <= this.step)])
      .filter(([, , changes]) => changes.length)
      .sort((a, b) => b[1] - a[1]);
    if (sums.length) inPages(this.body, sums, sumElement, MOST_LINES);
    else fill(this.body, element("p.quiet", {}, say("no_changes")));
  }
}

function sumElement([who, total, changes]) {
  const changeElement = ([step, change, reason]) =>
    element(
      "p.line",
      {},
      element("b", {}, change > 0 && "+", numeral(change)),
      element("span", {}, STORY.blocks[reason].text),
      entryLink(STORY.moves[step].number),
    );
  return element(
    `div.sum.${colourOf(who)}`,
    {},
    element("h4", {}, element("bdi", {}, nameOf(who)), element("b", {}, numeral(total))),
    inPages(element("div"), changes, changeElement, 20),
  );
}

/** One value of every character who has it. `goTo` is called with a step that is pointed at. */
class Chart {
  constructor({ title, series }, goTo) {
    const reach = ({ track }) => track.reduce((most, [, value]) => Math.max(most, Math.abs(value)), 0);
    this.series = [...series].sort((a, b) => reach(b) - reach(a));
    this.shown = new Set(this.series.slice(0, MOST_LINES));
    this.step = LAST;
    this.values = new Map();
    this.svg = element("svg:svg", {
      role: "img",
      "aria-label": say("chart_of", { value: title }),
      click: (event) => goTo(this.stepAt(event.clientX - this.svg.getBoundingClientRect().left)),
    });
    const legend = inPages(element("div.legend"), this.series, (each) => this.key(each), MOST_LINES);
    this.breakdown = new Breakdown(series, say("changes"));
    const caption = element("figcaption", {}, title);
    this.node = element("figure.card.chart", {}, caption, this.svg, legend, this.breakdown.node);
    new ResizeObserver(() => this.draw()).observe(this.svg);
  }

  key(series) {
    const change = ({ target }) => {
      this.shown[target.checked ? "add" : "delete"](series);
      this.draw();
    };
    this.values.set(series, element("b", {}, this.valueText(series)));
    return element(
      `label.${colourOf(series.who)}`,
      {},
      element("input", { type: "checkbox", checked: this.shown.has(series), change }),
      element("bdi", {}, nameOf(series.who)),
      this.values.get(series),
    );
  }

  valueText(series) {
    return numeral(valueAt(series.track, this.step) ?? "–");
  }

  x(step) {
    return this.left + (step / Math.max(LAST, 1)) * this.span;
  }

  stepAt(x) {
    return Math.round(((x - this.left) / this.span) * LAST);
  }

  draw() {
    const { width, height } = this.svg.getBoundingClientRect();
    if (!width) return;
    const values = [...this.shown].flatMap(({ track }) => track.map(([, value]) => value));
    const ticks = ticksFor(
      values.reduce((a, b) => Math.min(a, b), 0),
      values.reduce((a, b) => Math.max(a, b), 0),
    );
    this.left = 12 + 7 * Math.max(...ticks.map((tick) => String(tick).length));
    this.span = width - this.left - 8;
    const [top, bottom] = [10, height - 24];
    const y = (value) => bottom - ((value - ticks[0]) / (ticks.at(-1) - ticks[0])) * (bottom - top);
    const text = (x, y, anchor, words) => element("svg:text", { x, y, "text-anchor": anchor }, words);
    const lines = [...this.shown].map(({ who, track }, index) => {
      // Equal values would hide each other, so the lines lie a hair apart.
      const shift = ((index % MOST_LINES) - (Math.min(this.shown.size, MOST_LINES) - 1) / 2) * 1.5;
      const path = track.map(([step, value], i) => `${i ? "H" : "M"}${this.x(step)}${i ? "V" : " "}${y(value) + shift}`);
      const dashed = Math.floor(who / 8) % 2 ? "dashed" : "";
      return element(`svg:path.series.${colourOf(who)}.${dashed}`, { d: `${path.join("")}H${this.x(LAST)}` });
    });
    this.cursor = element("svg:line.cursor", { y1: top - 6, y2: bottom + 6 });
    fill(
      this.svg,
      ticks.map((tick) => [
        element("svg:path.grid", { d: `M${this.left} ${y(tick)}h${this.span}` }),
        text(this.left - 7, y(tick) + 4, "end", numeral(tick)),
      ]),
      ["start", "middle", "end"].map((anchor, i) => {
        const step = Math.round((LAST * i) / 2);
        return text(this.x(step), height - 4, anchor, `#${STORY.moves[step].number}`);
      }),
      this.cursor,
      lines,
    );
    this.point(this.step);
  }

  point(step) {
    this.step = step;
    for (const end of ["x1", "x2"]) this.cursor?.setAttribute(end, this.x(step));
    for (const [series, node] of this.values) node.textContent = this.valueText(series);
    this.breakdown.point(step);
  }
}

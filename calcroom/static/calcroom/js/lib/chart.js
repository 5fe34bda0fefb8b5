/** A small chart of weeks. Its figures must also stand in a table, so it is hidden from readers. */

import { svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 150, 40, 8, 10, 24];
const MOST_LABELS = 4;

/**
 * @typedef {object} Series
 * @property {"bars" | "line" | "band" | "join"} shape A join is a dotted line that crosses gaps.
 * @property {string} [look] A class.
 * @property {(number | number[] | null)[]} values A band's are each a low and a high. Null is a gap.
 */

/** The stretches of a series between its gaps, each a list of [place, value]. */
function stretches(values) {
  const found = [[]];
  values.forEach((value, at) => (value === null ? found.push([]) : found.at(-1).push([at, value])));
  return found.filter((stretch) => stretch.length);
}

function drawSeries({ shape, look = "", values }, x, y, slot) {
  const points = (pairs) => pairs.map(([at, value]) => `${x(at)},${y(value)}`).join(" ");
  const block = (at, low, high, width) => svg("rect", { x: x(at) - width / 2, y: y(high), width, height: y(low) - y(high) });
  const shapes = {
    bars: (stretch) => stretch.map(([at, value]) => block(at, 0, value, Math.min(28, 0.7 * slot))),
    line: (stretch) => [svg("polyline", { points: points(stretch) }), stretch.map(([at, value]) => svg("circle", { cx: x(at), cy: y(value), r: Math.min(3, slot / 4) }))],
    band: (stretch) => stretch.map(([at, [low, high]]) => block(at, low, high, Math.min(12, 0.7 * slot))),
  };
  const drawn = shape === "join" ? shapes.line(stretches(values).flat()) : stretches(values).map(shapes[shape]);
  return svg("g", { class: `${shape} ${look}` }, drawn);
}

/**
 * @param {string[]} labels One for each week.
 * @param {Series[]} series
 * @param {{ticks: number[], show?: (tick: number) => string, target?: number}} axis Ticks from low to high.
 */
export function chart(labels, series, { ticks, show = String, target }) {
  const slot = (WIDTH - LEFT - RIGHT) / labels.length;
  const x = (at) => LEFT + (at + 0.5) * slot;
  const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (ticks.at(-1) - value)) / (ticks.at(-1) - ticks[0]);
  const rule = (value, look) => svg("line", { class: look, x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) });
  const every = Math.ceil(labels.length / MOST_LABELS);
  const label = (text, at) => (labels.length - 1 - at) % every === 0 && svg("text", { x: Math.min(x(at), WIDTH - 22), y: HEIGHT - 6, class: "week" }, text);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ticks.map((tick) => [rule(tick, "rule"), svg("text", { x: LEFT - 5, y: y(tick) + 4, class: "tick" }, show(tick))]),
    target && rule(target, "target"),
    series.map((each) => drawSeries(each, x, y, slot)),
    labels.map(label),
  );
}

/** Three round ticks, from 0 to at least the largest count. @param {number[]} counts */
export function countTicks(counts) {
  const half = Math.max(1, ...counts) / 2;
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, half)));
  const step = Math.ceil(half / unit) * unit;
  return [0, step, 2 * step];
}

import assert from "node:assert/strict";
import { test } from "node:test";

import { renumbered } from "../../calcroom/static/calcroom/js/import/renumbering.js";

const said = { 1: null, 2: "Wren", 3.2: null };

test("corrections follow their lines when one is added or removed", () => {
  assert.deepEqual(renumbered(said, "a\nb\nc", "a\nnew\nb\nc"), { 1: null, 3: "Wren", 4.2: null });
  assert.deepEqual(renumbered(said, "a\nb\nc", "b\nc"), { 1: "Wren", 2.2: null });
});

test("a line that is typed over loses its correction", () => {
  assert.deepEqual(renumbered(said, "a\nb\nc", "a\nbb\nc"), { 1: null, 3.2: null });
  assert.deepEqual(renumbered(said, "a\nb\nc", "x"), {});
});

import assert from "node:assert/strict";
import { mock, test } from "node:test";

test("a screen goes on polling after its computer's clock is set back", async () => {
  const ignore = () => undefined;
  const document = { addEventListener: ignore, cookie: "", documentElement: { dataset: {} } };
  class EventSource {
    close = ignore;
  }
  Object.assign(globalThis, { addEventListener: ignore, document, EventSource, window: globalThis });
  let time = Date.now();
  mock.method(Date, "now", () => time);
  mock.timers.enable({ apis: ["setInterval"] });
  const { watch } = await import("../../calcroom/static/calcroom/js/lib/watch.js");

  let polls = 0;
  watch("events/", async () => void polls++, { pollMs: 500 });
  await new Promise(setImmediate);
  time -= 3_600_000;
  for (let second = 0; second < 5; second++) {
    time += 1000;
    mock.timers.tick(1000);
    await new Promise(setImmediate);
  }
  assert.ok(polls >= 5, `${polls} polls`);
});

/** A game outside any session: a drill, Classic solitaire, or a table with robots. */

import { Refusal, get } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { Bench } from "./bench.js";
import { persistently } from "./connection.js";
import { Solitaire } from "./solitaire.js";
import { showSignedOut } from "./stage.js";

const settings = byId("table").dataset;
const bench = new Bench(settings);

try {
  const game = await persistently(() => get(`games/${settings.game}/`));
  if (game.mode === "robots") (await import("../table/with-robots.js")).playWithRobots(game, bench);
  else new Solitaire(game, bench).begin();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  showSignedOut();
}

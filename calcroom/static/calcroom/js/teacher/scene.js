/** The class's scene on the projector. It keeps up with the children, and cheers each new piece. */

import { celebrate } from "../board/motion.js";
import { byId } from "../lib/dom.js";
import { renewLiveParts } from "../lib/pages.js";
import { play } from "../lib/sound.js";

const REFRESH_MS = 4000;
const NEWS_MS = 8000;

const news = byId("scene-news");
let newsTimer = 0;

const frame = () => byId("scene-frame").dataset;

function cheer() {
  const isFinished = frame().built === frame().pieces;
  news.textContent = String(frame().news);
  celebrate(byId("scene-frame"), isFinished ? 80 : 30);
  play(isFinished ? "gold" : "finish");
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => news.replaceChildren(), NEWS_MS);
}

async function refresh() {
  if (!document.hidden) {
    const before = Number(frame().built);
    byId("scene-stale").hidden = await renewLiveParts(location.pathname);
    if (Number(frame().built) > before) cheer();
  }
  setTimeout(refresh, REFRESH_MS);
}

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
setTimeout(refresh, REFRESH_MS);

/** For a child whose setting is calm: swap each drawing for a copy that keeps still. */

const MOVING = /\/static\/(v-\w+\/)?calcroom\/art\//;

function stopDrawings() {
  for (const picture of document.images) {
    if (MOVING.test(picture.src)) picture.src = picture.src.replace(MOVING, "/still/");
  }
}

new MutationObserver(stopDrawings).observe(document.body, { subtree: true, childList: true, attributeFilter: ["src"] });
stopDrawings();

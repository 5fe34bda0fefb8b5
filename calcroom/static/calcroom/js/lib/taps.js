/** One press, one act, on boards and live reports. A board's keyboard is never held up. base.css has the other half. */

const DOUBLE_TAP_MS = 500;
const REDRAWN = "#table :is(.button, .link), #report button, dialog button";
const { body } = document;
let settling = 0;

/** Let no button be tapped for a moment. Call it when new ones appear where the old ones were. */
export function ignoreDoubleTap() {
  body.classList.add("is-settling");
  clearTimeout(settling);
  settling = setTimeout(() => {
    body.classList.remove("is-settling");
    body.style.removeProperty("--tapped");
  }, DOUBLE_TAP_MS);
}

/**
 * A card or a key may take a tapped button's place, so the place itself is covered too.
 * @param {MouseEvent} click
 */
function coverButton({ target, detail }) {
  const button = detail > 0 && target instanceof Element && target.closest(REDRAWN);
  if (!button) return;
  const { top, right, bottom, left } = button.getBoundingClientRect();
  body.style.setProperty("--tapped", `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`);
  ignoreDoubleTap();
}

/**
 * On the console, Pause appears where Start was and takes its focus, so Enter counts as a tap.
 * @param {MouseEvent} click
 */
function ignoreSecondEnter(click) {
  if (click.detail > 0 || !(click.target instanceof Element && click.target.closest("#report button"))) return;
  if (body.classList.contains("is-settling")) click.stopImmediatePropagation();
  else ignoreDoubleTap();
}

document.addEventListener("click", coverButton, { capture: true });
document.addEventListener("click", ignoreSecondEnter, { capture: true });

// A tap on the cover must not take the focus from where the first tap put it.
body.addEventListener("mousedown", (event) => {
  if (event.target === body && body.classList.contains("is-settling")) event.preventDefault();
});

/** A form that answers with a file leaves its page as it was. A refusal loads a new page. */

addEventListener("submit", () => {
  for (const error of document.querySelectorAll(".errorlist")) error.remove();
  setTimeout(() => document.getElementById("asked")?.removeAttribute("hidden"), 1500);
});

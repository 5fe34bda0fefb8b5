export const USES_DOTS = "dots" in document.documentElement.dataset;

/** Between the parts of a line. Where a dot multiplies, it cannot also do that. */
export const SEPARATOR = USES_DOTS ? " | " : " · ";

/** With this class's signs, quoted where they would pass for punctuation. @param {string} text */
export function signed(text) {
  if (!USES_DOTS) return text;
  const quoted = text.replaceAll(" · ", SEPARATOR).replace(/([a-z] )((?:[+−]\s)*[×÷](?:\s÷)?)/g, "$1“$2”");
  return quoted.replaceAll("×", "·").replaceAll("÷", ":");
}

const USES_DOTS = "dots" in document.documentElement.dataset;

/** With this class's signs for multiplying and dividing. @param {string} text */
export const signed = (text) => (USES_DOTS ? text.replaceAll("×", "·").replaceAll("÷", ":") : text);

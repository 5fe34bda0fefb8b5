/** Write sums in a class's own signs. The API's data always has × and ÷. The server has classroom/signs.py. */

/** @typedef {{left: number | string, op: string, right: number | string}} Question */

/** @param {number | string} number */
export const showNumber = (number) => String(number).replace("-", "−");

/** @param {number | string} number */
const showOperand = (number) => (/^\d+$/.test(String(number)) ? number : `(${showNumber(number)})`);

/** @param {boolean} usesDots Whether the class multiplies with · and divides with :. */
export function notation(usesDots) {
  const [times, divide] = usesDots ? "·:" : "×÷";

  /** @type {Record<string, string>} */
  const SIGNS = { "+": "+", "-": "−", "*": times, "/": divide, "(": "(", ")": ")" };

  /** Between phrases. Where a dot multiplies, it cannot also do that. */
  const SEPARATOR = usesDots ? " | " : " · ";

  /** @param {string} sum Only numbers and signs, never a sentence, which may hold someone's name. */
  const showSum = (sum) => sum.replaceAll("×", times).replaceAll("÷", divide);

  /** @param {Question} question */
  const showQuestion = ({ left, op, right }) => `${showOperand(left)} ${SIGNS[op]} ${showOperand(right)}`;

  /** @param {Question & {value: number | string}} step */
  const showStep = (step) => `${showQuestion(step)} = ${showNumber(step.value)}`;

  /**
   * A question and a remark on it, with no colon where that would divide.
   * @param {string} question
   * @param {string} remark
   */
  const remarkOn = (question, remark) => `${question}${usesDots ? "," : ":"} ${remark}`;

  return { SIGNS, SEPARATOR, showSum, showQuestion, showStep, remarkOn };
}

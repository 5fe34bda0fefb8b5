/** The answer to a check question: a step whose operands are given. */

import { StepDraft } from "./step-draft.js";

export class CheckDraft extends StepDraft {
  /** @param {{left: number, op: string, right: number}} question */
  constructor({ left, op, right }, saved) {
    const given = (number, place) => ({ text: String(number), place });
    super([], null, { steps: [], left: given(left, 0), op, right: given(right, 1), value: saved?.value ?? "" });
  }

  get isReady() {
    return Boolean(this.state.value);
  }

  erase() {
    this.state.value = this.state.value.slice(0, -1);
  }

  undo() {
    this.state.value = "";
  }

  confirm() {
    return false;
  }

  toMove() {
    return { type: "check", value: this.typedValue() };
  }
}

// A lesson's steps as a row of buttons, which show how each went and lead to it.

/** @import {View} from "../types.js" */
import { button, h, setAttribute, setText } from "../dom.js";
import { say } from "../language.js";

/** By the letter that Python sends for a step. @type {Record<string, string>} */
const SIGNS = { d: " ✓", s: " ↷", f: " ✗", o: "" };

/** @param {number} step @param {string} letter */
const spoken = (step, letter) =>
  ({
    d: say("Step {step}, done", { step }),
    s: say("Step {step}, skipped", { step }),
    f: say("Step {step}, not solved yet", { step }),
  })[letter] ?? say("Step {step}", { step });

/** @param {View} view */
export function createSteps(view) {
  const element = h("div", { class: "fc-steps", role: "group", "aria-label": say("Steps") });
  let shown = "";
  return {
    element,
    /** @param {string} letters One for each step. @param {number} present */
    update(letters, present) {
      element.hidden = letters.length < 2;
      if (shown === `${letters} ${present}`) return;
      shown = `${letters} ${present}`;
      while (element.children.length > letters.length) element.lastChild?.remove();
      [...letters].forEach((letter, index) => {
        const step = index + 1;
        const go = () => step === view.snapshot.lesson?.step || view.act("go_to_step", { step });
        const each = /** @type {HTMLElement} */ (
          element.children[index] ?? element.appendChild(button("", go))
        );
        setText(each, `${step}${SIGNS[letter]}`);
        for (const name of ["aria-label", "title"]) setAttribute(each, name, spoken(step, letter));
        setAttribute(each, "data-step", letter);
        setAttribute(each, "aria-current", step === present ? "step" : null);
      });
      // The panel may not be laid out yet, and `scrollIntoView` would move the notebook too.
      requestAnimationFrame(() => {
        const here = element.querySelector("[aria-current]")?.getBoundingClientRect();
        const row = element.getBoundingClientRect();
        if (here) element.scrollLeft += here.x - row.x - (row.width - here.width) / 2;
      });
    },
  };
}

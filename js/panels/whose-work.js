// Whose journal it is, and the page on which a learner says which of the work here is theirs.

/** @import {WhoseWork} from "../contract.js" */
/** @import {Part, View} from "../types.js" */
import { button, h, setText } from "../dom.js";
import { say } from "../language.js";
import { dateText } from "./results.js";

/** @type {Record<string, string>} */
const SIGNS = { done: "✓", failed: "✗" };

/** The name on the journal, if it has one. @param {View} view @returns {Part} */
export function createOwner(view) {
  const name = h("span");
  const notMe = button(say("That is not me"), () => view.panels.open("WhoseWork"));
  const element = h("div", { class: "fc-row fc-minor fc-owner" }, name, notMe);
  return {
    element,
    update({ learner, menu, lesson }) {
      element.hidden = !(learner && (menu || lesson?.isTeachers));
      setText(name, learner ? say("Journal of {name}", { name: learner }) : "");
    },
  };
}

/** @param {WhoseWork} question @param {(claimed: string[]) => Promise<void>} send */
export function claimPage({ name, pieces }, send) {
  const answer = oneAtATime(send);
  const boxes = pieces.map(({ id }) => h("input", { type: "checkbox", value: id }));
  const rows = pieces.map(({ what, outcome, when }, index) => {
    const words = h("span", {}, `${what} ${SIGNS[outcome ?? ""] ?? ""}`.trim());
    words.append(h("small", {}, dateText(when)));
    return h("label", {}, boxes[index], words);
  });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const some = button(say("The ticked work is mine"), () => answer(ticked()), {
    class: "fc-primary",
  });
  const none = button(say("None of it is mine"), () => answer([]));
  const all = button(say("All of it is mine"), () => answer(pieces.map(({ id }) => id)));
  const list = h("div", { class: "fc-pieces" }, ...rows.reverse());
  const offer = () => {
    some.hidden = !ticked().length;
    none.hidden = all.hidden = !some.hidden;
  };
  list.addEventListener("change", offer);
  offer();
  const lead = name
    ? say("This work is in the journal of {name}. Tick what you did yourself.", { name })
    : say("This work is on this computer, with no name. Tick what you did yourself.");
  return [
    h("p", {}, lead),
    list,
    h("div", { class: "fc-row" }, none, all, some),
    h("p", {}, keptForOthers()),
  ];
}

/** The second half of a double click must not answer again.
 * @template T @param {(value: T) => Promise<void>} action */
export function oneAtATime(action) {
  let isBusy = false;
  return async (/** @type {T} */ value) => {
    if (isBusy) return;
    isBusy = true;
    await action(value);
    isBusy = false;
  };
}

export const keptForOthers = () =>
  say("Nothing is lost. Other learners find their work under Open my journal.");

/** @import {Part, View} from "../types.js" */
import { button, counted, h, setAttribute, setText } from "../dom.js";

/** @param {View} view @returns {Part} */
export function createLesson(view) {
  const title = h("div", { role: "heading", "aria-level": 2 });
  const [place, text, verdict] = [h("small"), h("p"), h("p", { class: "fc-judgement" })];
  const primary = { class: "fc-primary" };
  const next = button(
    "Next step",
    () => view.act("next_step", { step: view.snapshot.lesson?.step }),
    primary,
  );
  const onward = button(
    "Next lesson",
    () => view.act("start_lesson", { name: view.snapshot.lesson?.next }),
    primary,
  );
  const retry = button("Try again", () => view.act("restart"));
  const leave = button("Leave lesson", () => view.act("leave_lesson"));
  const element = h(
    "div",
    { class: "fc-lesson", role: "group", "aria-label": "Lesson" },
    title,
    h("div", { "aria-live": "polite" }, place, text, verdict),
    h("div", { class: "fc-row" }, next, onward, retry, leave),
  );
  return {
    element,
    update({ lesson, menu, canUndo }) {
      element.hidden = !lesson || Boolean(menu);
      if (!lesson) return;
      const { step, steps, state, passed, maxMoves } = lesson;
      const limit = maxMoves ? ` · in ${counted(maxMoves, "move")}` : "";
      const done = step === steps ? "Lesson complete." : "Well done.";
      setText(title, lesson.title);
      setText(place, `Step ${step} of ${steps}${limit}`);
      setText(text, lesson.text);
      setText(verdict, state === "done" ? `${done} ${lesson.verdict}` : lesson.verdict);
      setAttribute(element, "data-state", state);
      next.hidden = !passed || step === steps;
      onward.hidden = !passed || step < steps || !lesson.next;
      retry.disabled = !canUndo;
      retry.classList.toggle("fc-primary", state === "failed");
    },
  };
}

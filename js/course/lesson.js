// A lesson's step or a puzzle: its text, the verdict, and the ways on.

/** @import {Part, View} from "../types.js" */
import { button, counted, h, setAttribute, setText } from "../dom.js";
import { say } from "../language.js";

/** @param {View} view @returns {Part} */
export function createLesson(view) {
  const title = h("div", { role: "heading", "aria-level": 2 });
  const [place, text, verdict] = [h("small"), h("p"), h("p", { class: "fc-judgement" })];
  const primary = { class: "fc-primary" };
  const step = () => view.snapshot.lesson?.step ?? 1;
  const next = button("Next step", () => view.act("next_step", { step: step() }), primary);
  const onward = button(
    "Next lesson",
    () => view.act("start_lesson", { name: view.snapshot.lesson?.next }),
    primary,
  );
  const practise = button("Puzzles on this idea", () => view.act("lesson_puzzles"));
  const handIn = button(say("Hand in"), () => view.panels.open("HandIn"), primary);
  const retry = button("Try again", () => view.act("restart"));
  const back = button("Previous step", () => view.act("go_to_step", { step: step() - 1 }));
  const skip = button("Skip step", () => view.act("skip_step", { step: step() }));
  const leave = button("Leave lesson", () => view.act("leave_lesson"));
  const words = h("div", { "aria-live": "polite", tabindex: 0 }, place, text, verdict);
  let shown = "";
  const element = h(
    "div",
    { class: "fc-lesson", role: "group", "aria-label": "Lesson" },
    title,
    words,
    h("div", { class: "fc-row" }, next, onward, handIn, practise, retry),
    h("div", { class: "fc-row fc-minor" }, back, skip, leave),
  );
  return {
    element,
    update({ lesson, menu, canUndo, hasJournal }) {
      element.hidden = !lesson || Boolean(menu);
      if (!lesson) return;
      const { step, steps, state, passed, maxMoves, isTrainer } = lesson;
      const noun = isTrainer ? "puzzle" : "step";
      const limit = maxMoves ? ` · in ${counted(maxMoves, "move")}` : "";
      const isAtTheEnd = passed && step === steps && !isTrainer;
      const closing = isAtTheEnd && state !== "failed" ? ending(lesson.left) : "";
      setText(title, lesson.title);
      setText(place, (isTrainer ? `Puzzle ${step}` : `Step ${step} of ${steps}`) + limit);
      setText(text, lesson.text);
      setText(verdict, [lesson.verdict, closing].filter(Boolean).join(" "));
      setAttribute(element, "data-state", state);
      setText(next, `Next ${noun}`);
      setText(back, `Previous ${noun}`);
      setText(skip, `Skip ${noun}`);
      setText(leave, isTrainer ? "Leave puzzles" : "Leave lesson");
      next.hidden = !passed || isAtTheEnd;
      onward.hidden = !(isAtTheEnd && lesson.next);
      handIn.hidden =
        !(isAtTheEnd && lesson.isTeachers && hasJournal) || view.panels.current === "HandIn";
      practise.hidden = !(isAtTheEnd && lesson.hasPuzzles);
      back.hidden = step === 1;
      skip.hidden = passed;
      retry.disabled = !canUndo;
      retry.classList.toggle("fc-primary", state === "failed");
      if (words.textContent === shown) return;
      shown = words.textContent;
      // Where the words do not all fit, the newest are the ones to see.
      words.scrollTop = verdict.textContent ? verdict.offsetTop - place.offsetTop : 0;
    },
  };
}

/** @param {number} left The steps that are not done. */
const ending = (left) =>
  left ? `That was the last step, with ${counted(left, "step")} still to do.` : "Lesson complete.";

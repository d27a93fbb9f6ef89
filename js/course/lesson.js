// A lesson's step or a puzzle: its text, the verdict, and the ways on.

/** @import {LessonShown as Lesson} from "../contract.js" */
/** @import {Fields, Part, View} from "../types.js" */
import { button, h, select, setAttribute, setText } from "../dom.js";
import { paragraph, say, sayAs, sayCount } from "../language.js";
import { puzzleThemeNames } from "../names.js";
import { createOwner } from "../panels/whose-work.js";
import { createReminder } from "./reminder.js";
import { createSteps } from "./steps.js";

/** @param {View} view @returns {Part} */
export function createLesson(view) {
  const title = h("div", { role: "heading", "aria-level": 2 });
  const [place, preface, text] = [h("small"), h("p", { class: "fc-news" }), h("p")];
  const [verdict, news] = [h("p", { class: "fc-judgement" }), h("p", { class: "fc-news" })];
  const stepRow = createSteps(view);
  const choice = createChoice(view);
  const owner = createOwner(view);
  const primary = { class: "fc-primary" };
  const step = () => view.snapshot.lesson?.step ?? 1;
  const next = button("", () => view.act("next_step", { step: step() }));
  const onward = button(
    say("Next lesson"),
    () => view.act("start_lesson", { name: view.snapshot.lesson?.next ?? "" }),
    primary,
  );
  const close = () =>
    view.act(view.snapshot.lesson?.kind === "preview" ? "leave_preview" : "leave_lesson");
  const toGame = button("", close, primary);
  const practise = button(say("Puzzles on this idea"), () => view.act("lesson_puzzles"));
  const handIn = button("", () => view.panels.open("HandIn"));
  const reminder = createReminder(view, () => update(view.snapshot));
  const retry = button(say("Try again"), () => view.act("restart"));
  const back = button("", () => view.act("go_to_step", { step: step() - 1 }));
  const skip = button("", () => view.act("skip_step", { step: step() }));
  const leave = button("", close);
  // Where the words do not all fit, each of these scrolls, and neither pushes the other out.
  const task = h("div", { class: "fc-task", tabindex: 0 }, place, preface, text);
  const result = h("div", { class: "fc-result", tabindex: 0 }, verdict, news, reminder.element);
  const words = h("div", { "aria-live": "polite" }, task, result);
  const element = h(
    "div",
    { class: "fc-lesson", role: "group", "aria-label": say("Lesson") },
    h("div", { class: "fc-lesson-head" }, title, stepRow.element, choice, owner.element),
    words,
    h(
      "div",
      { class: "fc-lesson-buttons" },
      h("div", { class: "fc-row" }, next, handIn, onward, toGame, practise, retry),
      h("div", { class: "fc-row fc-minor" }, back, skip, leave),
    ),
  );
  /** @param {View["snapshot"]} snapshot */
  function update({ lesson, menu, canUndo, hasJournal }) {
    element.hidden = !lesson || Boolean(menu);
    if (!lesson) return;
    const { step, steps, state, kind, isToRead } = lesson;
    const outcome = lesson.outcomes[step - 1];
    const isPassed = outcome === "d" || outcome === "s";
    const isLast = step === steps && kind !== "trainer";
    const isJustFinished = state === "done" && !lesson.left && !lesson.isReplay;
    const isOver = kind !== "trainer" && ((isLast && isPassed) || isJustFinished);
    const labels = labelsFor(lesson);
    setText(title, lesson.title);
    owner.update(view.snapshot);
    stepRow.update(kind === "trainer" ? "" : lesson.outcomes, step);
    choice.hidden = kind !== "trainer";
    choice.value = lesson.choice ?? "all";
    setText(place, placeOf(lesson, outcome));
    if (text.textContent !== lesson.text) task.scrollTop = 0;
    setText(preface, lesson.preface);
    setText(text, lesson.text);
    setText(verdict, paragraph(lesson.verdict, isOver && state !== "failed" && ending(lesson)));
    setText(news, lesson.news);
    const canHandIn = isOver && hasJournal && view.panels.current !== "HandIn";
    const isAtRisk = reminder.update(canHandIn && kind !== "preview");
    result.hidden = !result.textContent;
    setAttribute(element, "data-state", state);
    setAttribute(words, "aria-busy", `${lesson.isThinking}`);
    setText(next, isLast ? say("Done reading") : labels.next);
    // So that a double click goes on by one step, and not by two.
    for (const each of [next, skip]) each.value = `${step}`;
    setText(back, labels.back);
    setText(skip, labels.skip);
    setText(leave, labels.leave);
    setText(toGame, kind === "preview" ? labels.leave : say("Back to game"));
    next.hidden = isLast ? !isToRead || outcome === "d" : !(isPassed || isToRead);
    next.classList.toggle("fc-primary", (outcome === "d" || isToRead) && !isOver);
    onward.hidden = !(isOver && lesson.next);
    toGame.hidden = !(isOver && (kind === "practice" || kind === "preview"));
    handIn.hidden = !((canHandIn && lesson.isTeachers) || isAtRisk);
    handIn.classList.toggle("fc-primary", lesson.isTeachers);
    setText(handIn, lesson.isTeachers ? say("Hand in") : say("Download your journal"));
    practise.hidden = !(isOver && lesson.hasPuzzles);
    back.hidden = step === 1;
    skip.hidden = isPassed || isToRead;
    leave.hidden = !toGame.hidden;
    retry.hidden = isToRead && !canUndo;
    retry.disabled = !canUndo;
    retry.classList.toggle("fc-primary", state === "failed");
  }
  return { element, update };
}

/** Which puzzles the trainer keeps to. @param {View} view */
function createChoice(view) {
  const choice = select({
    all: say("All themes"),
    ...puzzleThemeNames(),
    missed: say("Missed puzzles"),
  });
  choice.setAttribute("aria-label", say("Which puzzles"));
  choice.addEventListener("change", () =>
    view.act("choose_puzzles", {
      choice: /** @type {Fields<"choose_puzzles">["choice"]} */ (choice.value),
    }),
  );
  return choice;
}

/** @param {Lesson} lesson */
function labelsFor({ kind }) {
  if (kind === "trainer") {
    return {
      next: say("Next puzzle"),
      back: say("Previous puzzle"),
      skip: say("Skip puzzle"),
      leave: say("Leave puzzles"),
    };
  }
  return {
    next: say("Next step"),
    back: say("Previous step"),
    skip: say("Skip step"),
    leave: {
      lesson: say("Leave lesson"),
      practice: say("Leave practice"),
      preview: say("Leave preview"),
    }[kind],
  };
}

/** @param {Lesson} lesson @param {string} outcome */
function placeOf({ kind, step, steps, maxMoves, state }, outcome) {
  return [
    kind === "trainer"
      ? say("Puzzle {step}", { step })
      : say("Step {step} of {steps}", { step, steps }),
    maxMoves && sayCount("in {count} move", "in {count} moves", maxMoves),
    outcome === "s" && sayAs("a step", "skipped"),
    outcome === "d" && state !== "done" && sayAs("a step", "done before"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Lesson} lesson */
function ending({ kind, left }) {
  if (left) {
    return sayCount(
      "That was the last step, with {count} step still to do.",
      "That was the last step, with {count} steps still to do.",
      left,
    );
  }
  return kind === "practice" ? say("Practice complete.") : say("Lesson complete.");
}

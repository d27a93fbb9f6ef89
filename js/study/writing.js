// An author's part of the Moves panel. What is used at every move is in sight, and the rest is folded.

/** @import {Snapshot, View} from "../types.js" */
/** @import {Author} from "./author.js" */
import { button, h, isOn, setAttribute, setOn, toggle } from "../dom.js";
import { say } from "../language.js";
import { reveal } from "./author.js";
import { createChapterTools } from "./chapters.js";
import { createDrawing } from "./drawing.js";
import { createLineTools } from "./mending.js";
import { createQuestion } from "./question.js";
import { meaningOf } from "./tree.js";
import { keepsWords } from "./typing.js";

/** The views whose player has chosen to write. It outlasts the panel. @type {WeakSet<View>} */
const authors = new WeakSet();

/** @param {View} view */
export const previewButton = (view) =>
  button(say("Preview"), () => view.think("preview", say("Making the lesson…")), {
    title: say("Play it as a learner would meet it"),
  });

/** @param {Author} author @param {() => void} showFaults When the unanswered questions change. */
export function createWriting(author, showFaults) {
  const { view } = author;
  const text = author.box(textArea(say("Comment"), say("Comment on this position")), "annotate");
  const introName = say("Before this side line");
  const intro = author.box(textArea(introName, say("Introduce this side line")), "introduce");
  const named = { "aria-label": say("Title"), placeholder: say("Title"), title: say("Title") };
  const title = author.box(h("input", { type: "text", dir: "auto", ...named }), "set_title");
  const introField = h("div", { class: "fc-writing" }, introName, intro.input);
  const behind = h(
    "p",
    {},
    say("The cards have moved on. These words stay with the move that you began them at."),
  );
  const unkept = h(
    "p",
    {},
    say("This board has nowhere to keep your words. To write on it, give it a journal."),
  );

  const glyphs = ["!", "?", "!!", "??", "!?", "?!"].map((glyph) =>
    button(
      glyph,
      () => author.write("annotate", { glyph: author.here?.glyph === glyph ? "" : glyph }),
      { title: meaningOf(glyph), "aria-description": meaningOf(glyph) },
    ),
  );
  const ask = button(
    say("Ask"),
    () => author.write("annotate", { ask: !author.here?.comment.ask }),
    {
      title: say("The reader has to find the next move, or reach a goal"),
    },
  );
  const [drawing, question] = [createDrawing(author), createQuestion(author, showFaults)];
  const [lineTools, chapterTools] = [createLineTools(author), createChapterTools(author)];
  const otherGlyphs = h(
    "div",
    { class: "fc-row fc-even", role: "group", "aria-label": say("Judge the move") },
    ...glyphs.slice(2),
  );
  const folds = createFolds([
    [say("This move"), [lineTools.element, otherGlyphs, drawing.byName]],
    [say("Chapters"), [chapterTools.element]],
  ]);
  const handingOut = h(
    "div",
    { class: "fc-row fc-even" },
    previewButton(view),
    button(say("Share"), () => view.panels.open("Share")),
  );
  const form = h(
    "div",
    { class: "fc-writing" },
    unkept,
    text.input,
    behind,
    h("div", { class: "fc-row fc-even fc-signs" }, ...glyphs.slice(0, 2), drawing.toggle, ask),
    drawing.drawn,
    question.element,
    introField,
    folds.openers,
    ...folds.contents,
    handingOut,
  );

  const turn = toggle(say("Write a study"), (isOn) => {
    if (isOn) authors.add(view);
    else authors.delete(view);
    fixMainLine();
    if (isOn) view.notice.say(say("The main line now stays. Other moves start side lines."));
    else view.notice.clear();
  });
  setOn(turn, authors.has(view));
  const isWriting = () => Boolean(view.snapshot.editor || isOn(turn)) && !view.snapshot.lesson;

  /** Or else each line that an author tried would become the main line. */
  function fixMainLine() {
    if (isWriting() && author.moves?.isMainLineFixed === false) view.link.send("fix_main_line");
  }

  const element = h("div", { class: "fc-writing" }, form, turn);
  return {
    element,
    title: title.input,
    isWriting,
    fixMainLine,
    faults: question.faults,
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      const { target, here, latest } = author;
      element.hidden = Boolean(snapshot.lesson);
      turn.hidden = handingOut.hidden = Boolean(snapshot.editor); // whose toolbar has them
      form.hidden = !isWriting();
      if (!isWriting()) author.putPenDown();
      text.show(target, latest ? here?.comment.text : undefined);
      intro.show(target, latest && here ? (here.intro?.text ?? "") : undefined);
      title.show({ game: snapshot.game, move: 0 }, snapshot.title);
      unkept.hidden = keepsWords(snapshot);
      behind.hidden = !text.isLeftBehind;
      introField.hidden = !(here?.intro || intro.isLeftBehind);
      setAttribute(ask, "aria-pressed", `${here?.comment.ask ?? false}`);
      for (const each of glyphs) {
        each.disabled = target.move === 0;
        setAttribute(each, "aria-pressed", `${each.textContent === here?.glyph}`);
      }
      for (const part of [drawing, lineTools, chapterTools]) part.update();
      question.update(isWriting());
    },
  };
}

/** @param {string} name @param {string} placeholder */
const textArea = (name, placeholder) =>
  h("textarea", { rows: 2, dir: "auto", "aria-label": name, placeholder });

/** One at a time is open. @param {[name: string, children: HTMLElement[]][]} folds */
function createFolds(folds) {
  const contents = folds.map(([name, children]) =>
    h("div", { class: "fc-writing", role: "group", "aria-label": name, hidden: "" }, ...children),
  );
  const openers = folds.map(([name], index) =>
    button(name, () => open(contents[index].hidden ? index : -1), {
      class: "fc-fold",
      "aria-expanded": "false",
    }),
  );
  /** @param {number} chosen */
  function open(chosen) {
    contents.forEach((each, index) => {
      each.hidden = index !== chosen;
      openers[index].setAttribute("aria-expanded", `${index === chosen}`);
    });
    if (chosen >= 0) reveal(contents[chosen]);
  }
  return { openers: h("div", { class: "fc-row fc-even" }, ...openers), contents };
}

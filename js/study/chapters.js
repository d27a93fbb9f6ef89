// A study's chapters in the Moves panel: the list that opens one, and an author's tools for them.

/** @import {Author} from "./author.js" */
import { button, field, h } from "../dom.js";
import { say } from "../language.js";

/** @param {Author} author */
export function createChapterList(author) {
  const element = h("select", { "aria-label": say("Chapter"), hidden: "" });
  element.addEventListener("change", () => {
    author.flush();
    author.view.act("open_chapter", { index: element.selectedIndex });
  });
  let drawn = "";
  return {
    element,
    /** @param {number[]} faulty Those with a question that has no answer. */
    update(faulty) {
      const { moves, latest, chapterTarget } = author;
      const names = (moves?.chapters ?? []).map((title, index) => {
        const number = index + 1;
        const name = title ? `${number}. ${title}` : say("Chapter {number}", { number });
        return faulty.includes(index) ? `⚠ ${name}` : name;
      });
      element.hidden = names.length < 2;
      const isNew = JSON.stringify(names) !== drawn;
      drawn = JSON.stringify(names);
      if (isNew) element.replaceChildren(...names.map((name) => h("option", {}, name)));
      if (moves && (isNew || (latest && chapterTarget.game))) element.selectedIndex = moves.chapter;
    },
  };
}

/** @param {Author} author */
export function createChapterTools(author) {
  const { view } = author;
  const name = author.box(h("input", { type: "text", dir: "auto" }), "name_chapter");
  const game = () => author.moves?.game ?? "";
  /** @param {number} places */
  const move = (places) => () => view.act("move_chapter", { game: game(), places });
  const earlier = button(say("Move it earlier"), move(-1));
  const later = button(say("Move it later"), move(1));
  const remove = button(say("Delete chapter"), () => {
    author.flush();
    view.act("delete_chapter", { game: game() });
  });
  const add = button(say("Add a chapter"), () => view.act("open_create", { chapter: true }));
  return {
    element: h(
      "div",
      { class: "fc-writing" },
      field(say("Chapter's name"), name.input),
      h("div", { class: "fc-row fc-pairs" }, earlier, later, add, remove),
    ),
    update() {
      const { moves, latest, chapterTarget } = author;
      name.show(chapterTarget, chapterTarget.game && latest?.chapters[latest.chapter]);
      const [index, count] = [moves?.chapter ?? 0, moves?.chapters.length ?? 1];
      earlier.disabled = index === 0;
      later.disabled = index === count - 1;
      remove.disabled = count < 2;
      remove.value = game();
    },
  };
}

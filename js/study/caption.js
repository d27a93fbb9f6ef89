// What stands beside a study's table: the present move, its comment, and the ways on from it.

/** @import {StudyRow, Viewer} from "./viewer.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";
import { meaningOf } from "./tree.js";

export class Caption {
  // A long comment scrolls, which the keys must be able to do too.
  #words = h("div", { class: "fc-words", tabindex: 0, role: "group", "aria-live": "polite" });
  #ways = h("div", { class: "fc-row" });
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    const parts = [this.#words, viewer.asking.element, this.#ways];
    this.element = h("div", { class: "fc-caption" }, ...parts);
    this.#words.setAttribute("aria-label", say("Comment"));
    this.#words.addEventListener("keydown", (event) => {
      if (event.key === "ArrowUp" || event.key === "ArrowDown") event.stopPropagation();
    });
  }

  update() {
    const { row, rows, tried } = this.#viewer;
    const isOwn = tried && !tried.move.row;
    const isRight = tried && rows[tried.at].question?.answers.includes(tried.move.row);
    const verdict = isRight
      ? h("p", { class: "fc-right" }, say("Yes, that is the answer."))
      : h("p", { class: "fc-wrong" }, say("That is not the answer."));
    const own = isOwn && { number: (row.number ?? 0) + 1, words: tried.move.words };
    const texts = own ? [say("The study does not look at this move.")] : [row.intro, row.comment];
    this.#words.replaceChildren(
      heading(own || row),
      ...(tried ? [verdict] : []),
      ...texts.flatMap((text) => (text ? h("p", { dir: "auto" }, text) : [])),
    );
    this.#ways.replaceChildren(...(tried && !isRight ? this.#retries(tried.at) : this.#waysOn()));
    this.#words.scrollTop = 0;
  }

  /** @param {number} question */
  #retries(question) {
    const viewer = this.#viewer;
    return [
      button(say("Try again"), () => viewer.go(question)),
      button(say("Show answer"), () => viewer.showAnswer()),
    ];
  }

  /** A reader who only presses Forward must still find each side line, and the way back. */
  #waysOn() {
    const viewer = this.#viewer;
    const { row, rows } = viewer;
    const others = viewer.shownRows.filter((it) => it.parent === row.parent && it !== row);
    const ways = others.map(({ id, words, glyph = "" }) =>
      button(say("Instead: {move}", { move: `${words} ${glyph}`.trim() }), () => viewer.go(id)),
    );
    if (!row.depth) return ways;
    let first = row;
    while (rows[first.parent ?? 0].depth === row.depth) first = rows[first.parent ?? 0];
    const replaced = rows.find(({ parent }) => parent === first.parent)?.id ?? 0;
    const words = row.depth > 1 ? say("Leave this side line") : say("Return to the main line");
    return [button(words, () => viewer.go(replaced)), ...ways];
  }
}

/** @param {Pick<StudyRow, "number" | "words" | "glyph" | "depth">} move */
function heading({ number, words, glyph = "", depth }) {
  const move = number ? say("Move {number}: {move}", { number, move: words }) : words;
  const note = meaningOf(glyph) || (depth ? say("In a side line") : "");
  const judged = glyph ? [" ", h("b", { "data-glyph": glyph }, glyph)] : [];
  return h("p", {}, h("b", {}, move), ...judged, " ", h("small", {}, note));
}

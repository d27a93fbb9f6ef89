// What stands beside a study's table: the present move, its comment, and the ways on from it.

/** @import {Question} from "./asking.js" */
/** @import {StudyRow, Viewer} from "./viewer.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";
import { meaningOf } from "./tree.js";

// More buttons than this would push the comment and the list of moves out of sight.
const MOST_WAYS = 4;

export class Caption {
  // A long comment scrolls, which the keys must be able to do too.
  #words = h("div", {
    class: "fc-comment-words",
    tabindex: 0,
    role: "group",
    "aria-live": "polite",
  });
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
    const question = tried && rows[tried.at].question;
    const isRight = tried && question?.answers.includes(tried.move.row);
    const own = isOwn && { number: (row.number ?? 0) + 1, words: tried.move.words };
    const texts = own
      ? [say("The study does not look at this move.")]
      : [row.intro, row.comment, row.question?.task];
    this.#words.replaceChildren(
      heading(own || row),
      ...(question ? [verdict(question, !!isRight, !own && !!row.glyph?.match(/^\?+$/))] : []),
      ...texts.flatMap((text) => (text ? h("p", { dir: "auto" }, text) : [])),
    );
    this.#ways.replaceChildren(...(tried && !isRight ? this.#retries(tried.at) : this.#waysOn()));
    this.#words.scrollTop = 0;
  }

  showHint() {
    const hint = h(
      "p",
      { dir: "auto", class: "fc-question-hint" },
      this.#viewer.row.question?.hint ?? "",
    );
    this.#words.querySelector(".fc-question-hint")?.remove();
    this.#words.append(hint);
    this.#words.scrollTop = hint.offsetTop;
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
    const { row, rows, tree, onward } = viewer;
    const others = viewer.shownRows.filter((it) => it.parent === row.parent && it !== row);
    const next = others.find(({ id }) => id > row.id) ?? others[0];
    const ways = (others.length > MOST_WAYS ? [next] : others).map(({ id, words, glyph = "" }) =>
      button(say("Instead: {move}", { move: `${words} ${glyph}`.trim() }), () => viewer.go(id)),
    );
    if (onward && tree.next === undefined && !row.question && !row.depth) {
      ways.push(button(say("Next chapter: {name}", { name: onward.name }), onward.go));
    }
    if (!row.depth) return ways;
    let first = row;
    while (rows[first.parent ?? 0].depth === row.depth) first = rows[first.parent ?? 0];
    const replaced = rows.find(({ parent }) => parent === first.parent)?.id ?? 0;
    const words = row.depth > 1 ? say("Leave this side line") : say("Return to the main line");
    return [button(words, () => viewer.go(replaced)), ...ways];
  }
}

/** Another way to a goal may be as good, so only a marked mistake is called wrong there.
 * @param {Question} question @param {boolean} isRight @param {boolean} isMistake */
function verdict({ task, goesOn }, isRight, isMistake) {
  if (isRight) {
    const words = goesOn ? say("Yes. Go on.") : say("Yes, that is the answer.");
    return h("p", { class: "fc-right" }, words);
  }
  if (task && !isMistake) return h("p", {}, say("The study's answer goes another way."));
  return h("p", { class: "fc-wrong" }, say("That is not the answer."));
}

/** @param {Pick<StudyRow, "number" | "words" | "glyph" | "depth">} move */
function heading({ number, words, glyph = "", depth }) {
  const move = number ? say("Move {number}: {move}", { number, move: words }) : words;
  const note = meaningOf(glyph) || (depth ? say("In a side line") : "");
  const judged = glyph ? [" ", h("b", { "data-glyph": glyph }, glyph)] : [];
  return h("p", {}, h("b", {}, move), ...judged, " ", h("small", {}, note));
}

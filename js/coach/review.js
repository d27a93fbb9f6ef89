// The Review panel. Its notes stay while the player acts on them, until another game is dealt.

/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
/** @typedef {{kind: string, number: number, text: string, line: string}} Note */
/**
 * @typedef {object} Review
 * @property {string} moves The line that was reviewed.
 * @property {string} chart
 * @property {Note[]} notes
 * @property {boolean} hasMistakes
 * @property {{name: string, title: string}} [lesson]
 */
import { button, h, replaceKeepingFocus } from "../dom.js";
import { say } from "../language.js";
import { PanelSearch } from "./search.js";

/** @param {View} view @returns {Panel} */
export function createReview(view) {
  const findings = h("div", { class: "fc-findings" });
  const search = new PanelSearch(
    view,
    "review",
    { underWay: say("Review under way"), again: say("Review again") },
    show,
  );
  let round = view.snapshot.round;

  /** @param {Review} review */
  function show({ moves, chart, notes, hasMistakes, lesson }) {
    round = view.snapshot.round;
    /** @param {number} count */
    const first = (count) => moves.split(" ").slice(0, count).join(" ");
    const picture = h("div", { class: "fc-chart" });
    picture.innerHTML = chart; // drawn by Python from numbers alone
    picture.addEventListener("click", ({ target }) => {
      const point = /** @type {Element} */ (target).closest("[data-number]");
      if (!point) return;
      const number = Number(point.getAttribute("data-number"));
      const when = number
        ? say("The position after move {number}.", { number })
        : say("The opening position.");
      view.line.show({ before: first(number), moves: "" }, when);
    });
    const [summary, ...others] = notes;
    const offers = h("div", { class: "fc-row" });
    if (hasMistakes) offers.append(button(say("Practise my mistakes"), () => view.act("practise")));
    if (lesson) {
      const { name, title } = lesson;
      offers.append(
        button(say("Lesson: {title}", { title }), () => view.act("start_lesson", { name })),
      );
    }
    // A player who has lost wants to know why before anything else.
    const losses = others.filter((note) => note.kind === "loss");
    /** @param {Note} note */
    const item = (note) => noteItem(note, first(note.number - 1));
    replaceKeepingFocus(
      findings,
      ...losses.map(item),
      picture,
      h("p", {}, summary.text),
      ...others.filter((note) => note.kind !== "loss").map(item),
      offers,
    );
  }

  /** @param {Note} note @param {string} before The moves that lead to it. */
  function noteItem({ kind, number, text, line }, before) {
    const ending = line
      ? say("That is the end of the better line.")
      : say("The position before move {number}.", { number });
    /** @param {boolean} playsItself */
    const look = (playsItself) => view.line.show({ before, moves: line }, ending, playsItself);
    /** @param {string} name @param {() => void} action */
    const control = (name, action) =>
      button(name, action, { "data-key": `${number} ${kind} ${name}` });
    const words = control(text, () => look(false));
    words.className = "fc-note";
    const watch = line ? [control(say("Watch its line"), () => look(true))] : [];
    const playOn = control(say("Play on from there"), () => view.act("play_from", { before }));
    return h("div", { "data-note": kind }, words, h("div", { class: "fc-row" }, ...watch, playOn));
  }

  view.watch.stop();
  search.run();
  return {
    element: h("div", {}, ...search.elements, findings),
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      findings.hidden = snapshot.round !== round;
      search.update(true);
    },
    close: () => search.stop(),
  };
}

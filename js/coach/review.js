// The Review panel. Its notes stay while the player acts on them, for as long as its game is on the board.

/** @import {NoteShown, ReviewShown} from "../contract.js" */
/** @import {View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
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
  /** The notes whose answers the player has asked to see. @type {Set<string>} */
  const answered = new Set();

  /** @param {ReviewShown} review */
  function show({ moves, chart, summary, trivia, notes, hasMistakes, lesson }) {
    const picture = h("div", { class: "fc-chart" });
    picture.innerHTML = chart; // drawn by Python from numbers alone
    picture.addEventListener("click", ({ target }) => {
      const point = /** @type {Element} */ (target).closest("[data-number]");
      if (!point) return;
      const number = Number(point.getAttribute("data-number"));
      const when = number
        ? say("The position after move {number}.", { number })
        : say("The opening position.");
      view.line.show({ before: moves.split(" ").slice(0, number).join(" "), moves: "" }, when);
    });
    const offers = h("div", { class: "fc-row" });
    if (hasMistakes) {
      const attributes = { class: "fc-primary" };
      offers.append(button(say("Practise my mistakes"), () => view.act("practise"), attributes));
    }
    if (lesson) {
      const { name, title } = lesson;
      offers.append(
        button(say("Lesson: {title}", { title }), () => view.act("start_lesson", { name })),
      );
    }
    // A player who has lost wants to know why before anything else, and then to try again.
    const [loss, ...laterLosses] = notes.filter(({ kind }) => kind === "loss").map(noteItem);
    const overview = h("p", {}, summary);
    loss?.firstElementChild?.after(offers);
    replaceKeepingFocus(
      findings,
      ...(loss ? [loss, ...laterLosses, overview] : [overview, offers]),
      picture,
      ...notes.filter(({ kind }) => kind !== "loss").map(noteItem),
      h("p", { class: "fc-trivia" }, trivia),
    );
  }

  /** The better move stays out of sight until it is asked for, so that it can be practised.
   * @param {NoteShown} note */
  function noteItem({ kind, number, before, text, answer, line }) {
    const key = `${kind} ${before}`;
    /** @param {string} name @param {() => void} action */
    const control = (name, action) => button(name, action, { "data-key": `${key} ${name}` });
    const words = control(text, () =>
      view.line.show({ before, moves: "" }, say("The position before move {number}.", { number })),
    );
    words.className = "fc-note";
    const better = h("p", {}, answer);
    better.hidden = !answer || (Boolean(line) && !answered.has(key));
    const watch = control(say("Watch its line"), () => {
      answered.add(key);
      better.hidden = !answer;
      const ending = say("That is the end of the better line.");
      view.line.show({ before, moves: line }, ending, { playsItself: true });
    });
    watch.title = say("Show what would have been better");
    watch.hidden = !line;
    const playOn = control(say("Play on from there"), () => view.act("play_from", { before }));
    const controls = h("div", { class: "fc-row" }, watch, playOn);
    return h("div", { "data-note": kind }, words, controls, better);
  }

  view.watch.stop();
  search.run();
  return {
    element: h("div", {}, ...search.elements, findings),
    update: () => search.update(true),
    close: () => search.stop(),
  };
}

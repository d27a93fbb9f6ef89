// The Progress panel: what has cost this player most, where it happened, and how play has changed.

/** @import {Example, ProgressShown} from "../contract.js" */
/** @import {View} from "../types.js" */
/** @import {Panel} from "./panels.js" */
import { PanelSearch } from "../coach/search.js";
import { button, h, replaceKeepingFocus, setText } from "../dom.js";
import { say } from "../language.js";
import { openPastGame } from "./results.js";

/** @param {string} text */
const heading = (text) => h("div", { role: "heading", "aria-level": 3 }, text);

/** Python draws it from cards and numbers alone, and the words beside it say the same.
 * @param {string} svg */
function picture(svg) {
  const element = h("div", { "aria-hidden": "true" });
  element.innerHTML = svg;
  return element;
}

/** @param {string} name @param {string} figure */
const caption = (name, figure) =>
  h("div", { class: "fc-trend-words" }, h("span", {}, name), h("small", {}, figure));

/** @param {View} view @returns {Panel} */
export function createProgress(view) {
  const headline = h("div", { role: "heading", "aria-level": 3, class: "fc-headline" });
  const [story, trends] = [h("div", { class: "fc-story" }), h("div")];
  const search = new PanelSearch(
    view,
    "progress",
    { underWay: say("Looking through your games"), again: say("Look through my games") },
    show,
  );

  /** @param {Example} example */
  function example({ game, title, text, svg, before, move }) {
    const openAtItsMove = async () => {
      await openPastGame(view, game);
      if (!view.snapshot.pastGame) return;
      view.line.show({ before, moves: move }, say("That is the move that you played."));
    };
    const open = button(title, openAtItsMove, { title: say("Open this game at this move") });
    const position = picture(svg);
    position.querySelector("svg")?.setAttribute("aria-label", title);
    return h("li", {}, position, open, h("p", {}, text));
  }

  /** @param {ProgressShown} progress */
  function show({ page, canPractise, lesson, puzzles }) {
    const { paragraphs, examples, charts, legend } = page;
    const offers = h("div", { class: "fc-row" });
    if (canPractise) {
      const practise = () => view.think("practise_past_mistakes", say("Setting up your mistakes…"));
      offers.append(button(say("Practise my mistakes"), practise, { class: "fc-primary" }));
    }
    if (lesson) {
      const { name, title } = lesson;
      offers.append(
        button(say("Lesson: {title}", { title }), () => view.act("start_lesson", { name })),
      );
    }
    setText(headline, page.headline);
    if (paragraphs.length) view.announce(page.headline);
    replaceKeepingFocus(
      story,
      ...paragraphs.map((text) => h("p", {}, text)),
      offers,
      ...(examples.length ? [h("ul", { class: "fc-examples" }, ...examples.map(example))] : []),
    );
    trends.replaceChildren(
      ...(charts.length ? [h("small", {}, legend)] : []),
      ...charts.flatMap(([group, rows]) => [
        heading(group),
        ...rows.map(({ title, figure, svg }) => h("div", {}, caption(title, figure), picture(svg))),
      ]),
      ...(puzzles.length ? [heading(say("Puzzles"))] : []),
      ...puzzles.map(([name, figure]) => caption(name, figure)),
    );
  }

  view.watch.stop();
  search.run();
  const lead = h("div", {}, headline, ...search.elements, story);
  return {
    element: h("div", { class: "fc-progress" }, lead, trends),
    update: () => search.update(true),
    close: () => search.stop(),
  };
}

/** @import {View} from "../types.js" */
import { button, field, h, select } from "../dom.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createPaste(view) {
  const text = h("textarea", { rows: 11, spellcheck: "false", "aria-label": "Board or solution" });
  const autoplay = select([]);

  /** @param {string} command @param {string | null} nextPanel */
  async function load(command, nextPanel) {
    view.settle();
    const answer = await view.link.ask(command, { text: text.value, autoplay: autoplay.value });
    if (!answer) return;
    view.panels.open(nextPanel);
    view.notice.say(answer.text);
  }

  /** @param {{autoplay: string, autoplays: Record<string, string>}} rules */
  function show(rules) {
    autoplay.replaceChildren(...select(Object.keys(rules.autoplays)).options);
    autoplay.value = rules.autoplay;
  }

  const element = h(
    "div",
    {},
    h("p", {}, "Paste a board, as columns or rows, or a solution such as 53 6a 6b."),
    text,
    field("Autoplay", autoplay),
    h("p", {}, "Players' solutions mostly need Safe, and fc-solve's need Off."),
    h(
      "div",
      { class: "fc-row" },
      button("Load board", () => load("paste_board", null)),
      button("Load solution", () => load("paste_moves", "Moves")),
    ),
  );
  return { element, update: fetching(view, "rules", (snapshot) => snapshot.round, show) };
}

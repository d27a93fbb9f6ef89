/** @import {RulesShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, field, h, select } from "../dom.js";
import { say } from "../language.js";
import { autoplayNames } from "../names.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createPaste(view) {
  const text = h("textarea", {
    rows: 11,
    spellcheck: "false",
    "aria-label": say("Board or solution"),
  });
  const autoplay = select(autoplayNames());

  /** @param {"paste_board" | "paste_moves"} command @param {string | null} nextPanel */
  async function load(command, nextPanel) {
    view.settle();
    const answer = await view.link.ask(command, { text: text.value, autoplay: autoplay.value });
    if (!answer) return;
    view.panels.open(answer.isStudy ? "Moves" : nextPanel);
    view.notice.say(answer.text);
  }

  /** @param {RulesShown} rules */
  function show(rules) {
    autoplay.value = rules.autoplay;
  }

  const element = h(
    "div",
    {},
    h("p", {}, say("Paste a board, as columns or rows, a solution such as 53 6a 6b, or a study.")),
    text,
    field(say("Autoplay"), autoplay),
    h("p", {}, say("Players' solutions mostly need Safe, and fc-solve's need Off.")),
    h(
      "div",
      { class: "fc-row" },
      button(say("Load board"), () => load("paste_board", null)),
      button(say("Load solution"), () => load("paste_moves", "Moves")),
    ),
  );
  return {
    element,
    update: fetching(
      view,
      () => view.link.ask("rules"),
      (snapshot) => snapshot.round,
      show,
    ),
  };
}

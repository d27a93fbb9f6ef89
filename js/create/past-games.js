// The past games that a study can be begun from.

/** @import {PastGameShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";
import { dateText, outcomeInWords } from "../panels/results.js";

/** @param {View} view */
export function createPastGames(view) {
  const list = h("ol", { class: "fc-studies" });
  const older = button(say("Older games"), () => fetch(list.children.length), { hidden: "" });

  /** @param {PastGameShown} past */
  function row(past) {
    const { deal, game = "", when } = past;
    const name = deal ? say("Deal #{deal}", { deal }) : say("Own position");
    const details = [outcomeInWords(past), when && dateText(when)].filter(Boolean).join(" · ");
    const choice = button(name, () => view.act("begin_from_past_game", { game }), {
      class: "fc-study",
      "aria-label": name,
      "aria-description": details,
    });
    choice.append(h("small", {}, details));
    choice.disabled = !game;
    return h("li", {}, choice);
  }

  async function fetch(skip = 0) {
    const results = await view.link.ask("results", { skip });
    if (!results) return;
    list.replaceChildren(...[...list.children].slice(0, skip), ...results.recent.map(row));
    older.hidden = list.children.length >= results.played;
    view.redraw();
  }

  const label = { role: "group", "aria-label": say("Past games") };
  return { element: h("div", { class: "fc-create-part", ...label }, list, older), fetch };
}

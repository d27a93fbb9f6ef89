/** @import {View} from "../types.js" */
import { h } from "../dom.js";
import { KEYS } from "../input/keyboard.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createHelp(view) {
  const rules = h("ul");
  /** @param {string} text */
  const heading = (text) => h("div", { role: "heading", "aria-level": 3 }, text);
  const element = h(
    "div",
    {},
    heading("Rules in force"),
    rules,
    heading("Moving cards"),
    h(
      "p",
      {},
      "Drag a card or a run, or click it and then its target. A double-click sends a card home, ",
      "or else to a free cell. Escape or a right-click cancels a drag.",
    ),
    h(
      "p",
      {},
      "Hold or right-click a card to find the cards that it can go on and those that can go on it. ",
      "On a foundation, that finds the card needed next.",
    ),
    heading("Keys"),
    h("dl", {}, ...KEYS.flatMap(([keys, use]) => [h("dt", {}, keys), h("dd", {}, use)])),
  );
  /** @param {{lines: string[]}} data */
  const show = ({ lines }) => rules.replaceChildren(...lines.map((line) => h("li", {}, line)));
  return { element, update: fetching(view, "rules", (snapshot) => snapshot.version, show) };
}

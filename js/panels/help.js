/** @import {RulesShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { h } from "../dom.js";
import { say, sayAs } from "../language.js";
import { fetching } from "./fetching.js";

const keys = () => [
  ["1–8, a–g, h", say("A column, a free cell, or home. One and then another makes a move: 3 a.")],
  [say("v and a count"), say("How many cards go to an empty column: 3 8 v 2, or 3 v 2 8.")],
  [say("h, then c d h s"), say("Pick a foundation's card, where take-backs are allowed.")],
  [
    sayAs("keys", "Arrows"),
    say("Move the cursor. Up reaches deeper into a column. In a preview, step through it."),
  ],
  [
    sayAs("keys", "Enter, Space"),
    say("Pick up, and put down. Twice on a card sends it home or to a free cell."),
  ],
  ["/", say("Find the cards that go with the picked card, or the one under the cursor.")],
  ["u, r", say("Undo, redo.")],
  ["?, p", say("Hint, pause.")],
  [sayAs("keys", "Escape"), say("Put back, close or clear one thing, or end a pause.")],
  [sayAs("keys", "Tab"), say("Go through the buttons, and then leave the board.")],
];

/** @param {View} view */
export function createHelp(view) {
  const rules = h("ul");
  /** @param {string} text */
  const heading = (text) => h("div", { role: "heading", "aria-level": 3 }, text);
  const element = h(
    "div",
    {},
    heading(say("Rules in force")),
    rules,
    heading(say("Moving cards")),
    h(
      "p",
      {},
      say(
        "Drag a card or a run, or click it and then its target. A double-click sends a card home, or else to a free cell. Escape or a right-click cancels a drag.",
      ),
    ),
    h(
      "p",
      {},
      say(
        "Hold or right-click a card to find the cards that it can go on and those that can go on it. On a foundation, that finds the card needed next.",
      ),
    ),
    heading(say("Keys")),
    h("dl", {}, ...keys().flatMap(([key, use]) => [h("dt", {}, key), h("dd", {}, use)])),
  );
  /** @param {RulesShown} data */
  const show = ({ lines }) => rules.replaceChildren(...lines.map((line) => h("li", {}, line)));
  return {
    element,
    update: fetching(
      view,
      () => view.link.ask("rules"),
      (snapshot) => snapshot.version,
      show,
    ),
  };
}

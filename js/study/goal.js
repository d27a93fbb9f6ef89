// The choice of a question's goal. Its cards are picked on the table, or else from lists.

/** @import {Fields} from "../types.js" */
/** @import {Author} from "./author.js" */
/** @typedef {Fields<"set_goal">["form"]} Form */
import { cardLabel, DECK } from "../cards/piles.js";
import { button, field, h, select, setAttribute, setText } from "../dom.js";
import { say } from "../language.js";

/** @returns {Record<Form, string>} */
const forms = () => ({
  "": say("Find the next move"),
  "home {}": say("Get a card home"),
  "free {}": say("Uncover a card"),
  "{} on {}": say("Put one card on another"),
  "{} starts a column": say("Start a column with a card"),
  "{} in a cell": say("Put a card in a cell"),
  "empty column": say("Empty a column"),
  "{} empty cells": say("Have empty cells"),
  win: say("Win the game"),
  escape: say("Find a way that still wins"),
  "no move": say("Leave no move to play"),
});
const OF_CELLS = "{} empty cells";
const SEVERAL = "several";

/** @param {string} form */
const cardsIn = (form) => (form === OF_CELLS ? 0 : form.split("{}").length - 1);

/** @param {Author} author */
export function createGoal(author) {
  const { view } = author;
  /** A goal that still lacks a card. @type {{form: string, parts: string[], at: string} | null} */
  let draft = null;
  const kind = select({ ...forms(), [SEVERAL]: say("Several goals") });
  kind.options[kind.length - 1].hidden = true;
  const labels = { "": "…", ...Object.fromEntries(DECK.map((card) => [card, cardLabel(card)])) };
  const cards = [say("Card"), say("Goes on")].map((name) => {
    const list = select(labels);
    list.setAttribute("aria-label", name);
    return list;
  });
  const cells = h("select", { "aria-label": say("How many cells") });
  const pick = button(say("Pick on the table"), () =>
    author.held?.use === "pick" ? author.putPenDown() : choose(kind.value, []),
  );
  const parts = h("div", { class: "fc-row" }, ...cards, cells, pick);
  const words = h("p");
  const cellCount = () => [..."abcdefg"].filter((cell) => cell in view.table.piles).length;

  /** @param {string} form @param {string[]} picked */
  function choose(form, picked) {
    const isWhole = picked.filter(Boolean).length >= cardsIn(form);
    draft = isWhole ? null : { form, parts: picked, at: author.place };
    if (author.held?.use === "pick") author.putPenDown();
    if (isWhole) author.write("set_goal", { form: /** @type {Form} */ (form), parts: picked });
    else {
      const advice = picked[0]
        ? say("Now click the card that it must go on.")
        : say("Click a card on the table.");
      author.takePen("pick", advice, (places) => {
        const clicked = places.split(" ").filter((it) => DECK.includes(it));
        choose(form, [...picked.filter(Boolean), ...clicked].slice(0, cardsIn(form)));
      });
    }
    view.redraw();
  }
  kind.addEventListener("change", () =>
    choose(kind.value, kind.value === OF_CELLS ? [`${Math.max(cellCount(), 1)}`] : []),
  );
  cells.addEventListener("change", () => choose(OF_CELLS, [cells.value]));
  for (const each of cards) {
    const chosen = () => cards.slice(0, cardsIn(kind.value)).map(({ value }) => value);
    each.addEventListener("change", () => choose(kind.value, chosen()));
  }

  return {
    element: h("div", { class: "fc-writing" }, field(say("Task"), kind), parts, words),
    isBeingPicked: () => draft !== null,
    update() {
      const { here, latest, held } = author;
      if (draft && !(draft.at === author.place && here?.comment.ask && held?.use === "pick")) {
        draft = null;
        if (held?.use === "pick") author.putPenDown();
      }
      const goal = draft ?? (latest && view.link.isIdle ? here?.goal : undefined);
      if (!goal) return;
      const form = goal.form ?? SEVERAL;
      kind.value = form;
      cards.forEach((each, index) => {
        each.hidden = index >= cardsIn(form);
        each.value = goal.parts[index] ?? "";
      });
      const most = Math.max(cellCount(), Number(goal.parts[0]) || 1);
      if (cells.length !== most) {
        cells.replaceChildren(
          ...Array.from({ length: most }, (_, i) => h("option", {}, `${i + 1}`)),
        );
      }
      cells.value = goal.parts[0];
      cells.hidden = form !== OF_CELLS;
      pick.hidden = !cardsIn(form);
      parts.hidden = cells.hidden && pick.hidden;
      setAttribute(pick, "aria-pressed", `${draft !== null}`);
      words.hidden = form !== SEVERAL;
      setText(words, here?.goal.words ?? "");
    },
  };
}

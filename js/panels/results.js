/** @import {View} from "../types.js" */
/** @typedef {{deal?: number, outcome: string, elapsed: number, helped: boolean}} Brief */
/**
 * @typedef {object} Results
 * @property {string} [journal] Its file's name.
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} bestStreak
 * @property {{level: string, played: number, won: number, best?: Brief}[]} levels
 * @property {Brief[]} recent
 * @property {{level: number, themes: [theme: string, solved: number, tried: number][]}} [puzzles]
 */
import { button, capitalised, clockText, h } from "../dom.js";
import { fetching } from "./fetching.js";

/** @param {Brief} game */
const time = (game) => clockText(game.elapsed) + (game.helped ? " *" : "");

/** @param {string} title @param {(Node | string)[][]} rows */
const section = (title, rows) => [
  h("div", { role: "heading", "aria-level": 3 }, title),
  h(
    "dl",
    { class: "fc-figures" },
    ...rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
  ),
];

/** @param {View} view */
export function createResults(view) {
  const element = h("div");

  /** @param {Brief} game */
  function recentGame(game) {
    const { deal, outcome } = game;
    const again = () => view.act("new_game", { deal });
    return [
      deal ? button(`#${deal}`, again, { "aria-label": `Deal #${deal} again` }) : "Own position",
      outcome === "won" ? `won in ${time(game)}` : outcome.replace("_", " "),
    ];
  }

  /** @param {Results} results */
  function show({ journal, played, won, streak, bestStreak, levels, recent, puzzles }) {
    const themes = puzzles?.themes.map(([theme, solved, tried]) => [
      capitalised(theme),
      `${solved} of ${tried} solved`,
    ]);
    element.replaceChildren(
      ...section("Games", [
        ["Won", `${won} of ${played}`],
        ["Current streak", `${streak}`],
        ["Best streak", `${bestStreak}`],
      ]),
      ...section(
        "By level",
        levels.map(({ level, played, won, best }) => [
          capitalised(level),
          `${won} of ${played}${best ? `, best time ${time(best)}` : ""}`,
        ]),
      ),
      ...(themes ? section("Puzzles", [["Your level", `${puzzles?.level}`], ...themes]) : []),
      ...(recent.length ? section("Latest, to deal again", recent.map(recentGame)) : []),
      h("p", {}, "* With help: a hint, an undo or a given solution."),
      h("p", {}, journal ? `These are kept in ${journal}.` : "This board keeps no journal."),
    );
  }

  return {
    element,
    update: fetching(
      view,
      "results",
      ({ round, status, lesson }) => `${round} ${status} ${lesson?.state}`,
      show,
    ),
  };
}

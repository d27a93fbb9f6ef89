/** @import {View} from "../types.js" */
/** @typedef {{deal: number | null, outcome: string, elapsed: number, helped: boolean}} Brief */
import { capitalised, clockText, h } from "../dom.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createResults(view) {
  const element = h("div");
  /**
   * @param {{played: number, won: number, streak: number, bestStreak: number,
   *   fastest: Record<string, Brief | null>, recent: Brief[]}} results
   */
  function show({ played, won, streak, bestStreak, fastest, recent }) {
    /** @param {Brief} game */
    const time = (game) => clockText(game.elapsed) + (game.helped ? " *" : "");
    /** @param {string} title @param {string[][]} rows */
    const section = (title, rows) => [
      h("div", { role: "heading", "aria-level": 3 }, title),
      h(
        "dl",
        { class: "fc-figures" },
        ...rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
      ),
    ];
    const games = recent.map((game) => [
      game.deal ? `#${game.deal}` : "Own board",
      game.outcome === "won" ? `won in ${time(game)}` : game.outcome.replace("_", " "),
    ]);
    element.replaceChildren(
      ...section("Games", [
        ["Won", `${won} of ${played}`],
        ["Current streak", `${streak}`],
        ["Best streak", `${bestStreak}`],
      ]),
      ...section(
        "Best times",
        Object.entries(fastest).map(([level, game]) => [
          capitalised(level),
          game ? time(game) : "–",
        ]),
      ),
      ...(games.length ? section("Latest", games) : []),
      h("p", {}, "* With help: a hint, an undo or a given solution."),
    );
  }
  return {
    element,
    update: fetching(view, "results", ({ round, status }) => `${round} ${status}`, show),
  };
}

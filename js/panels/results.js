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
import { button, clockText, h } from "../dom.js";
import { say, sayAs } from "../language.js";
import { levelNames, puzzleThemeNames } from "../names.js";
import { fetching } from "./fetching.js";

/** @param {Brief} game */
const time = (game) => clockText(game.elapsed) + (game.helped ? " *" : "");

/** @param {Brief} game */
function outcomeInWords(game) {
  if (game.outcome === "won") return say("won in {time}", { time: time(game) });
  return game.outcome === "timed_out" ? sayAs("a game", "timed out") : sayAs("a game", "abandoned");
}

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
    const { deal } = game;
    const again = () => view.act("new_game", { deal });
    return [
      deal
        ? button(`#${deal}`, again, { "aria-label": say("Deal #{deal} again", { deal }) })
        : say("Own position"),
      outcomeInWords(game),
    ];
  }

  /** @param {Results} results */
  function show({ journal, played, won, streak, bestStreak, levels, recent, puzzles }) {
    const themes = puzzles?.themes.map(([theme, solved, tried]) => [
      puzzleThemeNames()[theme],
      say("{solved} of {tried} solved", { solved, tried }),
    ]);
    element.replaceChildren(
      ...section(say("Games"), [
        [say("Won"), say("{won} of {played}", { won, played })],
        [say("Current streak"), `${streak}`],
        [say("Best streak"), `${bestStreak}`],
      ]),
      ...section(
        say("By level"),
        levels.map(({ level, played, won, best }) => [
          levelNames()[level],
          best
            ? say("{won} of {played}, best time {time}", { won, played, time: time(best) })
            : say("{won} of {played}", { won, played }),
        ]),
      ),
      ...(themes
        ? section(say("Puzzles"), [[say("Your level"), `${puzzles?.level}`], ...themes])
        : []),
      ...(recent.length ? section(say("Latest, to deal again"), recent.map(recentGame)) : []),
      h("p", {}, say("* With help: a hint, an undo or a given solution.")),
      h(
        "p",
        {},
        journal
          ? say("These are kept in {file}.", { file: journal })
          : say("This board keeps no journal."),
      ),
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

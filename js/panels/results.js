/** @import {PastGameShown, ResultsShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, clockText, h, replaceKeepingFocus } from "../dom.js";
import { languageTag, say, sayAs } from "../language.js";
import { levelNames, puzzleThemeNames } from "../names.js";
import { calendar } from "./calendar.js";
import { fetching } from "./fetching.js";

/** @param {PastGameShown} game */
const time = (game) => clockText(game.elapsed) + (game.helped ? " *" : "");

/** @param {PastGameShown} game */
export function outcomeInWords(game) {
  if (game.outcome === "won" && !game.byHand) return `${say("won, but not by hand")} *`;
  if (game.outcome === "won") return say("won in {time}", { time: time(game) });
  if (game.outcome === "stuck") return say("lost, with no move left");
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

/** In English, the browser knows best whether the day or the month comes first. */
const ownLanguage = () => (languageTag() === "en" ? undefined : languageTag());

/** @param {string} when In ISO 8601. */
export const dateText = (when) =>
  new Date(when).toLocaleString(ownLanguage(), { dateStyle: "medium", timeStyle: "short" });

/** Put a past game on the board, with its review beside it.
 * @param {View} view @param {string} game */
export async function openPastGame(view, game) {
  view.settle();
  if (await view.link.ask("open_past_game", { game })) view.panels.open("Review");
}

/** @param {View} view */
export function createResults(view) {
  const element = h("div");

  let skip = 0;

  /** @param {PastGameShown} past */
  function pastGame(past) {
    const { deal, game, when } = past;
    const name = deal ? say("Deal #{deal}", { deal }) : say("Own position");
    const words = h("div", {}, h("b", {}, name), h("small", {}, outcomeInWords(past)));
    if (when) words.append(h("small", {}, h("time", { datetime: when }, dateText(when))));
    const row = h("li", {}, words);
    if (game) {
      const label = say("Open {game}", { game: name });
      row.append(button(say("Open"), () => openPastGame(view, game), { "aria-label": label }));
    }
    if (deal) {
      const label = say("Deal #{deal} again", { deal });
      row.append(
        button(say("Again"), () => view.act("new_game", { deal }), { "aria-label": label }),
      );
    }
    return row;
  }

  /** @param {string} name @param {() => number} step */
  const turner = (name, step) =>
    button(
      name,
      () => {
        skip = Math.max(skip + step(), 0);
        view.redraw();
      },
      { "data-key": name },
    );
  let pageSize = 0;
  const newer = turner(say("Newer games"), () => -pageSize);
  const older = turner(say("Older games"), () => pageSize);

  /** @param {PastGameShown[]} games @param {number} page @param {number} total */
  function pastGames(games, page, total) {
    pageSize = page;
    newer.disabled = !skip;
    older.disabled = skip + page >= total;
    return [
      h("div", { role: "heading", "aria-level": 3 }, say("Past games")),
      h("ol", { class: "fc-past" }, ...games.map(pastGame)),
      ...(total > page ? [h("div", { class: "fc-row" }, newer, older)] : []),
    ];
  }

  /** @param {ResultsShown} results */
  function show(results) {
    const { journal, played, won, streak, bestStreak, levels, recent, page, puzzles } = results;
    const themes = puzzles?.themes.map(([theme, solved, tried]) => [
      puzzleThemeNames()[theme],
      say("{solved} of {tried} solved", { solved, tried }),
    ]);
    replaceKeepingFocus(
      element,
      ...section(say("Games"), [
        [say("Won"), say("{won} of {played}", { won, played })],
        [say("Current streak"), `${streak}`],
        [say("Best streak"), `${bestStreak}`],
      ]),
      ...section(
        say("By level"),
        levels.map(({ level, played, won, bestTime }) => [
          levelNames()[level],
          bestTime !== undefined
            ? say("{won} of {played}, best time {time}", { won, played, time: clockText(bestTime) })
            : say("{won} of {played}", { won, played }),
        ]),
      ),
      ...(played ? pastGames(recent, page, played) : []),
      ...calendar(view, results.month),
      ...(themes
        ? section(say("Puzzles"), [[say("Your level"), `${puzzles?.level}`], ...themes])
        : []),
      h(
        "p",
        {},
        say(
          "A streak, a best time and beating par need a win by hand, under the standard rules, with no hint. A star marks any other win.",
        ),
      ),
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
      () => view.link.ask("results", { skip }),
      ({ round, status, stuck, lesson }) => `${round} ${status} ${stuck} ${lesson?.state} ${skip}`,
      show,
    ),
  };
}

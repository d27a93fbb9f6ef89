// What the page calls the things that Python names by a code.

import { say, sayAs } from "./language.js";

/** @typedef {Record<string, string>} Names */

/** From the easiest. @returns {Names} */
export const levelNames = () => ({ easy: say("Easy"), normal: say("Normal"), hard: say("Hard") });

/** @returns {Names} */
export const supermoveNames = () => ({
  standard: sayAs("supermove rule", "Standard"),
  double: sayAs("supermove rule", "Double"),
  additive: sayAs("supermove rule", "Additive"),
  single: sayAs("supermove rule", "Single"),
});

/** @returns {Names} */
export const autoplayNames = () => ({
  safe: sayAs("autoplay rule", "Safe"),
  all: sayAs("autoplay rule", "All"),
  off: sayAs("autoplay rule", "Off"),
});

/** @returns {Names} */
export const puzzleThemeNames = () => ({
  escape: sayAs("puzzle theme", "Escape"),
  dig: sayAs("puzzle theme", "Dig"),
  column: sayAs("puzzle theme", "Column"),
  finish: sayAs("puzzle theme", "Finish"),
});

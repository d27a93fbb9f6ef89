/** @import {Part, View} from "../types.js" */
import { field, h, select, setOn, toggle } from "../dom.js";

const SWITCHES = /** @type {const} */ ([
  [
    "four_colors",
    "Four-colour suits",
    "Diamonds turn orange and clubs blue, so red and black suits stay warm and cool.",
  ],
  [
    "one_click",
    "One-click moves",
    "A click sends a card home if that is safe, or else onto a card, an empty column or a cell.",
  ],
  ["show_clock", "Show the clock", "A time limit's countdown always shows."],
  ["show_move_count", "Show the move count", ""],
]);

/** @param {View} view @returns {Part} */
export function createSettings(view) {
  const theme = select(["auto", "light", "dark", "classic"]);
  theme.addEventListener("change", () => view.setOption("theme", theme.value));
  const switches = SWITCHES.map(([name, text, note]) => {
    const control = toggle(text, (on) => view.setOption(name, on));
    return { name, control, row: h("div", { class: "fc-setting" }, control, h("p", {}, note)) };
  });
  return {
    element: h("div", {}, field("Theme", theme), ...switches.map(({ row }) => row)),
    update({ options }) {
      if (!view.link.isIdle) return;
      if (theme.value !== options.theme) theme.value = options.theme;
      for (const { name, control } of switches) setOn(control, options[name]);
    },
  };
}

/** @import {Part, View} from "../types.js" */
import { field, h, select, setOn, toggle } from "../dom.js";
import { say, sayAs } from "../language.js";

const switchTexts = () =>
  /** @type {const} */ ([
    [
      "four_colors",
      say("Four-colour suits"),
      say("Diamonds turn orange and clubs blue, so red and black suits stay warm and cool."),
    ],
    [
      "one_click",
      say("One-click moves"),
      say(
        "A click sends a card home if that is safe, or else onto a card, an empty column or a cell.",
      ),
    ],
    ["show_clock", say("Show the clock"), say("A time limit's countdown always shows.")],
    ["show_move_count", say("Show the move count"), ""],
  ]);

/** @param {View} view @returns {Part} */
export function createSettings(view) {
  const theme = select({
    auto: sayAs("theme", "Auto"),
    light: sayAs("theme", "Light"),
    dark: sayAs("theme", "Dark"),
    classic: sayAs("theme", "Classic"),
  });
  theme.addEventListener("change", () => view.setOption("theme", theme.value));
  const switches = switchTexts().map(([name, text, note]) => {
    const control = toggle(text, (on) => view.setOption(name, on));
    return { name, control, row: h("div", { class: "fc-setting" }, control, h("p", {}, note)) };
  });
  return {
    element: h("div", {}, field(say("Theme"), theme), ...switches.map(({ row }) => row)),
    update({ options }) {
      if (!view.link.isIdle) return;
      if (theme.value !== options.theme) theme.value = options.theme;
      for (const { name, control } of switches) setOn(control, options[name]);
    },
  };
}

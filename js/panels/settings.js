/** @import {Part, View} from "../types.js" */
import { field, h, select, setOn, toggle } from "../dom.js";

/** @param {View} view @returns {Part} */
export function createSettings(view) {
  const theme = select(["auto", "light", "dark", "classic"]);
  theme.addEventListener("change", () => view.setOption("theme", theme.value));
  const fourColors = toggle("Four-colour suits", (on) => view.setOption("four_colors", on));
  const note = "Diamonds turn orange and clubs blue, so red and black suits stay warm and cool.";
  return {
    element: h("div", {}, field("Theme", theme), fourColors, h("p", {}, note)),
    update({ options }) {
      if (!view.link.isIdle) return;
      if (theme.value !== options.theme) theme.value = options.theme;
      setOn(fourColors, options.four_colors);
    },
  };
}

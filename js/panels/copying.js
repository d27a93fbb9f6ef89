/** @import {Part, View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";

/** The way from Moves to Share. @param {View} view @returns {Part} */
export function createCopying(view) {
  const share = button(say("Share"), () => view.panels.open("Share"));
  return {
    element: h("div", { class: "fc-row" }, share),
    update({ editor }) {
      share.hidden = Boolean(editor); // the toolbar has it there
    },
  };
}

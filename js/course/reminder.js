// On the site, a browser that has not agreed to keep a learner's work may delete it.

/** @import {View} from "../types.js" */
import { h, setText } from "../dom.js";
import { say } from "../language.js";

const mayForget = () => document.body.hasAttribute("data-freecell-may-forget");

/** @param {View} view @param {() => void} redraw */
export function createReminder(view, redraw) {
  const element = h("p", { class: "fc-news" });
  /** What Python said of this ending, once it has been asked. @type {{isUnsaved: boolean} | null} */
  let ending = null;

  async function ask() {
    const asked = { isUnsaved: false };
    ending = asked;
    asked.isUnsaved = Boolean((await view.link.ask("journal_owner"))?.hasUnsigned);
    redraw();
  }

  return {
    element,
    /** Returns whether there is work that only this browser holds. @param {boolean} isAtEnd */
    update(isAtEnd) {
      if (!(isAtEnd && mayForget())) ending = null;
      else if (!ending) ask();
      const isAtRisk = Boolean(ending?.isUnsaved);
      setText(
        element,
        isAtRisk ? say("This browser may delete your work, so download a copy.") : "",
      );
      return isAtRisk;
    },
  };
}

// The time limit and the rules of the next game. Python keeps each change as it is made.

/** @import {MenuShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { clockText, field, h, isOn, setOn, toggle } from "../dom.js";
import { say } from "../language.js";
import { ruleOptions } from "./rules.js";

const DEFAULT_MINUTES = 10;
const MOST_MINUTES = 24 * 60;

/** @param {View} view @param {MenuShown} menu */
export function gameOptions(view, menu) {
  const rules = ruleOptions(menu, changed);
  const limited = toggle(say("Time limit"), changed);
  setOn(limited, Boolean(menu.limit));
  const minutes = h("input", {
    type: "number",
    min: 0,
    max: MOST_MINUTES,
    step: "any",
    inputmode: "decimal",
  });
  minutes.value = `${menu.limit ? menu.limit / 60 : DEFAULT_MINUTES}`;
  minutes.addEventListener("change", changed);
  const length = field(say("Minutes"), minutes);
  length.hidden = !menu.limit;
  const disclosure = h("details", {}, h("summary", {}, say("Rule options")), rules.element);

  const read = () => ({
    rules: rules.read(),
    limit: isOn(limited) ? minutes.valueAsNumber * 60 : undefined,
  });
  function fault() {
    if (!isOn(limited)) return "";
    if (minutes.valueAsNumber > MOST_MINUTES) {
      return say("The time limit can be at most {count} minutes.", { count: MOST_MINUTES });
    }
    return minutes.valueAsNumber > 0
      ? ""
      : say("The time limit must be a positive number of minutes.");
  }
  function changed() {
    length.hidden = !isOn(limited);
    if (!fault()) view.link.send("game_options", read());
  }
  function hasOwnRules() {
    const standard = new Map(Object.entries(menu.standardRules));
    return Object.entries(rules.read()).some(([name, value]) => standard.get(name) !== value);
  }
  disclosure.open = hasOwnRules();

  return {
    element: h(
      "div",
      { class: "fc-options fc-game-options" },
      h("div", { class: "fc-row" }, limited, length),
      disclosure,
    ),
    read,
    fault,
    /** In a few words, whatever is not as usual. */
    inForce() {
      const { limit } = read();
      const time = limit && say("Time limit {time}", { time: clockText(limit) });
      return [time, hasOwnRules() && say("Changed rules")].filter(Boolean).join(" · ");
    },
  };
}

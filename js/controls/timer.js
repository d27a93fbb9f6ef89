// The clock ticks here by itself. Python owns the time, and is pinged only when it runs out.

/** @import {Part, View} from "../types.js" */
import { clockText, h, setText } from "../dom.js";
import { say } from "../language.js";

const LOW_SECONDS = 30;

/** @param {View} view @returns {Part} */
export function createTimer(view) {
  const element = h("span", { role: "timer", "aria-label": say("Time") });
  const { link } = view;
  let clock = view.snapshot.clock;
  let nextTick = 0;
  view.signal.addEventListener("abort", () => clearTimeout(nextTick));

  function tick() {
    clearTimeout(nextTick);
    const { elapsed } = link;
    const left = Math.max((clock.limit ?? Infinity) - elapsed, 0);
    setText(element, clockText(clock.limit ? Math.ceil(left) : elapsed));
    element.classList.toggle("fc-low", left <= LOW_SECONDS);
    if (!clock.running || link.health === "lost") return;
    const untilChange = clock.limit ? left % 1 : 1 - (elapsed % 1);
    nextTick = setTimeout(left ? tick : () => link.send("ping"), untilChange * 1000 + 5);
  }

  tick();
  return {
    element,
    update(snapshot) {
      if (link.health === "lost") clearTimeout(nextTick);
      if (snapshot.clock === clock) return;
      clock = snapshot.clock;
      tick();
    },
  };
}

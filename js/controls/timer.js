// The clock ticks here by itself. Python owns the time, and is pinged only when it runs out.

/** @import {Part, View} from "../types.js" */
import { clockText, h, setText } from "../dom.js";

const LOW_SECONDS = 30;

/** @param {View} view @returns {Part} */
export function createTimer(view) {
  const element = h("span", { role: "timer", "aria-label": "Time" });
  let clock = view.snapshot.clock;
  let receivedAt = performance.now();
  let nextTick = 0;
  view.signal.addEventListener("abort", () => clearTimeout(nextTick));

  function tick() {
    clearTimeout(nextTick);
    const elapsed = clock.elapsed + (clock.running ? (performance.now() - receivedAt) / 1000 : 0);
    const left = clock.limit === null ? Infinity : Math.max(clock.limit - elapsed, 0);
    setText(element, clockText(clock.limit === null ? elapsed : Math.ceil(left)));
    element.classList.toggle("fc-low", left <= LOW_SECONDS);
    if (!clock.running || view.link.health === "lost") return;
    const untilChange = clock.limit === null ? 1 - (elapsed % 1) : left % 1;
    nextTick = setTimeout(left ? tick : () => view.link.send("ping"), untilChange * 1000 + 5);
  }

  tick();
  return {
    element,
    update(snapshot) {
      if (view.link.health === "lost") clearTimeout(nextTick);
      if (snapshot.clock === clock) return;
      clock = snapshot.clock;
      receivedAt = performance.now();
      tick();
    },
  };
}

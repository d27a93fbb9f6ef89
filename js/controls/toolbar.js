/** @import {Part, View} from "../types.js" */
import { button, capitalised, h, LEVELS, setAttribute, setText } from "../dom.js";
import { createTimer } from "./timer.js";

/** @param {View} view @returns {Part} */
export function createToolbar(view) {
  const levels = LEVELS.map((level) =>
    button(capitalised(level), () => view.act("new_game", { level }), {
      title: `Deal a new ${level} game`,
    }),
  );
  const restart = button("Restart", () => view.act("restart"), { title: "Play this deal again" });
  const undo = button("Undo", () => view.act("undo"), { "aria-keyshortcuts": "u" });
  const redo = button("Redo", () => view.act("redo"), { "aria-keyshortcuts": "r" });
  const hint = button("Hint", () => view.askForHint(), { "aria-keyshortcuts": "?" });
  const pause = button(
    "Pause",
    () => view.act("pause", { paused: view.snapshot.status !== "paused" }),
    { class: "fc-pause", "aria-keyshortcuts": "p" },
  );
  const title = button("FreeCell", () => view.act("menu", { open: true }), {
    class: "fc-title",
    title: "Open the start menu",
  });
  const timer = createTimer(view);
  const [moves, deal] = [h("span"), h("span")];
  /** @param {string} name @param {HTMLElement} value */
  const meter = (name, value) => h("span", { class: "fc-meter" }, h("small", {}, name), value);
  const dealMeter = meter("Deal", deal);
  const timeMeter = meter("Time", timer.element);
  const movesMeter = meter("Moves", moves);

  const element = h(
    "div",
    { class: "fc-toolbar", role: "group", "aria-label": "Game" },
    h("div", { class: "fc-setup" }, h("div", { class: "fc-levels" }, ...levels), restart),
    h("div", { class: "fc-deal" }, dealMeter),
    title,
    h("div", { class: "fc-meters" }, timeMeter, movesMeter),
    h("div", { class: "fc-actions" }, undo, redo, hint, pause),
  );

  return {
    element,
    update(snapshot) {
      const { status } = snapshot;
      const isLost = view.link.health === "lost";
      element.hidden = Boolean(snapshot.menu);
      levels.forEach((level, index) => {
        setAttribute(level, "aria-pressed", `${LEVELS[index] === snapshot.level}`);
      });
      for (const control of [...levels, restart, title]) control.disabled = isLost;
      undo.disabled = isLost || !(snapshot.canUndo || view.playback.isAhead);
      redo.disabled = isLost || !snapshot.canRedo;
      hint.disabled = isLost || status !== "playing";
      pause.disabled = isLost || (status !== "playing" && status !== "paused");
      setText(pause, status === "paused" ? "Continue" : "Pause");
      setText(moves, `${snapshot.moveCount}`);
      setAttribute(moves, "data-moves", `${snapshot.moveCount}`);
      setText(deal, `#${snapshot.deal}`);
      dealMeter.hidden = !snapshot.deal;
      timeMeter.hidden = !snapshot.options.show_clock && !snapshot.clock.limit;
      movesMeter.hidden = !snapshot.options.show_move_count;
      timer.update(snapshot);
    },
  };
}

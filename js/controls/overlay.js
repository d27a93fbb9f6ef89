// What covers the table: a pause, a win or a time-out.

/** @import {Part, View} from "../types.js" */
import { button, clockText, counted, h, setAttribute, setText } from "../dom.js";

const HEADINGS = { playing: "", paused: "Paused", won: "You won!", timed_out: "Time is up" };

/** @param {View} view @returns {Part} */
export function createOverlay(view) {
  const heading = h("div", { class: "fc-outcome", role: "heading", "aria-level": 2 });
  const summary = h("p");
  const buttons = h(
    "div",
    { class: "fc-row" },
    button("Play again", () => view.act("new_game", { level: view.snapshot.level }), {
      class: "fc-primary",
      title: "Deal a new game",
    }),
    button("Same deal", () => view.act("restart")),
    button("Look back", () => view.panels.open("Review")),
  );
  const element = h(
    "div",
    { class: "fc-overlay" },
    h(
      "div",
      { class: "fc-sheet", role: "group", "aria-label": "Outcome" },
      heading,
      summary,
      buttons,
    ),
  );
  element.addEventListener("click", () => {
    if (view.snapshot.status === "paused") view.act("pause", { paused: false });
  });
  return {
    element,
    update({ status, clock, moveCount, played, hints, lesson, menu }) {
      const isStudied = lesson || (status === "timed_out" && view.panels.current === "Review");
      const hasEnded = status !== "playing" && view.playback.isCurrent && !isStudied;
      const wasHidden = element.hidden;
      element.hidden = Boolean(menu) || !(status === "paused" || hasEnded);
      if (element.hidden) return;
      const help = hints ? `, with ${counted(hints, "hint")}` : "";
      const undos = moveCount > played ? ` Undos count as moves; ${played} led here.` : "";
      const score = `${counted(moveCount, "move")} in ${clockText(clock.elapsed)}${help}.${undos}`;
      setAttribute(element, "data-kind", status);
      setText(heading, HEADINGS[status]);
      setText(summary, status === "paused" ? "Click here or press P to go on." : score);
      buttons.hidden = status === "paused";
      if (wasHidden) view.announce(`${heading.textContent} ${summary.textContent}`);
    },
  };
}

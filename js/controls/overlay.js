// What covers the table: a pause, a win or a time-out.

/** @import {Part, Snapshot, View} from "../types.js" */
import { button, clockText, h, setAttribute, setText } from "../dom.js";
import { paragraph, say, sayCount } from "../language.js";
import { createWin } from "./win.js";

const headings = () => ({
  playing: "",
  paused: say("Paused"),
  won: say("You won!"),
  timed_out: say("Time is up"),
});

/** @param {View} view @returns {Part} */
export function createOverlay(view) {
  const heading = h("div", { class: "fc-outcome", role: "heading", "aria-level": 2 });
  const summary = h("p");
  const win = createWin(view);
  const buttons = h(
    "div",
    { class: "fc-row" },
    button(say("Play again"), () => view.act("new_game", { level: view.snapshot.level }), {
      class: "fc-primary",
      title: say("Deal a new game"),
    }),
    button(say("Same deal"), () => view.act("restart")),
    button(say("Look back"), () => view.panels.open("Review")),
  );
  const foot = h("div", { class: "fc-sheet-foot" }, buttons, win.offers);
  const element = h(
    "div",
    { class: "fc-overlay" },
    h(
      "div",
      { class: "fc-sheet", role: "group", "aria-label": say("Outcome") },
      heading,
      summary,
      win.words,
      foot,
    ),
  );
  element.addEventListener("click", () => {
    if (view.snapshot.status === "paused") view.act("pause", { paused: false });
  });
  return {
    element,
    update(snapshot) {
      const { status, lesson, menu } = snapshot;
      const isStudied =
        lesson ||
        snapshot.pastGame ||
        snapshot.editor ||
        snapshot.reading ||
        (status === "won" && snapshot.isInTheStudy) ||
        view.panels.current === "Review";
      const hasEnded = status !== "playing" && view.playback.isCurrent && !isStudied;
      win.update(snapshot);
      const wasHidden = element.hidden;
      element.hidden = Boolean(menu) || !(status === "paused" || hasEnded);
      if (element.hidden) return;
      setAttribute(element, "data-kind", status);
      setText(heading, headings()[status]);
      setText(
        summary,
        status === "paused" ? say("Click here or press P to go on.") : score(snapshot),
      );
      foot.hidden = status === "paused";
      if (!wasHidden) return;
      view.announce(paragraph(heading.textContent, summary.textContent));
      if (hasEnded && !foot.hidden) view.offerFocus(buttons.querySelector("button"));
    },
  };
}

/** @param {Snapshot} snapshot */
function score({ clock, moveCount, played, hints }) {
  const places = {
    moves: sayCount("{count} move", "{count} moves", moveCount),
    time: clockText(clock.elapsed),
    hints: sayCount("{count} hint", "{count} hints", hints),
  };
  return paragraph(
    hints ? say("{moves} in {time}, with {hints}.", places) : say("{moves} in {time}.", places),
    moveCount > played && say("Undos count as moves; {count} led here.", { count: played }),
  );
}

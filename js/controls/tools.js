// The row of aids at the foot of the board.

import { unpackPiles, unpackTransfers } from "../cards/piles.js";
/** @import {Part, View} from "../types.js" */
import { button, h, setAttribute } from "../dom.js";

/** @param {View} view @returns {Part} */
export function createTools(view) {
  /** @param {string} text @param {"show_outlook" | "show_targets"} name @param {string} title */
  const aid = (text, name, title) =>
    button(text, () => view.setOption(name, !view.snapshot.options[name]), { title });
  const outlook = aid("Outlook", "show_outlook", "Show whether the game can still be won");
  const targets = aid("Targets", "show_targets", "Light up legal targets and needed cards");

  async function rewindGame() {
    const answer = await view.think("rewind", "Looking for the last winnable position…");
    if (answer) view.notice.say(answer.text);
  }
  async function replaySupermove() {
    view.settle();
    const steps = await view.link.ask("supermove");
    if (!steps) return;
    view.playback.showPreview(unpackPiles(steps.piles), null, unpackTransfers(steps.transfers));
    view.notice.say(steps.text, "preview");
  }
  const nudge = button("Nudge", () => view.askForNudge(), {
    title: "What to aim for, without the move",
  });
  const rewind = button("Rewind", rewindGame, { title: "Go back to the last winnable position" });
  const replay = button("Replay supermove", replaySupermove, {
    title: "Show the last move card by card",
  });
  /** @param {string} name */
  const opener = (name) =>
    button(name, () => view.panels.open(view.panels.current === name ? null : name));
  const coaching = ["Analyze", "Review", "Moves"].map(opener);
  const general = ["Paste", "Results", "Settings", "Help"].map(opener);

  const coach = h(
    "div",
    {},
    nudge,
    outlook,
    targets,
    rewind,
    view.watch.element,
    ...coaching,
    replay,
  );
  const element = h(
    "div",
    { class: "fc-tools", role: "group", "aria-label": "Aids" },
    coach,
    h("div", {}, ...general),
  );
  return {
    element,
    update(snapshot) {
      const isLost = view.link.health === "lost";
      coach.hidden = Boolean(snapshot.menu);
      setAttribute(outlook, "aria-pressed", `${snapshot.options.show_outlook}`);
      setAttribute(targets, "aria-pressed", `${snapshot.options.show_targets}`);
      for (const each of [...coaching, ...general]) {
        setAttribute(each, "aria-expanded", `${view.panels.current === each.textContent}`);
      }
      for (const each of [outlook, targets, ...general]) each.disabled = isLost;
      for (const each of coaching) each.disabled = isLost || snapshot.status === "paused";
      nudge.disabled = isLost || snapshot.status !== "playing";
      rewind.disabled = isLost || !snapshot.canUndo || snapshot.status !== "playing";
      replay.disabled = isLost || !snapshot.afterSupermove || snapshot.status === "paused";
      view.watch.update(snapshot);
    },
  };
}

/** @import {Part, View} from "../types.js" */
import { button, h, setAttribute, setText } from "../dom.js";
import { say, sayAs } from "../language.js";
import { levelNames } from "../names.js";
import { previewButton } from "../study/writing.js";
import { createTimer } from "./timer.js";

/** @param {View} view @returns {Part} */
export function createToolbar(view) {
  /** @type {Record<string, string>} */
  const titles = {
    easy: say("Deal a new easy game"),
    normal: say("Deal a new normal game"),
    hard: say("Deal a new hard game"),
  };
  const levels = Object.entries(levelNames()).map(([level, name]) =>
    button(name, () => view.act("new_game", { level }), { title: titles[level] }),
  );
  const restart = button(say("Restart"), () => view.act("restart"), {
    title: say("Play this deal again"),
  });
  const undo = button(say("Undo"), () => view.act("undo"), { "aria-keyshortcuts": "u" });
  const redo = button(say("Redo"), () => view.act("redo"), { "aria-keyshortcuts": "r" });
  const hint = button(say("Hint"), () => view.askForHint(), { "aria-keyshortcuts": "?" });
  const pause = button(
    say("Pause"),
    () => view.act("pause", { paused: view.snapshot.status !== "paused" }),
    { class: "fc-pause", "aria-keyshortcuts": "p" },
  );
  const title = button(say("FreeCell"), () => view.act("menu", { open: true }), {
    class: "fc-title",
    title: say("Open the start menu"),
  });
  const myStudies = button(say("My studies"), () => view.act("open_create"));
  const share = button(say("Share"), () => view.panels.open("Share"));
  const preview = previewButton(view);
  const stopReading = button(say("Stop reading"), () => view.act("stop_reading"));
  const timer = createTimer(view);
  const [moves, deal, streak] = [h("span"), h("span"), h("span")];
  /** @param {string} name @param {HTMLElement} value */
  const meter = (name, value) => h("span", { class: "fc-meter" }, h("small", {}, name), value);
  const level = h("small");
  const dealMeter = h("span", { class: "fc-meter" }, level, deal);
  const streakMeter = meter(say("Streak"), streak);
  const timeMeter = meter(say("Time"), timer.element);
  const movesMeter = meter(sayAs("count", "Moves"), moves);

  const newGames = h("div", { class: "fc-levels" }, h("small", {}, say("New game")), ...levels);
  const element = h(
    "div",
    { class: "fc-toolbar", role: "group", "aria-label": say("Game") },
    title,
    h("div", { class: "fc-setup" }, newGames, restart, myStudies, preview, share, stopReading),
    h("div", { class: "fc-deal" }, dealMeter, streakMeter),
    h("div", { class: "fc-meters" }, timeMeter, movesMeter),
    h("div", { class: "fc-actions" }, undo, redo, hint, pause),
  );

  return {
    element,
    update(snapshot) {
      const { status } = snapshot;
      const isLost = view.link.health === "lost";
      element.hidden = Boolean(snapshot.menu);
      // Writing or reading a study is no game.
      const isEditor = Boolean(snapshot.editor);
      const isNoGame = isEditor || Boolean(snapshot.reading) || snapshot.lesson?.kind === "preview";
      // A lesson has its own Try again, and its own way out.
      newGames.hidden = restart.hidden = isNoGame || Boolean(snapshot.lesson);
      pause.hidden = restart.hidden && status !== "paused";
      stopReading.hidden = !snapshot.reading;
      myStudies.hidden = preview.hidden = share.hidden = !isEditor;
      for (const control of [...levels, restart, title, myStudies, preview, share])
        control.disabled = isLost;
      undo.disabled = isLost || !(snapshot.canUndo || view.playback.isAhead);
      redo.disabled = isLost || !snapshot.canRedo;
      hint.disabled = isLost || status !== "playing";
      pause.disabled = isLost || (status !== "playing" && status !== "paused");
      setText(pause, status === "paused" ? say("Continue") : say("Pause"));
      setText(moves, `${snapshot.moveCount}`);
      setAttribute(moves, "data-moves", `${snapshot.moveCount}`);
      setText(deal, `#${snapshot.deal ?? ""}`);
      setText(level, levelNames()[snapshot.level ?? ""] ?? sayAs("noun", "Deal"));
      dealMeter.hidden = !snapshot.deal;
      setText(streak, `${snapshot.streak}`);
      streakMeter.hidden = !(snapshot.streak && snapshot.ownGame);
      timeMeter.hidden = isNoGame || (!snapshot.options.show_clock && !snapshot.clock.limit);
      movesMeter.hidden = isNoGame || !snapshot.options.show_move_count;
      timer.update(snapshot);
    },
  };
}

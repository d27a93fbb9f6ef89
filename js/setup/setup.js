// Setting up a position. While it is in front, it takes the place of the game's table.

import { unpackPiles } from "../cards/piles.js";
/** @import {SetupShown} from "../contract.js" */
/** @import {Command, Details, Snapshot, View} from "../types.js" */
import { dealField } from "../controls/deal-field.js";
import { ruleOptions } from "../controls/rules.js";
import { button, h, setText } from "../dom.js";
import { say, sayAs } from "../language.js";
import { Hand } from "./hand.js";
import { Keys, keysInWords } from "./keys.js";
import { TableWithTray } from "./tray.js";

/** @param {View} view @param {HTMLElement} stage */
export function createSetup(view, stage) {
  /** @type {ReturnType<typeof open> | null} */
  let shown = null;
  return {
    /** What takes the keys, while it is open. */
    get input() {
      return shown;
    },
    /** @param {Snapshot} snapshot */
    update({ front, setup }) {
      const inFront = front === "setup" ? setup : undefined;
      view.root.classList.toggle("fc-in-setup", Boolean(inFront));
      if (inFront && !shown) {
        view.panels.open(null);
        shown = open(view, inFront);
        stage.replaceWith(shown.element);
        view.reveal();
      } else if (shown && !inFront) {
        shown.element.replaceWith(stage);
        shown.life.abort();
        shown = null;
      }
      if (inFront) shown?.update(inFront);
    },
  };
}

/** @param {View} view @param {SetupShown} first */
function open(view, first) {
  const life = new AbortController();
  view.signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  const cards = new TableWithTray(unpackPiles(first.piles), life.signal);
  const { table } = cards;
  const area = h("div", { class: "fc-placing" }, table.element, cards.tray);
  const hand = new Hand(view, cards, area);
  const keys = new Keys(view, cards, hand);
  area.addEventListener("pointerdown", () => {
    keys.isCursorShown = false;
  });

  /** @template {Command} C @param {C} type @param {Details<C>} details */
  function send(type, ...details) {
    hand.cancel();
    view.notice.clear();
    view.link.send(type, ...details);
  }
  const side = controls(view, first, send);

  return {
    life,
    element: h(
      "div",
      { class: "fc-setting-up", role: "group", "aria-label": say("Set up a position") },
      area,
      side.element,
    ),
    escape: () => hand.cancel(),
    /** Returns whether the key was used. @param {string} key @param {boolean} isOnTable */
    key(key, isOnTable) {
      if (key !== "u" && key !== "r") return keys.press(key, isOnTable);
      send(key === "u" ? "setup_undo" : "setup_redo");
      return true;
    },
    /** @param {SetupShown} setup */
    update(setup) {
      /** @param {string[]} names */
      const elements = (names) => names.map((card) => cards.card(card));
      cards.draw(hand.ahead(unpackPiles(setup.piles)));
      table.mark("data-selected", elements(hand.pick ? [hand.pick] : []));
      table.mark("data-filled", elements(setup.filled));
      table.mark("data-left-over", elements(setup.leftOver));
      table.mark("data-mark", elements(setup.marks));
      table.mark("data-cursor", keys.isCursorShown ? [keys.cursorElement] : []);
      side.update(setup);
    },
  };
}

/**
 * @param {View} view @param {SetupShown} first
 * @param {<C extends Command>(type: C, ...details: Details<C>) => void} send
 */
function controls(view, first, send) {
  const present = button(say("Present position"), () => send("setup_start", { start: "present" }));
  const undo = button(say("Undo"), () => send("setup_undo"), { "aria-keyshortcuts": "u" });
  const redo = button(say("Redo"), () => send("setup_redo"), { "aria-keyshortcuts": "r" });
  const fill = button(say("Fill in the rest"), () =>
    view.think("setup_fill", say("Looking for a way to fill in the rest…")),
  );
  // The command that a second click must wait for.
  let ending = 0;
  /** @param {boolean} play */
  function end(play) {
    send("setup_done", { play });
    ending = view.link.sent;
  }
  const play = button(sayAs("a game", "Play"), () => end(true));
  const use = button("", () => end(false), { class: "fc-primary" });
  const rules = ruleOptions(first, () => send("setup_rules", { rules: rules.read() }));
  /** @param {HTMLElement[]} children */
  const row = (...children) => h("div", { class: "fc-row" }, ...children);
  const element = h(
    "div",
    { class: "fc-side" },
    h(
      "div",
      { class: "fc-panel-head" },
      h("div", { role: "heading", "aria-level": 2 }, say("Set up a position")),
      button("×", () => send("setup_close"), { "aria-label": say("Close") }),
    ),
    h(
      "div",
      { class: "fc-panel-body" },
      row(
        button(say("Empty table"), () => send("setup_start", { start: "empty" })),
        present,
      ),
      dealField(view, (start) => send("setup_start", { start })),
      h("details", {}, h("summary", {}, say("Rule options")), rules.element),
      h("p", {}, keysInWords()),
    ),
    row(undo, redo, fill, play, use),
  );
  return {
    element,
    /** @param {SetupShown} setup */
    update(setup) {
      const { isIdle } = view.link;
      present.hidden = !setup.hasPresent;
      undo.disabled = isIdle && !setup.canUndo;
      redo.disabled = !setup.canRedo;
      fill.disabled = !setup.canFill;
      play.disabled = use.disabled = !setup.outlook || !view.link.hasHandled(ending);
      setText(use, setup.use);
      if (isIdle) rules.show(setup.rules);
    },
  };
}

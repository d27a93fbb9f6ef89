// The side of the table, where one panel at a time is open.

import { createAnalysis } from "../coach/analysis.js";
import { createReview } from "../coach/review.js";
/** @import {Mark} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(snapshot: Snapshot) => void} update
 * @property {() => void} [close]
 * @property {() => boolean} [goBack] For Escape. Returns whether there was anything to end.
 * @property {(span: [number, number]) => void} [showFault] In a text that Python refused.
 * @property {() => Mark | null} [pointedAt] A move to draw as an arrow.
 * @property {() => Record<string, string>} [signs] An outlook to show on each card or pile.
 */
import { button, h, setAttribute, setText } from "../dom.js";
import { createShare } from "../files/share.js";
import { say, sayAs } from "../language.js";
import { createBringBack, createHandIn, createWhoseWork } from "./handing-in.js";
import { createHelp } from "./help.js";
import { createMoves } from "./moves.js";
import { createPaste } from "./paste.js";
import { createProgress } from "./progress.js";
import { createResults } from "./results.js";
import { createSettings } from "./settings.js";

/** By a key that is never shown.
 * @type {Record<string, {title: () => string, create: (view: View) => Panel}>} */
const PANELS = {
  Analyze: { title: () => say("Analyze"), create: createAnalysis },
  Review: { title: () => say("Review"), create: createReview },
  Moves: { title: () => sayAs("panel", "Moves"), create: createMoves },
  Share: { title: () => say("Share"), create: createShare },
  Paste: { title: () => say("Paste"), create: createPaste },
  Progress: { title: () => say("Progress"), create: createProgress },
  Results: { title: () => say("Results"), create: createResults },
  HandIn: { title: () => say("Hand in"), create: createHandIn },
  BringBack: { title: () => say("Open my journal"), create: createBringBack },
  WhoseWork: { title: () => say("Whose work?"), create: createWhoseWork },
  Settings: { title: () => say("Settings"), create: createSettings },
  Help: { title: () => say("Help"), create: createHelp },
};
const SHOW_CARDS = ["Analyze", "Review", "Moves"];

/** @param {string} name */
export const panelTitle = (name) => PANELS[name].title();

/** A message takes its room from the foot of the panel, where the chosen item may be.
 * @param {HTMLElement} body @param {AbortSignal} signal */
function keepChoiceInSight(body, signal) {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const lost = height - body.offsetHeight;
    height = body.offsetHeight;
    const item = body.querySelector('li:has(> [aria-current="true"])');
    if (!item) return;
    const hidden = item.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom;
    if (hidden > 0 && hidden <= lost + 1) body.scrollTop += Math.ceil(hidden);
  });
  observer.observe(body);
  signal.addEventListener("abort", () => observer.disconnect());
}

export class Panels {
  /** @type {string | null} */
  current = null;
  /** @type {Panel | null} */
  #panel = null;
  /** What was on the board when the panel was opened. */
  #openedOn = { round: 0, lesson: "" };
  #heading = h("div", { role: "heading", "aria-level": 2 });
  #body = h("div", { class: "fc-panel-body", tabindex: 0, role: "group" });
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const close = button("×", () => this.open(null), { "aria-label": say("Close") });
    const head = h("div", { class: "fc-panel-head" }, this.#heading, view.line.keeper, close);
    this.element = h("div", { class: "fc-panel" }, head, this.#body);
    view.signal.addEventListener("abort", () => this.#panel?.close?.());
    keepChoiceInSight(this.#body, view.signal);
  }

  get #isAboutCards() {
    return SHOW_CARDS.includes(this.current ?? "");
  }

  get panel() {
    return this.#panel;
  }

  /** @param {string | null} name */
  open(name) {
    const view = this.#view;
    // In the editor, any other panel only stands in front of Moves.
    if (!name && view.snapshot.front === "editor" && this.current !== "Moves") name = "Moves";
    this.#panel?.close?.();
    if (view.playback.preview) view.playback.showGame();
    this.current = name;
    this.#openedOn = { round: view.snapshot.round, lesson: view.snapshot.lesson?.title ?? "" };
    this.#panel = name ? PANELS[name].create(view) : null;
    this.#body.replaceChildren(this.#panel?.element ?? "");
    const title = name ? panelTitle(name) : "";
    this.#body.setAttribute("aria-label", title);
    setText(this.#heading, title);
    view.redraw();
    if (name) view.reveal();
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    const areCardsHidden = snapshot.menu || snapshot.status === "paused";
    const { round, lesson } = this.#openedOn;
    // A review ends with its game, and no panel may hide the task of a lesson that begins.
    const isOver =
      snapshot.round !== round &&
      (this.current === "Review" || (snapshot.lesson && snapshot.lesson.title !== lesson));
    if (this.current && (isOver || (areCardsHidden && this.#isAboutCards))) this.open(null);
    if (this.current === "Share" && areCardsHidden) this.open(null);
    if (this.current === "Progress" && !snapshot.menu) this.open(null);
    setAttribute(this.#view.root, "data-panel", this.current);
    this.element.hidden = !this.#panel;
    // On a narrow board, a panel that is not about the cards takes their place.
    const side = this.#panel ? (this.#isAboutCards ? "panel" : "page") : null;
    const isLesson = snapshot.lesson && !snapshot.menu;
    setAttribute(this.#view.root, "data-side", side ?? (isLesson ? "lesson" : null));
    this.#panel?.update(snapshot);
  }
}

// The line under the table: hints, refusals and notices, with the buttons that answer them.

/** @import {Snapshot, View} from "../types.js" */
/** @typedef {{text: string, tone: string}} Message */
/** @typedef {{type: string, meanwhile: string}} Search One that is slow enough to be told of. */
import { h, setAttribute, setText } from "../dom.js";

const WAITING = "Waiting for Python: the kernel is busy or not connected.";
const LOST = "This board has lost its kernel. Run this cell again to play.";
const OUTLOOKS = {
  searching: "Not known yet",
  winnable: "Winnable",
  unwinnable: "Unwinnable",
  unknown: "Not known",
};

export class Notice {
  #status = h("div", { role: "status" });
  #aside = h("div", { class: "fc-aside" });
  #outlook = h("span", { class: "fc-chip", "aria-live": "polite" });
  /** @type {(Message & {reason?: string | null, marks?: string[]}) | null} */
  #message = null;
  /** @type {Search | null} */
  #search = null;
  /** What the snapshot had to say when the player pressed Escape. */
  #dismissed = "";
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.element = h(
      "div",
      { class: "fc-notice" },
      h("div", { class: "fc-words" }, this.#status, this.#aside),
      this.#outlook,
      view.offers.pressing,
    );
  }

  /** Why Python refused, if that is the message. */
  get reason() {
    return this.#message?.reason;
  }

  get isSearching() {
    return this.#search !== null;
  }

  /** The snapshot's hint, unless it was dismissed. */
  get hint() {
    const { hint } = this.#view.snapshot;
    return hint?.text === this.#dismissed ? undefined : hint;
  }

  /** @param {string} text @param {string} [tone] @param {string | null} [reason] */
  say(text, tone = "plain", reason = null) {
    this.#message = { text, tone, reason };
    this.#view.redraw();
  }

  /** A message about some cards and piles, which are marked for as long as it stands.
   * @param {string} text @param {string[]} marks */
  point(text, marks) {
    this.#message = { text, tone: "hint", marks };
    this.#view.redraw();
  }

  get marks() {
    return this.#message?.marks ?? [];
  }

  /** @param {Search} search */
  beginSearch(search) {
    this.#search = search;
    this.#view.redraw();
  }

  /** @param {Search} search */
  endSearch(search) {
    if (search === this.#search) this.#search = null;
    this.#view.redraw();
  }

  stopSearch() {
    this.#view.link.send("stop_search", { kind: this.#search?.type });
    this.#search = null;
    this.#view.redraw();
  }

  clear() {
    this.#message = null;
    this.#dismissed = "";
    this.#view.redraw();
  }

  /** Returns whether there was anything to clear. */
  dismiss() {
    const standing = this.#standing()?.text ?? "";
    const isShown = standing && standing !== this.#dismissed;
    if (!(this.#message || this.#search || isShown)) return false;
    if (this.#search) this.stopSearch();
    this.#message = null;
    this.#dismissed = standing;
    this.#view.redraw();
    return true;
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    const isInPlay = this.#isInPlay;
    if (this.#message?.tone === "preview" && !this.#view.playback.preview) this.#message = null;
    const { text, tone } = this.#mostUrgent() ?? { text: "", tone: "plain" };
    setText(this.#status, [text, snapshot.saveProblem].filter(Boolean).join("\n"));
    setAttribute(this.element, "data-tone", text || !snapshot.saveProblem ? tone : "refusal");
    // A learner may not have met supermoves yet, so in a lesson the arithmetic waits to be asked.
    const isIdle = isInPlay && !snapshot.lesson && !this.#status.textContent;
    const aim = isInPlay && text === snapshot.hint?.text ? snapshot.hint.aim : "";
    const aside = isIdle ? snapshot.runLimit.why : aim && `The aim: ${aim}.`;
    setText(this.#aside, this.#search?.meanwhile ?? aside ?? "");
    this.#outlook.hidden = !(isInPlay && snapshot.outlook);
    setAttribute(this.#outlook, "data-outlook", snapshot.outlook ?? null);
    setText(this.#outlook, snapshot.outlook ? OUTLOOKS[snapshot.outlook] : "");
  }

  get #isInPlay() {
    const { snapshot, playback } = this.#view;
    return snapshot.status === "playing" && !snapshot.menu && !playback.preview;
  }

  /** @returns {Message | null} */
  #mostUrgent() {
    const { link, queue } = this.#view;
    if (link.health === "lost") return { text: LOST, tone: "refusal" };
    if (link.health === "waiting") {
      const queued = queue.words ? `Queued: ${queue.words}.` : "Your moves will be queued.";
      return { text: `${WAITING} ${queued}`, tone: "refusal" };
    }
    const standing = this.#standing();
    return this.#message ?? (standing?.text === this.#dismissed ? null : standing);
  }

  /** What the snapshot itself has to say. @returns {Message | null} */
  #standing() {
    const { snapshot } = this.#view;
    const isInPlay = this.#isInPlay;
    if (isInPlay && snapshot.hint) return { text: snapshot.hint.text, tone: "hint" };
    const caption = snapshot.drawing?.caption;
    if (caption && !snapshot.menu) return { text: caption, tone: "plain" };
    if (!isInPlay) return null;
    if (snapshot.loss) return { text: snapshot.loss, tone: "refusal" };
    if (snapshot.stuck) {
      return { text: "No legal move is left. Undo, rewind or restart.", tone: "refusal" };
    }
    if (snapshot.canFinish) return { text: "The rest can go straight home.", tone: "plain" };
    if (snapshot.canBringBack) return { text: "This replaced a game in progress.", tone: "plain" };
    if (snapshot.leftLesson) return { text: `You left “${snapshot.leftLesson}”.`, tone: "plain" };
    return null;
  }
}

// The line under or beside the table: hints, refusals and notices, with the buttons that answer them.

/** @import {Snapshot, View} from "../types.js" */
/** @typedef {{text: string, tone: string, kind?: "hint" | "nudge", marks?: string[]}} Message */
/** @typedef {{type: string, meanwhile: string}} Search One that is slow enough to be told of. */
import { h, setAttribute, setText } from "../dom.js";
import { paragraph, say, sayCount } from "../language.js";

const outlookNames = () => ({
  searching: say("Not known yet"),
  winnable: say("Winnable"),
  unwinnable: say("Unwinnable"),
  unknown: say("Not known"),
});

export class Notice {
  #status = h("div", { role: "status" });
  #aside = h("div", { class: "fc-aside" });
  #outlook = h("span", { class: "fc-chip", "aria-live": "polite" });
  /** @type {(Message & {reason?: string | null}) | null} */
  #message = null;
  /** @type {Search | null} */
  #search = null;
  /** What the snapshot had to say when the player pressed Escape. @type {Message | null} */
  #dismissed = null;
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
    return this.#undismissed()?.kind === "hint" ? this.#view.snapshot.hint : undefined;
  }

  /** @param {string} text @param {string} [tone] @param {string | null} [reason] */
  say(text, tone = "plain", reason = null) {
    this.#message = { text, tone, reason };
    this.#view.redraw();
  }

  /** A message about some cards and piles, which are marked for as long as it stands.
   * @param {string} text @param {string[]} marks */
  point(text, marks, tone = "hint") {
    this.#message = { text, tone, marks };
    this.#view.redraw();
  }

  /** One that was just asked for, which goes in front of any hint.
   * @param {{text: string, marks: string[]}} nudge */
  nudge(nudge) {
    this.#message = { ...nudge, tone: "hint", kind: "nudge" };
    this.#view.redraw();
  }

  get marks() {
    return this.#message?.marks ?? this.#undismissed()?.marks ?? [];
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
    if (this.#search) this.#view.link.send("stop_search", { kind: this.#search.type });
    this.#search = null;
    this.#view.redraw();
  }

  clear() {
    this.#message = null;
    this.#dismissed = null;
    this.#view.redraw();
  }

  /** Returns whether there was anything to clear. */
  dismiss() {
    if (!(this.#message || this.#search || this.#undismissed())) return false;
    if (this.#search) this.stopSearch();
    const standing = this.#standing();
    const givesUp = (this.#message ?? standing)?.kind === "nudge";
    if (givesUp) this.#view.link.send("give_up_nudge");
    this.#message = null;
    // A nudge outlasts a message that stood in front of it.
    this.#dismissed = standing?.kind === "nudge" && !givesUp ? null : standing;
    this.#view.redraw();
    return true;
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    const isInPlay = this.#isInPlay;
    if (this.#message?.tone === "preview" && !this.#view.playback.preview) this.#message = null;
    const { text, tone, kind } = this.#mostUrgent() ?? { text: "", tone: "plain" };
    setText(this.#status, [text, snapshot.saveProblem].filter(Boolean).join("\n"));
    setAttribute(this.element, "data-tone", text || !snapshot.saveProblem ? tone : "refusal");
    // A learner may not have met supermoves yet, so in a lesson the arithmetic waits to be asked.
    const isAtWork = snapshot.lesson || this.#view.panels.current;
    const isIdle = isInPlay && !isAtWork && !this.#status.textContent;
    const aim = kind === "hint" ? snapshot.hint?.aim : "";
    const aside = isIdle ? snapshot.runLimit : aim && say("The aim: {aim}.", { aim });
    setText(this.#aside, this.#search?.meanwhile ?? aside ?? "");
    const outlook = isInPlay ? snapshot.outlook : snapshot.setup?.outlook;
    this.#outlook.hidden = !outlook;
    setAttribute(this.#outlook, "data-outlook", outlook ?? null);
    setText(this.#outlook, outlook ? outlookNames()[outlook] : "");
  }

  get #isInPlay() {
    const { snapshot, playback } = this.#view;
    return snapshot.status === "playing" && !snapshot.menu && !snapshot.setup && !playback.preview;
  }

  /** @returns {Message | null} */
  #mostUrgent() {
    const trouble = this.#trouble();
    if (trouble) return { text: trouble, tone: "refusal" };
    return this.#message ?? this.#undismissed();
  }

  /** What is wrong with the link to Python, if anything. */
  #trouble() {
    const { link, queue } = this.#view;
    if (link.isDeaf) {
      return say(
        "This board cannot hear Python, because the page was too busy while it loaded. Reload the page, or run the cell that made the board again.",
      );
    }
    if (link.health === "lost") {
      return say("This board has lost its kernel. Run this cell again to play.");
    }
    if (link.health !== "waiting") return "";
    return paragraph(
      say("Waiting for Python: the kernel is busy or not connected."),
      queue.words
        ? say("Queued: {commands}.", { commands: queue.words })
        : say("Your moves will be queued."),
    );
  }

  /** A dismissed message stays away until the snapshot has something else to say. */
  #undismissed() {
    const standing = this.#standing();
    return JSON.stringify(standing) === JSON.stringify(this.#dismissed) ? null : standing;
  }

  /** What the snapshot itself has to say. @returns {Message | null} */
  #standing() {
    const { hint, drawing, menu, loss, stuck, canFinish, canBringBack, leftLesson } =
      this.#view.snapshot;
    const { hasForked, lesson, setup } = this.#view.snapshot;
    if (setup) return { text: setup.verdict, tone: "plain" };
    const isInPlay = this.#isInPlay;
    if (isInPlay && hint) return { text: hint.text, tone: "hint", kind: "hint" };
    if (drawing?.caption && !menu) return { text: drawing.caption, tone: "plain" };
    if (!isInPlay) return null;
    if (loss) return { text: loss, tone: "refusal" };
    if (stuck) {
      return { text: say("No legal move is left. Undo, rewind or restart."), tone: "refusal" };
    }
    const { nudge } = this.#view.snapshot;
    if (nudge) return { ...nudge, tone: "hint", kind: "nudge" };
    if (canFinish) return { text: say("The rest can go straight home."), tone: "plain" };
    if (this.#view.snapshot.pastGame) {
      return {
        text: say("This is a past game. Nothing here changes your results."),
        tone: "plain",
      };
    }
    if (hasForked && !lesson) {
      return { text: say("The line that you left is kept. Moves shows it."), tone: "plain" };
    }
    const { endedStreak, ownGame, moveCount } = this.#view.snapshot;
    if (endedStreak && ownGame && !moveCount) {
      const ended = sayCount(
        "Leaving that deal ended your streak of {count} win.",
        "Leaving that deal ended your streak of {count} wins.",
        endedStreak,
      );
      const wayBack = canBringBack
        ? say("Bring it back to keep the streak.")
        : say("Play it again from Results to keep the streak.");
      return { text: paragraph(ended, wayBack), tone: "plain" };
    }
    if (canBringBack) return { text: say("This replaced a game in progress."), tone: "plain" };
    if (leftLesson) {
      return { text: say("You left “{lesson}”.", { lesson: leftLesson }), tone: "plain" };
    }
    return null;
  }
}

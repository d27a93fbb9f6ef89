// The line under the table: hints, refusals and notices, with the buttons that answer them.

/** @import {Snapshot, View} from "../types.js" */
/** @typedef {{text: string, tone: string}} Message */
/** @typedef {{type: string, meanwhile: string}} Search One that is slow enough to be told of. */
import { button, h, setAttribute, setText } from "../dom.js";

const HEALTH = {
  waiting: "Waiting for Python: the kernel is busy or not connected. Your moves are queued.",
  lost: "This board has lost its kernel. Run this cell again to play.",
};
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
  #view;
  #runLimit;
  #offers;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const allow = async () => {
      if (await view.link.ask("allow_take_backs")) this.say("Take-backs are allowed in this game.");
    };
    this.#offers = {
      takeBack: button("Allow take-backs", allow),
      finish: button("Finish", () => view.act("finish")),
      bringBack: button("Bring it back", () => view.act("bring_back")),
      backToLesson: button("Back to lesson", () => view.act("back_to_lesson")),
      whyLost: button("Why did I lose?", () => view.panels.open("Review")),
      stop: button("Stop", () => view.link.send("stop_search", { kind: this.#search?.type })),
      line: view.line.element,
      leavePreview: button("Back to game", () => view.playback.showGame()),
    };
    this.#runLimit = button("", () => this.say(view.snapshot.runLimit.why), { class: "fc-chip" });
    this.element = h(
      "div",
      { class: "fc-notice" },
      h("div", { class: "fc-words" }, this.#status, this.#aside),
      h("div", { class: "fc-offers" }, ...Object.values(this.#offers)),
      h("div", { class: "fc-chips" }, this.#outlook, this.#runLimit),
    );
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

  /** @param {string} [tone] Clear only a message of this tone. */
  clear(tone) {
    if (!tone || tone === this.#message?.tone) this.#message = null;
    this.#view.redraw();
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    const { link, playback } = this.#view;
    const isInPlay = snapshot.status === "playing" && !snapshot.menu && !playback.preview;
    const isLive = link.health !== "lost";
    if (this.#message?.tone === "preview" && !playback.preview) this.#message = null;
    const { text, tone } = this.#mostUrgent(snapshot, isInPlay) ?? { text: "", tone: "plain" };
    setText(this.#status, [text, snapshot.saveProblem].filter(Boolean).join("\n"));
    setAttribute(this.element, "data-tone", text || !snapshot.saveProblem ? tone : "refusal");
    // A learner may not have met supermoves yet, so in a lesson the arithmetic waits for a click.
    const isIdle = isInPlay && !snapshot.lesson && !this.#status.textContent;
    const aim = isInPlay && text === snapshot.hint?.text ? snapshot.hint.aim : "";
    const aside = isIdle ? snapshot.runLimit.why : aim && `The aim: ${aim}.`;
    setText(this.#aside, this.#search?.meanwhile ?? aside ?? "");

    const { takeBack, finish, bringBack, backToLesson, whyLost, stop, leavePreview } = this.#offers;
    const isLostGame = snapshot.stuck || snapshot.loss || snapshot.hint?.outlook === "unwinnable";
    const canAskWhy = isLive && isInPlay && snapshot.played && !snapshot.lesson;
    whyLost.hidden = !(canAskWhy && isLostGame) || this.#view.panels.current === "Review";
    backToLesson.hidden = !(isLive && snapshot.leftLesson && !snapshot.menu);
    stop.hidden = !(isLive && this.#search);
    this.#view.line.update();
    takeBack.hidden = !(isLive && this.#message?.reason === "take_back_off" && !snapshot.lesson);
    finish.hidden = !(isLive && isInPlay && snapshot.canFinish);
    bringBack.hidden = !(isLive && snapshot.canBringBack && !snapshot.menu);
    leavePreview.hidden = !playback.preview;

    this.#runLimit.hidden = !isInPlay;
    this.#runLimit.title = snapshot.runLimit.why;
    setText(this.#runLimit, `${snapshot.runLimit.cards} at once`);
    this.#outlook.hidden = !(isInPlay && snapshot.outlook);
    setAttribute(this.#outlook, "data-outlook", snapshot.outlook ?? null);
    setText(this.#outlook, snapshot.outlook ? OUTLOOKS[snapshot.outlook] : "");
  }

  /** @param {Snapshot} snapshot @param {boolean} isInPlay @returns {Message | null} */
  #mostUrgent(snapshot, isInPlay) {
    const { health } = this.#view.link;
    if (health !== "well") return { text: HEALTH[health], tone: "refusal" };
    if (this.#message) return this.#message;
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

// The controls that appear when they apply. The most pressing stand beside the message, and the
// rest wait in the Coach list, so that there are never more than six controls under the table.

import { unpackPiles, unpackTransfers } from "../cards/piles.js";
/** @import {Snapshot, View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";

const MOST_BESIDE_THE_MESSAGE = 2;

export class Offers {
  pressing = h("div", { class: "fc-offers" });
  others = h("div", { class: "fc-other-offers" });
  #view;
  #buttons;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#buttons = {
      leavePreview: button(say("Back to game"), () => view.playback.showGame()),
      stop: button(say("Stop"), () => view.notice.stopSearch()),
      takeBack: button(say("Allow take-backs"), () => this.#allowTakeBacks()),
      finish: button(say("Finish"), () => view.act("finish")),
      closePastGame: button(say("Close past game"), () => view.act("close_past_game")),
      bringBack: button(say("Bring it back"), () => view.act("bring_back")),
      backToLesson: button(say("Back to lesson"), () => view.act("back_to_lesson")),
      whyLost: button(say("Why did I lose?"), () => view.panels.open("Review")),
      rewind: button(say("Rewind"), () => this.#rewind(), {
        title: say("Go back to the last winnable position"),
      }),
      replay: button(say("Replay supermove"), () => this.#replaySupermove(), {
        class: "fc-quiet",
        title: say("Show the last move card by card"),
      }),
    };
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    const { link, line, notice, panels, playback, watch } = this.#view;
    const { status, lesson, canUndo } = snapshot;
    const buttons = this.#buttons;
    const isPlaying = status === "playing";
    const isLost = snapshot.stuck || snapshot.knownLost;
    const canAskWhy = isPlaying && snapshot.played && !lesson && panels.current !== "Review";
    /** @type {[applies: unknown, element: HTMLElement, isPressing?: boolean][]} */
    const offers = [
      [notice.isSearching, buttons.stop],
      [snapshot.pastGame, buttons.closePastGame],
      [notice.reason === "take_back_off" && !lesson, buttons.takeBack],
      [isPlaying && snapshot.canFinish, buttons.finish],
      [snapshot.canBringBack, buttons.bringBack],
      [isLost && canAskWhy, buttons.whyLost],
      [isPlaying && canUndo, buttons.rewind, isLost],
      [snapshot.leftLesson, buttons.backToLesson],
      [snapshot.afterSupermove && status !== "paused", buttons.replay, isPlaying],
    ];
    const applying =
      link.health === "lost" || snapshot.menu || snapshot.setup ? [] : offers.filter(([it]) => it);
    let pressing = applying
      .flatMap(([, element, isPressing = true]) => (isPressing ? element : []))
      .slice(0, MOST_BESIDE_THE_MESSAGE);
    if (playback.preview) pressing = [line.element, buttons.leavePreview];
    else if (watch.isRunning) pressing = [watch.element];
    const others = [watch.element, ...applying.map(([, element]) => element)];
    fill(this.pressing, pressing);
    fill(
      this.others,
      others.filter((element) => !pressing.includes(element)),
    );
    line.update();
    watch.update(snapshot);
  }

  async #allowTakeBacks() {
    const { link, notice } = this.#view;
    if (await link.ask("allow_take_backs")) notice.say(say("Take-backs are allowed in this game."));
  }

  async #rewind() {
    const answer = await this.#view.think("rewind", say("Looking for the last winnable position…"));
    if (answer) this.#view.notice.say(answer.text);
  }

  async #replaySupermove() {
    const view = this.#view;
    view.settle();
    const steps = await view.link.ask("supermove");
    if (!steps) return;
    view.playback.showPreview(unpackPiles(steps.piles), null, unpackTransfers(steps.transfers));
    view.notice.say(steps.text, "preview");
  }
}

/** A child that stays is not touched, so it keeps the focus and any click that is under way.
 * @param {HTMLElement} parent @param {HTMLElement[]} children */
function fill(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(/** @type {HTMLElement} */ (child))) child.remove();
  }
  children.forEach((child, index) => {
    const occupant = parent.children[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}

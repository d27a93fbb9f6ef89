// The board's place in the page. It outlasts a view, which is made afresh for each language.

/** @import {View} from "../types.js" */
import { h } from "../dom.js";
import { guardSecondClicks } from "../input/clicks.js";
import { catchDroppedFocus } from "../input/focus.js";
import { keepKeysFromHost, leaveAtAClickBeside, leaveKeysToInputMethods } from "../input/keys.js";
import { FullScreen } from "./fullscreen.js";
import { Room } from "./room.js";

export class Shell {
  root = h("div", { class: "freecell", tabindex: 0, role: "application" });
  /** The view that fills it. @type {View | null} */
  view = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const { root } = this;
    this.room = new Room(root, signal);
    this.fullScreen = new FullScreen(this, signal);
    keepKeysFromHost(root, signal);
    leaveKeysToInputMethods(root, signal);
    catchDroppedFocus(root, signal);
    guardSecondClicks(root, signal);
    leaveAtAClickBeside(root, signal); // after the guard, which cancels a stray click
  }
}

// Full screen, or else as much of the window as the host allows.

/** @import {Shell} from "./shell.js" */
import { h } from "../dom.js";
import { focusedIn } from "../input/focus.js";
import { ancestors, browserHeight, isInFrame } from "./room.js";

// What a browser keeps for its own bars.
const BARS = 140;

/** Without Chromium's keyboard lock, Escape leaves full screen before the board hears of it. */
const keyboardLock = () => /** @type {any} */ (navigator).keyboard;

export class FullScreen {
  isOn = false;
  #isEntering = false;
  #restore = () => {};
  /** Only the top layer escapes JupyterLab's containment, and iOS 16 has no popovers. */
  #layer = h("dialog", { class: "freecell-layer" });
  #shell;

  /** @param {Shell} shell @param {AbortSignal} signal */
  constructor(shell, signal) {
    this.#shell = shell;
    const { root } = shell;
    root.addEventListener("fullscreenchange", () => this.#isNative || this.#end(), { signal });
    root.addEventListener("keydown", (event) => this.#keepTabInside(event), { signal });
    // As by a phone's Back button.
    this.#layer.addEventListener("close", () => this.#layer.isConnected && this.#end());
    signal.addEventListener("abort", () => this.#end());
  }

  async enter() {
    const { root, room } = this.#shell;
    const holder = /** @type {HTMLElement} */ (root.parentElement);
    if (this.#isEntering) return;
    this.#isEntering = true;
    this.#restore = this.#remember(holder);
    // The board's place is kept open, so that the notebook does not move behind it.
    holder.style.minHeight = `${root.offsetHeight}px`;
    const fills = (await this.#fillScreen()) || this.#fillWindow(holder);
    [this.isOn, this.#isEntering] = [true, false];
    root.classList.toggle("fc-full", fills);
    room.stretch(!fills);
    this.#shell.view?.reveal();
  }

  leave() {
    if (this.#isNative) document.exitFullscreen();
    else this.#end();
  }

  /** Returns whether the browser allowed it. */
  async #fillScreen() {
    try {
      await this.#shell.root.requestFullscreen();
    } catch {
      return false;
    }
    keyboardLock()
      ?.lock(["Escape"])
      .catch(() => {});
    return true;
  }

  /** Returns false where the board can only grow in its place. @param {HTMLElement} holder */
  #fillWindow(holder) {
    const { root } = this.#shell;
    if (isInFrame()) {
      // VS Code's one frame is as long as the notebook, and mostly out of sight.
      if (innerHeight > screen.height) return false;
      // A frame that is sized to its content grows with this.
      holder.style.minHeight = `${Math.max(browserHeight() - BARS, root.offsetHeight)}px`;
      holder.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    const focused = focusedIn(root) ?? root;
    root.replaceWith(this.#layer);
    this.#layer.append(root);
    this.#layer.showModal();
    focused.focus({ preventScroll: true });
    return true;
  }

  /** The cells that the board covers must not get the keys unseen. @param {KeyboardEvent} event */
  #keepTabInside(event) {
    const { root, view } = this.#shell;
    const ends = [root, view?.tools.lastControl ?? root];
    const [from, to] = event.shiftKey ? ends : ends.reverse();
    if (!(this.isOn && event.key === "Tab" && event.target === from)) return;
    event.preventDefault();
    to.focus({ preventScroll: true });
  }

  get #isNative() {
    return this.#shell.root.matches(":fullscreen");
  }

  #end() {
    if (!this.isOn) return;
    const { root, room, view } = this.#shell;
    this.isOn = false;
    keyboardLock()?.unlock();
    this.#layer.close();
    if (this.#layer.contains(root)) this.#layer.replaceWith(root);
    root.classList.remove("fc-full");
    room.stretch(false);
    this.#restore();
    view?.redraw();
  }

  /** Returns a function that puts the page back as it is now. @param {HTMLElement} holder */
  #remember(holder) {
    const { root } = this.#shell;
    const focused = focusedIn(root);
    const { minHeight } = holder.style;
    const scrolled = ancestors(holder).map((element) => ({ element, top: element.scrollTop }));
    const scrollBack = () => {
      for (const { element, top } of scrolled) element.scrollTo({ top, behavior: "instant" });
    };
    return () => {
      holder.style.minHeight = minHeight;
      root.focus({ preventScroll: true });
      focused?.focus({ preventScroll: true });
      scrollBack();
      // The notebook and its other boards lay themselves out again for the smaller window.
      requestAnimationFrame(() => requestAnimationFrame(scrollBack));
    };
  }
}

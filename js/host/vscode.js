// VS Code puts all of a notebook's outputs in one frame, which is longer than the notebook, and
// scrolls by moving that frame. Only an IntersectionObserver can tell which part of it is in sight.

import { h } from "../dom.js";

// Shares of the frame that lie so close together that a change of a few pixels crosses one.
const SHARES = Array.from({ length: 1500 }, (_, step) => 0.996 ** step);
// VS Code scrolls by this many pixels for each that a wheel reports.
const WHEEL_GAIN = 1.25;

/** False in VS Code's other frames, and while a board fills the screen. */
export const isInVSCodeNotebook = () =>
  "vscodeThemeKind" in document.body.dataset && innerHeight > screen.height;

export class VSCodeFrame {
  /** How much of the frame is in sight, or 0 until that is known. */
  visibleHeight = 0;
  #whole = h("div", { style: "position: fixed; inset: 0; visibility: hidden" });
  /** The board's height when it was last scrolled to, unless the player has left it since. */
  #revealedHeight = 0;
  #root;

  /** @param {HTMLElement} root @param {() => void} onResize @param {AbortSignal} signal */
  constructor(root, onResize, signal) {
    this.#root = root;
    const observer = new IntersectionObserver(
      (entries) => {
        const { height } = entries[entries.length - 1].intersectionRect;
        // Another tab is in front, or a board fills the screen.
        if (!(height && isInVSCodeNotebook())) return;
        this.visibleHeight = Math.floor(height);
        onResize();
      },
      { threshold: SHARES },
    );
    document.body.append(this.#whole);
    observer.observe(this.#whole);
    const forget = () => {
      this.#revealedHeight = 0;
    };
    addEventListener("blur", forget, { signal });
    addEventListener("wheel", (event) => event.isTrusted && forget(), { signal, passive: true });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#whole.remove();
    });
  }

  /**
   * VS Code undoes `scrollIntoView`, but follows the wheel. One turn must do, because a setting
   * can make the wheel faster, and the board would then swing to and fro.
   * @param {number} margin
   */
  async reveal(margin) {
    const sight = await visiblePart(this.#whole);
    const { top, bottom, height } = this.#root.getBoundingClientRect();
    const [above, below] = [sight.top - top, bottom - sight.bottom];
    if (Math.max(above, below) <= 0 || height === this.#revealedHeight) return;
    this.#revealedHeight = height;
    const distance = above > 0 ? -above - margin : Math.min(below + margin, -above);
    const turn = new WheelEvent("wheel", { deltaY: distance / WHEEL_GAIN });
    // VS Code would prefer this older field, which each browser fills in differently.
    dispatchEvent(Object.defineProperty(turn, "wheelDeltaY", { value: undefined }));
  }
}

/** @param {Element} element @returns {Promise<DOMRectReadOnly>} */
function visiblePart(element) {
  return new Promise((resolve) => {
    new IntersectionObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry.intersectionRect);
    }).observe(element);
  });
}

// A button that opens a list of more buttons above itself.

import { button, h } from "../dom.js";

const MARGIN = 10;

export class Dropdown {
  #list;

  /**
   * @param {string} name @param {string} title
   * @param {HTMLElement[]} items @param {AbortSignal} signal
   */
  constructor(name, title, items, signal) {
    this.button = button(name, () => this.#setOpen(!this.isOpen), { title });
    this.#list = h("div", { class: "fc-list", role: "group", "aria-label": name }, ...items);
    this.element = h("div", { class: "fc-dropdown" }, this.button, this.#list);
    this.#setOpen(false);
    this.#list.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("button")) this.close();
    });
    for (const type of ["pointerdown", "focusin"]) {
      /** @param {Event} event */
      const closeIfOutside = (event) => {
        // After a click on a button, the board itself takes the focus.
        const isAround = type === "focusin" && event.composedPath()[0] === this.#board;
        if (!isAround && !event.composedPath().includes(this.element)) this.#setOpen(false);
      };
      addEventListener(type, closeIfOutside, { signal, capture: true });
    }
  }

  get isOpen() {
    return !this.#list.hidden;
  }

  /** Returns whether it was open. */
  close() {
    if (!this.isOpen) return false;
    if (this.#list.matches(":focus-within")) this.button.focus({ preventScroll: true });
    this.#setOpen(false);
    return true;
  }

  /** Move the focus up or down the list. @param {number} by */
  step(by) {
    const items = [...this.#list.querySelectorAll("button")].filter((item) => !item.disabled);
    const index = items.findIndex((item) => item.matches(":focus"));
    items.at(index < 0 ? Math.min(by, 0) : (index + by) % items.length)?.focus();
  }

  get #board() {
    return this.element.closest("[tabindex]");
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (this.#list.hidden === !isOpen) return;
    this.#list.hidden = !isOpen;
    if (isOpen) {
      // It scrolls within what the board has above its button.
      const top = Math.max(this.#board?.getBoundingClientRect().top ?? 0, 0);
      this.#list.style.maxHeight = `${this.button.getBoundingClientRect().top - top - MARGIN}px`;
    }
    this.button.setAttribute("aria-expanded", `${isOpen}`);
  }
}

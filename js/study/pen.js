// Drawing on the table. While the pen is held, a click marks a place and a drag makes an arrow.

/** @import {Mark} from "../contract.js" */
/** @import {View} from "../types.js" */

export class Pen {
  /** The arrow that is being dragged. @type {Mark | null} */
  sketch = null;
  /** @type {string | undefined} */
  #from;
  /** @type {AbortController | null} */
  #holding = null;
  #view;
  #draw;

  /** @param {View} view @param {(places: string) => void} draw Given one place, or two. */
  constructor(view, draw) {
    this.#view = view;
    this.#draw = draw;
  }

  take() {
    const { table, root } = this.#view;
    this.#holding = new AbortController();
    // These come before the table's own listeners, so no card is picked up.
    const options = { capture: true, signal: this.#holding.signal };
    root.addEventListener("pointerdown", (event) => this.#down(event), options);
    root.addEventListener("pointermove", (event) => this.#move(event), options);
    root.addEventListener("pointerup", (event) => this.#up(event), options);
    root.addEventListener("pointercancel", () => this.#end(), options);
    table.element.classList.add("fc-drawing");
  }

  putDown() {
    this.#holding?.abort();
    this.#view.table.element.classList.remove("fc-drawing");
    this.#end();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { element } = this.#view.table;
    if (event.button !== 0 || !element.contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#view.focus();
    element.setPointerCapture(event.pointerId);
    this.#from = this.#placeAt(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#from, this.#from && this.#placeAt(event)];
    const end = to === from ? undefined : to;
    if (end === this.sketch?.pile) return;
    this.sketch = from && end ? { cards: [from], pile: end } : null;
    this.#view.redraw();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [from, to] = [this.#from, this.#from && this.#placeAt(event)];
    if (from && to) this.#draw(from === to ? from : `${from} ${to}`);
    this.#end();
  }

  #end() {
    this.#from = undefined;
    this.sketch = null;
    this.#view.redraw();
  }

  /** @param {PointerEvent} event */
  #placeAt({ clientX, clientY }) {
    const { table } = this.#view;
    const { left, top } = table.element.getBoundingClientRect();
    const hit = table.geometry.hit(table.piles, { x: clientX - left, y: clientY - top });
    return hit?.card ?? hit?.pile;
  }
}

// Mouse, pen and finger: drag, click and click again, double-click, or hold.

/** @import {Point, MoveTaker} from "../types.js" */
/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} from In the window.
 * @property {{pile: string, card: string | null} | null} hit
 * @property {{element: HTMLElement, home: Point}[]} dragged Empty until it has moved enough.
 * @property {boolean} [wasHeld] For so long that it is no click.
 * @property {Point} shift
 * @property {{min: Point, max: Point}} bounds For the shift, to keep the cards on the table.
 */
import { FOUNDATIONS, locate } from "../cards/piles.js";
import { translation } from "../table/table.js";
import { DOUBLE_CLICK_MS, isSecondHalf } from "./clicks.js";

const HOLD_MS = 500;
const ORIGIN = { x: 0, y: 0 };

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** @type {{event: PointerEvent, card: string, hasMoved: boolean} | null} */
  #lastClick = null;
  /** A one-click move that waits to see whether a second click follows. */
  #waiting = { timer: 0, send: () => {} };
  #holding = 0;
  #view;

  /** @param {MoveTaker} view */
  constructor(view) {
    this.#view = view;
    const { element } = view.table;
    const options = { signal: view.signal };
    element.addEventListener("pointerdown", (event) => this.#down(event), options);
    element.addEventListener("pointermove", (event) => this.#move(event), options);
    element.addEventListener("pointerup", (event) => this.#up(event), options);
    element.addEventListener(
      "lostpointercapture",
      (event) => event.pointerId === this.#press?.id && this.cancel(),
      options,
    );
    element.addEventListener(
      "contextmenu",
      (event) => {
        event.preventDefault();
        event.stopPropagation();
        // A finger that rests on a card asks for a menu too.
        if (event.pointerType === "touch" || this.cancel()) return;
        if (view.beginInput("pointer")) this.#find(this.#hit(event));
      },
      options,
    );
    // A page that scrolled under a drag would carry the cards away from the pointer.
    element.addEventListener("wheel", (event) => this.#press && event.preventDefault(), {
      ...options,
      passive: false,
    });
    view.root.addEventListener("pointerdown", (event) => this.#stopWaiting(event), {
      ...options,
      capture: true,
    });
    view.signal.addEventListener("abort", () => {
      clearTimeout(this.#holding);
      clearTimeout(this.#waiting.timer);
    });
  }

  get isDown() {
    return this.#press !== null;
  }

  /** Returns whether there was a drag to cancel. */
  cancel() {
    const wasDragging = Boolean(this.#press?.dragged.length);
    this.#press = null;
    if (wasDragging) {
      this.#view.table.release();
      this.#view.selection.take(null);
    }
    return wasDragging;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    const view = this.#view;
    const { table } = view;
    this.cancel();
    if (!view.beginInput("pointer")) return;
    table.element.setPointerCapture(event.pointerId);
    const from = { x: event.clientX, y: event.clientY };
    const { width, height, cardWidth, cardHeight } = table.geometry;
    const bounds = { min: ORIGIN, max: { x: width - cardWidth, y: height - cardHeight } };
    const hit = this.#hit(event);
    /** @type {Press} */
    const press = { id: event.pointerId, from, hit, dragged: [], shift: ORIGIN, bounds };
    this.#press = press;
    clearTimeout(this.#holding);
    this.#holding = setTimeout(() => {
      // With a card picked up, a slow click still puts it down.
      if (press !== this.#press || view.selection.pick) return;
      press.wasHeld = true;
      this.#find(hit);
    }, HOLD_MS);
  }

  /** @param {MouseEvent} event */
  #hit({ clientX, clientY }) {
    const { table } = this.#view;
    const { left, top } = table.element.getBoundingClientRect();
    return table.geometry.hit(table.piles, { x: clientX - left, y: clientY - top });
  }

  /** @param {Press["hit"]} hit */
  #find(hit) {
    const place = hit && FOUNDATIONS.includes(hit.pile) ? hit.pile : hit?.card;
    if (place) this.#view.find(place);
  }

  /** Only writes transforms, so it causes no layout. @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId || !press.hit?.card) return;
    const [x, y] = [event.clientX - press.from.x, event.clientY - press.from.y];
    if (!press.dragged.length) {
      if (Math.hypot(x, y) < (event.pointerType === "touch" ? 8 : 5)) return;
      this.#lift(press, press.hit.card);
    }
    const { min, max } = press.bounds;
    press.shift = {
      x: Math.min(Math.max(x, min.x), max.x),
      y: Math.min(Math.max(y, min.y), max.y),
    };
    for (const { element, home } of press.dragged) {
      element.style.transform = translation({
        x: home.x + press.shift.x,
        y: home.y + press.shift.y,
      });
    }
  }

  /** @param {Press} press @param {string} card */
  #lift(press, card) {
    const { table, selection } = this.#view;
    const { cards } = locate(table.piles, card);
    press.dragged = cards.map((each) => ({
      element: /** @type {HTMLElement} */ (table.cards.get(each)),
      home: table.places.get(each) ?? ORIGIN,
    }));
    const { x, y } = press.dragged[0].home;
    const { max } = press.bounds;
    press.bounds = { min: { x: -x, y: -y }, max: { x: max.x - x, y: max.y - y } };
    table.hold(cards);
    selection.take({ card });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    if (press.dragged.length) this.#drop(press);
    else if (!press.wasHeld) this.#click(press.hit, event);
  }

  /** @param {Press} press */
  #drop({ dragged: [{ home }], shift }) {
    const { table, selection } = this.#view;
    const { pile: source, cards } = selection.held;
    const legal = [source[0], ...selection.legalTargets(cards[0])];
    const under = table.geometry.overlapped({ x: home.x + shift.x, y: home.y + shift.y });
    // Grazing its own pile must not hide why the pile that it mostly covers refuses it.
    const isWanted = (/** @type {string} */ pile, /** @type {number} */ rank) =>
      legal.includes(pile[0]) && (rank === 0 || pile[0] !== source[0]);
    const target = under.find(isWanted) ?? under[0];
    if (target && target[0] !== source[0]) selection.placeOn(target);
    else selection.take(null);
    table.release();
    this.#lastClick = null;
  }

  /** @param {Press["hit"]} hit @param {PointerEvent} event */
  #click(hit, event) {
    const { selection, snapshot } = this.#view;
    const [card, last] = [hit?.card ?? "", this.#lastClick];
    const isOneClick = snapshot.options.one_click;
    const isNear = last && isSecondHalf(last.event, event);
    // Half of a double-click has moved a card, and the rest must not move another.
    if (isNear && last.hasMoved) return;
    const isSoon =
      last?.card && !last.hasMoved && event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS;
    const isDouble = isSoon && (card === last.card || (isOneClick && isNear));
    const { pile, cards } = selection.held;
    const sent = selection.movesSent;
    if (isDouble) selection.sendOff(last.card);
    else if (hit && selection.pick && hit.pile[0] !== pile[0]) selection.placeOn(hit.pile);
    else if (!card || card === cards[0]) selection.take(null);
    else if (isOneClick && hit?.pile[0] !== "h") this.#clickOnce(card);
    else selection.take({ card });
    this.#lastClick = { event, card, hasMoved: selection.movesSent > sent };
  }

  /** Where one click would keep a card from home, a second must have its chance.
   * @param {string} card */
  #clickOnce(card) {
    const { selection, snapshot } = this.#view;
    if (snapshot.sendOff[card] !== "h" || snapshot.natural[card] === "h") {
      selection.sendOn(card);
      return;
    }
    const pick = { card };
    const send = () => void (selection.pick === pick && selection.sendOn(card));
    selection.take(pick);
    this.#waiting = { timer: setTimeout(send, DOUBLE_CLICK_MS), send };
  }

  /** @param {PointerEvent} press */
  #stopWaiting(press) {
    const { timer, send } = this.#waiting;
    clearTimeout(timer);
    this.#waiting = { timer: 0, send: () => {} };
    if (!(this.#lastClick && isSecondHalf(this.#lastClick.event, press))) send();
    // A button that is pressed between two clicks parts them, however quick they are.
    if (!press.composedPath().includes(this.#view.table.element)) this.#lastClick = null;
  }
}

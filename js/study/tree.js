// A tree of moves in words, with side lines indented. The Moves panel and a study's page share it.

/** @import {Row} from "../contract.js" */
import { h, setText } from "../dom.js";
import { say } from "../language.js";

// Deeper lines are indented no further, so that their words keep some room.
const DEEPEST = 5;

export class MoveTree {
  element = h("div", { class: "fc-tree", role: "group", tabindex: -1 });
  /** @type {Row[]} */
  #rows = [];
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #current = -1;
  #choose;

  /** @param {(id: number) => void} choose Called for a click or a key. It should `select`. */
  constructor(choose) {
    this.#choose = choose;
    this.element.addEventListener("click", ({ target }) => {
      const id = /** @type {Element} */ (target).closest("button")?.dataset.move;
      if (id) choose(Number(id));
    });
    this.element.addEventListener("keydown", (event) => this.takeKey(event));
  }

  /** @param {Row[]} rows @param {number} current
   * @param {HTMLElement[]} above Controls to put before the rows. @param {HTMLElement[]} below */
  show(rows, current, above = [], below = []) {
    const hadFocus = this.element.matches(":focus-within");
    const depths = new Map(rows.map(({ id, depth = 0 }) => [id, depth]));
    /** @param {Row} row */
    const beginsLine = ({ parent = -1, depth = 0, beginsLine }) =>
      beginsLine ?? depth > (depths.get(parent) ?? depth);
    this.#rows = rows;
    this.#buttons = new Map(rows.map((row) => [row.id, rowButton(row, beginsLine(row))]));
    this.element.setAttribute("aria-label", say("Moves and side lines"));
    this.element.replaceChildren(...above);
    for (const each of [...this.#buttons.values(), ...below]) this.element.append(each);
    // The present move may be among rows that have yet to arrive, so the keys wait here.
    if (hadFocus) this.element.focus({ preventScroll: true });
    this.select(current, hadFocus);
  }

  /** @param {number[]} ids The moves whose questions have no answer. */
  markUnanswered(ids) {
    for (const tag of this.element.querySelectorAll("i")) {
      const isUnanswered = ids.includes(Number(tag.parentElement?.dataset.move));
      tag.classList.toggle("fc-unanswered", isUnanswered);
      setText(tag, isUnanswered ? say("No answer") : say("Question"));
    }
  }

  /** Mark the present move, and scroll the tree alone to it. @param {number} id */
  select(id, takesFocus = this.element.matches(":focus-within")) {
    const [old, now] = [this.#buttons.get(this.#current), this.#buttons.get(id)];
    this.#current = id;
    old?.removeAttribute("aria-current");
    old?.setAttribute("tabindex", "-1");
    if (!now) return;
    now.setAttribute("aria-current", "true");
    this.reveal(id, takesFocus);
  }

  /** Scroll to a row, and let Tab stop at it. @param {number} id @param {boolean} takesFocus */
  reveal(id, takesFocus) {
    const now = this.#buttons.get(id);
    if (!now) return;
    now.setAttribute("tabindex", "0");
    if (takesFocus) now.focus({ preventScroll: true });
    const { scrollTop, clientHeight } = this.element;
    const [top, height] = [now.offsetTop, now.offsetHeight];
    if (top - height < scrollTop || top + 2 * height > scrollTop + clientHeight) {
      this.element.scrollTop = top + (height - clientHeight) / 2;
    }
  }

  /** Left, Right, Home and End keep to a line. Up and Down go by rows, and so into side lines.
   * @param {KeyboardEvent} event */
  takeKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const rows = this.#rows;
    const from = this.#buttons.has(this.#current) ? this.#current : this.#focusedMove;
    const at = rows.findIndex(({ id }) => id === from);
    /** @type {Record<string, () => number | undefined>} */
    const targets = {
      ArrowLeft: () => rows[at]?.parent,
      ArrowRight: () => this.next,
      ArrowUp: () => rows[at - 1]?.id,
      ArrowDown: () => rows[at + 1]?.id,
      Home: () => 0,
      End: () => this.last,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    const id = targets[event.key]();
    if (id !== undefined && id !== this.#current) this.#choose(id);
  }

  /** The move that follows the present one in its own line. */
  get next() {
    const listed = this.#rows.find(({ parent }) => parent === this.#current);
    return this.#goesOn(this.#current)?.next ?? listed?.id;
  }

  /** The end of the present line. */
  get last() {
    let end = this.#current;
    for (const { id, parent, goesOn } of this.#rows) {
      if (parent === end) end = id;
      if (id === end && goesOn) return goesOn.last;
    }
    return end;
  }

  get #focusedMove() {
    return Number(this.element.querySelector(":focus")?.getAttribute("data-move") ?? -1);
  }

  /** @param {number} move */
  #goesOn(move) {
    return this.#rows.find(({ id }) => id === move)?.goesOn;
  }
}

/** @param {Row} row @param {boolean} beginsLine */
function rowButton({ id, words, number, depth = 0, glyph = "", comment, asks }, beginsLine) {
  const element = h(
    "button",
    { type: "button", tabindex: -1, "data-move": id, "data-depth": depth },
    h("span", { class: "fc-number" }, number ? `${number}.` : ""),
    " ",
    h("span", {}, beginsLine ? say("or {move}", { move: words }) : words),
  );
  element.style.setProperty("--depth", `${Math.min(depth, DEEPEST)}`);
  element.classList.toggle("fc-branch", beginsLine);
  if (glyph) element.append(" ", h("b", { "data-glyph": glyph, title: meaningOf(glyph) }, glyph));
  if (asks) element.append(" ", h("i", { class: "fc-asks" }, say("Question")));
  if (comment) element.append(" ", h("small", { dir: "auto" }, comment));
  return element;
}

/** @param {string} glyph */
export const meaningOf = (glyph) =>
  ({
    "!": say("A good move"),
    "!!": say("A very good move"),
    "?": say("A mistake"),
    "??": say("A bad mistake"),
    "!?": say("An interesting move"),
    "?!": say("A doubtful move"),
  })[glyph] ?? "";

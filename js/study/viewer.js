// A chapter that a reader steps through with no kernel, on the board's own table.

/** @import {Drawing, Row} from "../contract.js" */
/** @import {Piles} from "../types.js" */
/** @import {Question, Try} from "./asking.js" */
/**
 * @typedef {object} Extras What freecell_widget/study/pages/viewer.py adds to a row of the tree.
 * @property {string} [transfers]
 * @property {Drawing} [drawing]
 * @property {string} [intro] It introduces a side line, so it speaks of the position before.
 * @property {Drawing} [introDrawing]
 * @property {Question} [question]
 * @typedef {Row & Extras} StudyRow Its id is its index.
 * @typedef {{name: string, piles: Record<string, string>, rows: StudyRow[]}} Chapter
 */
import { carried, unpackPiles, unpackTransfers } from "../cards/piles.js";
import { button, h, prefersStillness } from "../dom.js";
import { hostTheme, watchHostTheme } from "../host/theme.js";
import { guardSecondClicks } from "../input/clicks.js";
import { isClipboardKey, isHostsChord, keepKeysFromHost } from "../input/keys.js";
import { languageTag, say, sayAs } from "../language.js";
import { Annotations } from "../table/annotations.js";
import { GLIDE_MS, Table } from "../table/table.js";
import { Asking } from "./asking.js";
import { Caption } from "./caption.js";
import { MoveTree } from "./tree.js";

const MS_TO_SEE_AN_INTRO = 1500;
const MS_FOR_AUTOPLAY = 110;

export class Viewer {
  root = h("div", {
    class: "freecell fc-viewer",
    tabindex: 0,
    role: "group",
    lang: languageTag(),
    "aria-label": say("FreeCell study"),
  });
  /** It never fires: a viewer goes when its element does. */
  signal = new AbortController().signal;
  tree = new MoveTree((id) => this.go(id));
  current = 0;
  /** The questions whose answers the reader may see. @type {Set<number>} */
  opened = new Set();
  /** The reader's last try, while the table shows it. @type {{at: number, move: Try} | null} */
  tried = null;
  /** @type {Piles[]} */
  #positions = [];
  /** @type {Drawing | undefined} */
  #drawing;
  #timer = 0;
  #first = button(say("First"), () => this.go(0));
  #back = button(sayAs("move", "Back"), () => this.go(this.tried?.at ?? this.row.parent ?? 0));
  #forward = button(say("Forward"), () => this.go(this.tree.next ?? this.current));
  #last = button(say("Last"), () => this.go(this.tree.last));

  /** @param {Chapter} chapter @param {{name: string, go: () => void}} [onward] The next one. */
  constructor({ piles, rows }, onward) {
    const { root } = this;
    this.rows = rows;
    this.onward = onward;
    for (const { parent, transfers = "" } of rows) {
      const before = parent === undefined ? unpackPiles(piles) : this.#positions[parent];
      this.#positions.push(framesOf(before, transfers).at(-1) ?? before);
    }
    this.table = new Table(this.#positions[0], this.signal);
    this.annotations = new Annotations(this.table);
    this.asking = new Asking(this);
    this.caption = new Caption(this);
    this.table.onRefit = () => this.#annotate();
    this.#forward.className = "fc-primary";
    const steps = [this.#first, this.#back, this.#forward, this.#last];
    root.append(
      h(
        "div",
        { class: "fc-reading" },
        h("div", { class: "fc-felt" }, this.table.element),
        h("div", { class: "fc-steps" }, ...steps),
        h("div", { class: "fc-margin" }, this.caption.element, this.tree.element),
      ),
    );
    root.addEventListener("keydown", (event) => {
      if (isHostsChord(event) || isClipboardKey(event)) return;
      event.stopPropagation(); // or VS Code would take Delete for its cell
      if (event.target instanceof HTMLSelectElement) return;
      if (event.key === "ArrowLeft" && this.tried) this.#back.click();
      else this.tree.takeKey(event);
    });
    keepKeysFromHost(root, this.signal);
    guardSecondClicks(root, this.signal);
    followTheme(new WeakRef(root));
    this.#showTree();
    this.go(0);
  }

  get row() {
    return this.rows[this.current];
  }

  /** The rows that the reader may see: none that follows a question which is still open. */
  get shownRows() {
    const shown = new Set([-1]);
    return this.rows.filter(({ id, parent = -1 }) => {
      const isKept = this.rows[parent]?.question && !this.opened.has(parent);
      return shown.has(parent) && !isKept && shown.add(id);
    });
  }

  /** @param {number} id */
  go(id) {
    const { parent = -1, transfers = "", drawing, introDrawing } = this.rows[id];
    const isNext = parent === this.current && !this.tried;
    [this.current, this.tried] = [id, null];
    const before = this.#positions[parent];
    const frames = isNext || introDrawing ? framesOf(before, transfers) : [this.#positions[id]];
    if (introDrawing) {
      this.#play([before], introDrawing);
      this.#timer = setTimeout(() => this.#play(frames, drawing), MS_TO_SEE_AN_INTRO);
    } else this.#play(frames, drawing);
    this.#update();
  }

  /** A legal move at a question. It need not be one of the study's. @param {Try} move */
  attempt(move) {
    const at = this.current;
    this.#open(at);
    this.current = move.row || at;
    this.tried = { at, move };
    // A move that reaches the same key as the study's may still have used another cell.
    const transfers = move.row ? (this.row.transfers ?? "") : move.transfers;
    this.#play(framesOf(this.#positions[at], transfers), move.row ? this.row.drawing : undefined);
    this.#update();
  }

  showAnswer() {
    const at = this.tried?.at ?? this.current;
    this.#open(at);
    this.go(at);
    this.go(this.rows[at].question?.answers[0] ?? at);
  }

  /** @param {number} question */
  #open(question) {
    this.opened.add(question);
    this.#showTree();
  }

  #showTree() {
    this.tree.show(this.shownRows, this.current);
  }

  #update() {
    const hadFocus = this.root.matches(":focus-within");
    this.tree.select(this.current);
    this.asking.update();
    this.caption.update();
    this.#first.disabled = this.#back.disabled = !(this.current || this.tried);
    this.#forward.disabled = this.#last.disabled = this.tree.next === undefined;
    // Focus that fell out of the viewer would send the next key to the page around it.
    if (hadFocus && !this.root.querySelector(":focus:not(:disabled, [hidden] *)")) {
      this.root.focus({ preventScroll: true });
    }
  }

  /** The drawing waits for the last frame. @param {Piles[]} frames @param {Drawing} [drawing] */
  #play(frames, drawing, wait = GLIDE_MS) {
    const [piles, ...rest] = prefersStillness() ? frames.slice(-1) : frames;
    clearTimeout(this.#timer);
    this.table.draw(piles);
    this.#drawing = rest.length ? undefined : drawing;
    this.#annotate();
    if (rest.length)
      this.#timer = setTimeout(() => this.#play(rest, drawing, MS_FOR_AUTOPLAY), wait);
  }

  #annotate() {
    const { table, tried } = this;
    this.annotations.draw(this.#drawing ? [this.#drawing] : []);
    const isOwn = tried && !tried.move.row;
    const [last] = unpackTransfers((isOwn ? tried.move.transfers : this.row.transfers) ?? "");
    const moved = last ? this.#positions[isOwn ? tried.at : (this.row.parent ?? 0)][last.from] : [];
    const cards = moved.slice(-(last?.count ?? 0)).map((card) => table.cards.get(card));
    table.mark("data-last-move", cards);
  }
}

/** Nothing tells a viewer that its cell was run again, so the page must not keep it alive.
 * @param {WeakRef<HTMLElement>} root */
function followTheme(root) {
  const life = new AbortController();
  function follow() {
    root.deref()?.setAttribute("data-theme", hostTheme(document));
    if (!root.deref()) life.abort();
  }
  watchHostTheme(document, follow, life.signal);
  follow();
}

/** The piles after each transfer. @param {Piles} start @param {string} transfers */
function framesOf(start, transfers) {
  let piles = start;
  return unpackTransfers(transfers).map(({ from, to, count }) => {
    piles = carried(piles, from, to, count);
    return piles;
  });
}

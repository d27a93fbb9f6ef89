// How tall the board may be, so that all of it can be seen at once.

import { isInVSCodeNotebook, VSCodeFrame } from "./vscode.js";

const MARGIN = 4;
// What a browser and Colab keep for their own bars, which the board cannot measure.
const BARS = 240;
const IN_A_FRAME = { least: 480, most: 780 };
// Below this height the controls stand beside the table, if the board is wide enough for that.
const SHORT = { height: 480, width: 500, least: 220 };
// From this shape on, the cards are larger with the message beside them than with it below.
const WIDE = { aspect: 1.5, width: 760, height: 900 };
// A board that is first laid out later than this is one that the reader has scrolled to.
const ARRIVAL_MS = 1500;
// As in narrow.css.
const NARROW = 700;

/** From the parent outwards, through shadow roots. @param {Element} element */
export function ancestors(element) {
  const found = [];
  for (let node = element.parentNode; node; ) {
    if (node instanceof Element) found.push(node);
    node = node instanceof ShadowRoot ? node.host : node.parentNode;
  }
  return found;
}

export const isInFrame = () => window !== window.top;

/** The browser's window, which even a frame can measure. */
export const browserHeight = () => Math.min(outerHeight || Infinity, screen.availHeight);

export class Room {
  /** Whether the board takes all the height, even what its cards cannot use. */
  #isTall = false;
  /** @type {VSCodeFrame | undefined} */
  #vscode;
  /** @type {Element | undefined} */
  #scroller;
  #nextFrame = 0;
  #arrivesBy = performance.now() + ARRIVAL_MS;
  #observer = new ResizeObserver(() => this.#measureSoon());
  #root;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    this.#observer.observe(root);
    if (isInVSCodeNotebook())
      this.#vscode = new VSCodeFrame(root, () => this.#measureSoon(), signal);
    addEventListener("resize", () => this.#measureSoon(), { signal });
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      cancelAnimationFrame(this.#nextFrame);
    });
  }

  /** @param {boolean} isTall */
  stretch(isTall) {
    this.#isTall = isTall;
    this.#measure();
  }

  /** Scroll no further than it takes to show the whole board. */
  reveal() {
    if (this.#vscode) this.#vscode.reveal(MARGIN / 2);
    else this.#root.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }

  /** A size that changed inside an observer's callback would raise a "loop" error. */
  #measureSoon() {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => this.#measure());
  }

  #measure() {
    const root = this.#root;
    if (!root.offsetWidth) return;
    // The site's front page holds nothing else.
    if (root.closest("[data-freecell-only]")) root.classList.add("fc-full");
    const isFull = root.classList.contains("fc-full");
    const height = isFull ? root.clientHeight : this.#visibleHeight();
    const isShort = height < SHORT.height && root.offsetWidth > SHORT.width;
    const least = Math.max(WIDE.width, WIDE.aspect * Math.min(height, WIDE.height));
    root.classList.toggle("fc-short", isShort);
    root.classList.toggle("fc-wide", !isShort && root.offsetWidth >= least);
    root.classList.toggle("fc-toolbar-left", isShort || (!isFull && root.offsetWidth <= NARROW));
    root.classList.toggle("fc-tall", this.#isTall);
    root.style.setProperty("--room", `${Math.max(height, isShort ? SHORT.least : SHORT.height)}px`);
    if (performance.now() < this.#arrivesBy) this.#revealIfBegun();
    this.#arrivesBy = 0;
  }

  /** The cell was just run, and only the top of its board is in sight. */
  #revealIfBegun() {
    const { top } = this.#root.getBoundingClientRect();
    const edges = this.#scroller?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    // A frame that is as tall as its content cannot tell what is in sight.
    const canTell = this.#scroller || !isInFrame();
    if (
      canTell &&
      navigator.userActivation?.hasBeenActive &&
      edges.top < top &&
      top < edges.bottom
    ) {
      this.reveal();
    }
  }

  #visibleHeight() {
    const { body, documentElement } = this.#root.ownerDocument;
    const scrollers = ancestors(this.#root).filter(
      (each) =>
        !each.contains(body) &&
        (each === this.#root.parentElement || /auto|scroll/.test(getComputedStyle(each).overflowY)),
    );
    // Most boxes that could scroll or be given a height just grow with the board.
    // A huge board shows which do not.
    const huge = 20 * screen.height;
    this.#root.style.paddingBottom = `${huge}px`;
    const heights = scrollers.map((each) => each.clientHeight);
    this.#root.style.paddingBottom = "";
    const least = Math.min(...heights, huge);
    this.#follow(scrollers[heights.indexOf(least)]);
    const inSight = this.#vscode?.visibleHeight;
    if (inSight) return Math.min(least, inSight) - MARGIN;
    if (least === huge && isInFrame()) {
      // Colab sizes the frame to the board, so its height says nothing.
      return Math.min(Math.max(browserHeight() - BARS, IN_A_FRAME.least), IN_A_FRAME.most);
    }
    // Unlike innerHeight, clientHeight stays the same when a phone hides its address bar.
    return Math.min(least, innerHeight, documentElement.clientHeight) - MARGIN;
  }

  /** @param {Element | undefined} scroller */
  #follow(scroller) {
    if (scroller === this.#scroller) return;
    if (this.#scroller) this.#observer.unobserve(this.#scroller);
    if (scroller) this.#observer.observe(scroller);
    this.#scroller = scroller;
  }
}

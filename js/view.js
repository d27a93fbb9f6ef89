// One view of a game. It wires the parts together, and all state that is not Python's is its own.

import { unpackPiles } from "./cards/piles.js";
import { Line } from "./coach/line.js";
import { Watch } from "./coach/watch.js";
import { createMenu } from "./controls/menu.js";
import { Notice } from "./controls/notice.js";
/** @import {Answer, Drawing, NudgeShown, Options} from "./contract.js" */
/** @import {Command, Details, OnNews, Snapshot} from "./types.js" */
/** @import {Intent} from "./input/queue.js" */
/** @import {Model} from "./host/link.js" */
/** @import {Shell} from "./host/shell.js" */
import { Offers } from "./controls/offers.js";
import { createOverlay } from "./controls/overlay.js";
import { createToolbar } from "./controls/toolbar.js";
import { createTools } from "./controls/tools.js";
import { createLesson } from "./course/lesson.js";
import { createCreate } from "./create/page.js";
import { h, setAttribute, setText } from "./dom.js";
import { createFilePages } from "./files/pages.js";
import { Link } from "./host/link.js";
import { hostTheme, watchHostTheme } from "./host/theme.js";
import { focusedIn } from "./input/focus.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { plainIntent, Queue } from "./input/queue.js";
import { Selection } from "./input/selection.js";
import { say } from "./language.js";
import { Panels } from "./panels/panels.js";
import { createSetup } from "./setup/setup.js";
import { Annotations } from "./table/annotations.js";
import { Playback } from "./table/playback.js";
import { Table } from "./table/table.js";

// A search that ends sooner than this is not worth a word.
const THINKING_MS = 250;

export class View {
  /** Whether the player has changed the game here since its picture was last taken. */
  isPlayedOn = false;
  #announcer = h("div", { class: "fc-announcer", role: "log" });
  #isRedrawDue = false;
  #isRevealDue = false;
  #parts;

  /** @param {Model} model @param {Shell} shell @param {AbortSignal} signal */
  constructor(model, { root, room, fullScreen }, signal) {
    this.root = root;
    this.room = room;
    this.fullScreen = fullScreen;
    this.signal = signal;
    root.setAttribute("aria-label", say("FreeCell board"));
    root.setAttribute(
      "aria-description",
      say(
        "Arrows move the cursor and Enter picks up. Tab goes through the buttons, and then leaves the board.",
      ),
    );
    /** @type {Link} */
    this.link = new Link(model, this, signal);
    this.queue = new Queue(this);
    this.table = new Table(unpackPiles(this.snapshot.piles), signal);
    this.annotations = new Annotations(this.table);
    this.table.onRefit = () => this.redraw();
    this.playback = new Playback(this);
    this.line = new Line(this);
    this.selection = new Selection(this);
    this.pointer = new Pointer(this);
    this.keyboard = new Keyboard(this);
    this.watch = new Watch(this);
    this.offers = new Offers(this);
    this.notice = new Notice(this);
    this.table.keepClearOf(this.notice.element, signal);
    this.panels = new Panels(this);
    this.menu = createMenu(this);
    this.create = createCreate(this);
    this.filePages = createFilePages(this);
    this.tools = createTools(this);
    const [toolbar, overlay, lesson] = [createToolbar, createOverlay, createLesson].map((create) =>
      create(this),
    );
    const { menu, panels, notice, offers, tools } = this;
    const stage = h(
      "div",
      { class: "fc-stage" },
      this.table.element,
      overlay.element,
      this.menu.element,
      this.create.element,
      this.filePages.element,
    );
    this.setup = createSetup(this, stage);
    this.#parts = [
      this.setup,
      toolbar,
      menu,
      this.create,
      this.filePages,
      overlay,
      lesson,
      panels,
      notice,
      offers,
      tools,
    ];
    const side = h("div", { class: "fc-side" }, lesson.element, this.panels.element);
    this.root.replaceChildren(
      h(
        "div",
        { class: "fc-frame" },
        toolbar.element,
        stage,
        side,
        this.notice.element,
        this.tools.element,
      ),
      this.#announcer,
    );
    // After a click on a button the keys go on playing; a button reached by Tab keeps its focus.
    this.root.addEventListener(
      "click",
      ({ target, detail }) => {
        const isButton = /** @type {Element} */ (target).closest("button");
        if (detail && isButton) this.focus();
      },
      { signal, capture: true },
    );
    watchHostTheme(this.root.ownerDocument, () => this.redraw(), signal);
    if (this.snapshot.front === "editor") this.panels.open("Moves");
    this.#draw();
    this.link.send("ping"); // the snapshot may be old, and its clock with it
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return this.link.snapshot;
  }

  /**
   * Send a command that the player gave.
   * @template {Command} C @param {C} type
   * @param {Details<C, Intent>} details With what to show while it waits.
   */
  act(type, ...[fields, intent = plainIntent(type)]) {
    this.settle();
    const command = this.link.sendAsOfNow(type, fields);
    this.queue.add(command, type, intent);
    if (this.queue.isDrawn || this.playback.isAhead) this.playback.showGame();
    return command;
  }

  /**
   * A command that needs a search.
   * @template {Command} C @param {C} type @param {string} meanwhile
   * @param {Details<C, OnNews<C>>} details
   */
  async think(type, meanwhile, ...details) {
    this.settle();
    this.reveal();
    const search = { type, meanwhile };
    const slow = setTimeout(() => this.notice.beginSearch(search), THINKING_MS);
    const stop = () => clearTimeout(slow);
    this.signal.addEventListener("abort", stop);
    const answer = await this.link.ask(type, ...details);
    stop();
    this.signal.removeEventListener("abort", stop);
    this.notice.endSearch(search);
    return answer;
  }

  askForHint() {
    this.think("hint", say("Looking for a hint…"));
  }

  async askForNudge() {
    /** @param {NudgeShown | null} nudge */
    const show = (nudge) => nudge && this.notice.nudge(nudge);
    show(await this.think("nudge", say("Looking for a plan…"), {}, show));
  }

  /** Mark the cards that go with a card or a foundation. @param {string} place */
  async find(place) {
    const related = await this.link.ask("related", { place });
    if (related) this.notice.point(related.text, related.cards);
  }

  /** @template {keyof Options} Name @param {Name} name @param {Options[Name]} value */
  setOption(name, value) {
    this.link.send("option", { name, value });
  }

  /** The player takes over: whatever was playing out ends. */
  settle() {
    this.watch.stop();
    this.playback.catchUp();
    this.notice.clear();
  }

  /** Returns whether the cards can be handled. @param {"pointer" | "keys"} means */
  beginInput(means) {
    const wasPreview = this.playback.preview;
    this.focus();
    if (means === "pointer") this.keyboard.rest();
    this.watch.stop();
    this.playback.catchUp();
    if (this.link.health === "lost" || (wasPreview && means === "pointer")) return false;
    // A command on its way may be the one that makes the game playable again.
    return this.snapshot.status === "playing" || !this.link.isIdle;
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  /** Pass the focus to the likeliest next control, unless the player is busy elsewhere.
   * @param {HTMLElement | null} control */
  offerFocus(control) {
    const isBusy = this.focused?.closest(".fc-side, .fc-tools select");
    if (this.focused && !isBusy) control?.focus({ preventScroll: true });
  }

  /** What has the focus, if it is on this board. */
  get focused() {
    return focusedIn(this.root);
  }

  /** Scroll the whole board into view, if the player is at it and has no card in hand. */
  reveal() {
    this.#isRevealDue = true;
    this.redraw();
  }

  /** For screen readers only. @param {string} text */
  announce(text) {
    if (text) setText(this.#announcer, text);
  }

  /** @param {Snapshot} previous @param {boolean} own */
  onSnapshot(previous, own) {
    const { version, round, status, hint, menu } = this.snapshot;
    const hasMoved = version !== previous.version;
    const isOutOfPlay = menu || status !== "playing";
    if ((hasMoved && !own) || round !== previous.round || (isOutOfPlay && this.link.isIdle)) {
      this.pointer.cancel();
      this.selection.pick = null;
    }
    if (hasMoved || status !== previous.status || hint?.text !== previous.hint?.text) {
      this.notice.clear();
    }
    const isNew = hasMoved || round !== previous.round || Boolean(menu) !== Boolean(previous.menu);
    if (own && isNew) this.reveal();
    if (own && (isNew || status !== previous.status)) this.isPlayedOn = true;
    if (hasMoved && !own) this.queue.clear();
    if (this.playback.preview && (menu || status === "paused")) this.playback.showGame();
    this.playback.follow(previous, own);
    // The editor is its panel. So is a game's study, when its author comes back to it.
    const { front } = this.snapshot;
    const wasAway = previous.create?.isForAChapter || previous.lesson?.kind === "preview";
    const isBack = wasAway && !menu && !this.snapshot.lesson;
    const isOtherStudy = front !== previous.front || round !== previous.round;
    const needsMoves = isBack || ((front === "editor" || front === "reading") && isOtherStudy);
    if (needsMoves && this.panels.current !== "Moves") this.panels.open("Moves");
    this.redraw();
  }

  /** @param {Answer} refusal */
  onRefusal({ error = "", reason, span }) {
    this.notice.say(error, "refusal", reason);
    if (span) this.panels.panel?.showFault?.(span);
    this.reveal();
  }

  /** For whatever drives the page, which must not act on what is about to change.
   * @param {boolean} isUnanswered */
  onTraffic(isUnanswered) {
    this.root.toggleAttribute("data-unanswered", isUnanswered);
  }

  onHealth() {
    if (this.link.health === "lost") this.playback.showGame();
    this.redraw();
  }

  /** Draws once, before the next frame, however often it is called. */
  redraw() {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    queueMicrotask(() => {
      this.#isRedrawDue = false;
      if (!this.signal.aborted) this.#draw();
    });
  }

  #draw() {
    const { root, snapshot } = this;
    const { theme, four_colors } = snapshot.options;
    const hadFocus = Boolean(this.focused);
    const lesson = snapshot.menu ? undefined : snapshot.lesson;
    setAttribute(root, "data-status", snapshot.status);
    setAttribute(root, "data-lesson", lesson?.name ?? null);
    setAttribute(root, "data-step", lesson ? `${lesson.step}` : null);
    setAttribute(root, "data-theme", theme === "auto" ? hostTheme(root.ownerDocument) : theme);
    root.classList.toggle("fc-four-colors", four_colors);
    root.classList.toggle("fc-in-menu", Boolean(snapshot.menu));
    for (const part of this.#parts) part.update(snapshot);
    this.#markTable();
    // A control that is hidden or disabled would drop the focus.
    if (hadFocus && (!this.focused || this.focused.closest("[hidden], :disabled"))) this.focus();
    // Scrolling needs a layout, which the next frame has to make anyway.
    if (this.#isRevealDue && hadFocus && !this.pointer.isDown) {
      requestAnimationFrame(() => this.pointer.isDown || this.room.reveal());
    }
    this.#isRevealDue = false;
  }

  #markTable() {
    const { table, selection, playback, keyboard, snapshot } = this;
    /** @param {string[]} cards */
    const elements = (cards) => cards.map((card) => table.cards.get(card));
    const isCurrent = playback.isCurrent && !playback.isAhead;
    const showsAids = snapshot.options.show_targets && isCurrent;
    const { pile, cards } = selection.held;
    const hint = isCurrent ? this.notice.hint?.mark : playback.preview?.mark;
    table.markHint(hint ?? null);
    const panel = isCurrent ? this.panels.panel : null;
    const moves = [hint, panel?.pointedAt?.()].flatMap((move) => (move ? [move] : []));
    /** @type {Drawing["arrows"]} */
    const arrows = moves.map(({ cards, pile }) => [cards[0], pile]);
    const teachers = isCurrent && snapshot.drawing ? [snapshot.drawing] : [];
    this.annotations.draw([{ arrows, marks: this.notice.marks }, ...teachers]);
    this.annotations.sign(panel?.signs?.() ?? {});
    table.mark("data-selected", cards.length ? elements(cards) : [table.slots.get(pile)]);
    table.mark(
      "data-target",
      showsAids ? selection.targets.map((target) => table.top(target)) : [],
    );
    table.mark("data-needed", showsAids ? elements(snapshot.needed) : []);
    table.mark("data-last-move", elements(playback.lastMoved));
    table.mark("data-waiting", this.link.health === "waiting" ? elements(this.queue.cards) : []);
    table.mark("data-cursor", keyboard.isCursorShown ? [keyboard.cursorElement] : []);
  }
}

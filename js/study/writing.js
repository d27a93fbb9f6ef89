// An author's part of the Moves panel: the comment, the move's glyph, arrows, marks and a question.

/** @import {Fields, Snapshot, View} from "../types.js" */
/** @import {Comment, MovesShown as Moves} from "../contract.js" */
import { cardLabel, DECK, pileName } from "../cards/piles.js";
import { button, field, h, isOn, replaceKeepingFocus, setOn, toggle } from "../dom.js";
import { say } from "../language.js";
import { Pen } from "./pen.js";
import { meaningOf } from "./tree.js";
import { TypedBox } from "./typing.js";

const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];

/** The views whose player has chosen to write. It outlasts the panel. @type {WeakSet<View>} */
const authors = new WeakSet();

export class Writing {
  /** @type {Moves | null} */
  #moves = null;
  /** @type {Moves | undefined | null} */
  #drawnFor = null;
  #text = h("textarea", { rows: 3, dir: "auto", "aria-label": say("Comment") });
  #intro = h("textarea", { rows: 2, dir: "auto", "aria-label": say("Before this side line") });
  #title = h("input", { type: "text", dir: "auto" });
  #places = h("input", { type: "text", placeholder: "8C d", autocapitalize: "off" });
  #glyphs = GLYPHS.map((glyph) =>
    button(
      glyph,
      () => this.#send("annotate", { glyph: this.#here?.glyph === glyph ? "" : glyph }),
      {
        title: meaningOf(glyph),
        "aria-description": meaningOf(glyph),
      },
    ),
  );
  #ask = toggle(say("Ask the reader"), (ask) => this.#send("annotate", { ask }));
  #draws = toggle(say("Draw on the cards"), (isOn) => this.#takePen(isOn));
  #switch = toggle(say("Write a study"), (isOn) => this.#turn(isOn));
  #drawn = h("div", { class: "fc-row" });
  #introField = h("div", { class: "fc-writing" }, say("Before this side line"), this.#intro);
  #behind = h(
    "p",
    {},
    say("The cards have moved on. These words stay with the move that you began them at."),
  );
  #boxes;
  #form;
  #pen;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#pen = new Pen(view, (places) => this.#send("draw", { places }));
    this.#text.placeholder = say("Comment on this position");
    this.#ask.title = say("The reader has to find the next move");
    this.#intro.placeholder = say("Introduce this side line");
    this.#boxes = {
      text: new TypedBox(view, this.#text, "annotate"),
      intro: new TypedBox(view, this.#intro, "introduce"),
      title: new TypedBox(view, this.#title, "set_title"),
    };
    this.#places.addEventListener("keydown", ({ key }) => key === "Enter" && this.#drawByName());
    this.#places.title = say(
      "Name one card or pile to mark it, or two for an arrow, such as 8C d.",
    );
    this.#form = h(
      "div",
      { class: "fc-writing" },
      this.#text,
      this.#behind,
      h(
        "div",
        { class: "fc-row fc-even", role: "group", "aria-label": say("Judge the move") },
        ...this.#glyphs,
      ),
      this.#ask,
      this.#draws,
      h(
        "div",
        { class: "fc-row" },
        field(say("Mark or arrow"), this.#places),
        button(say("Draw"), () => this.#drawByName()),
      ),
      this.#drawn,
      this.#introField,
      field(say("Title"), this.#title),
    );
    this.element = h("div", { class: "fc-writing" }, this.#switch, this.#form);
    setOn(this.#switch, authors.has(view));
  }

  get isOn() {
    return isOn(this.#switch) && !this.#view.snapshot.lesson;
  }

  /** The arrow that is being dragged. */
  get sketch() {
    return this.#pen.sketch;
  }

  /** @param {Moves} moves */
  show(moves) {
    this.#moves = moves;
    this.#fixMainLine();
  }

  /** @param {Snapshot} snapshot */
  update({ lesson, treeVersion }) {
    this.element.hidden = Boolean(lesson);
    this.#form.hidden = !this.isOn;
    if (!this.isOn && isOn(this.#draws)) this.#takePen(false);
    const [target, here, { text, intro, title }] = [this.#target, this.#here, this.#boxes];
    const latest = treeVersion === this.#moves?.treeVersion ? this.#moves : null;
    text.show(target, latest ? here?.comment.text : undefined);
    intro.show(target, latest && here ? (here.intro?.text ?? "") : undefined);
    title.show({ game: this.#view.snapshot.game, move: 0 }, latest?.title);
    this.#behind.hidden = !text.isLeftBehind;
    this.#introField.hidden = !(here?.intro || intro.isLeftBehind);
    setOn(this.#ask, here?.comment.ask ?? false);
    this.#glyphs.forEach((each, index) => {
      each.disabled = target.move === 0;
      each.setAttribute("aria-pressed", `${GLYPHS[index] === here?.glyph}`);
    });
    if (here !== this.#drawnFor) {
      this.#drawnFor = here;
      const drawn = [
        ...this.#removers("draw", here?.comment),
        ...this.#removers("introduce", here?.intro),
      ];
      replaceKeepingFocus(this.#drawn, ...drawn);
      this.#drawn.hidden = !drawn.length;
    }
  }

  close() {
    this.#flush();
    this.#pen.putDown();
  }

  /** @param {boolean} isOn */
  #turn(isOn) {
    if (isOn) authors.add(this.#view);
    else authors.delete(this.#view);
    this.#fixMainLine();
    if (isOn) this.#view.notice.say(say("The main line now stays. Other moves start side lines."));
    else this.#view.notice.clear();
  }

  /** Or else each line that an author tried would become the main line. */
  #fixMainLine() {
    if (this.isOn && this.#moves && !this.#moves.isMainLineFixed)
      this.#view.link.send("fix_main_line");
  }

  /** @param {boolean} isTaken */
  #takePen(isTaken) {
    const { notice, selection } = this.#view;
    setOn(this.#draws, isTaken);
    selection.take(null);
    if (!isTaken) {
      this.#pen.putDown();
      return notice.clear();
    }
    this.#pen.take();
    notice.say(
      say("Click to mark a card or a pile, and drag for an arrow. Do it again to remove it."),
    );
  }

  async #drawByName() {
    const places = this.#places.value;
    this.#view.notice.clear();
    if (await this.#view.link.ask("draw", { ...this.#target, places })) this.#places.value = "";
  }

  /** @param {"draw" | "introduce"} command @param {Comment | undefined} comment */
  #removers(command, comment) {
    const drawn = comment ? [...comment.arrows, ...comment.marks.map((place) => [place])] : [];
    return drawn.map((places) => this.#remover(command, places));
  }

  /** @param {"draw" | "introduce"} command @param {string[]} places */
  #remover(command, places) {
    const [from, to] = places.map((it) => (DECK.includes(it) ? cardLabel(it) : pileName(it)));
    const name = to
      ? say("Remove the arrow from {from} to {to}", { from, to })
      : say("Remove the mark on {place}", { place: from });
    const key = places.join(" ");
    return button(
      `${to ? `${from} → ${to}` : from} ×`,
      () => this.#send(command, { places: key }),
      {
        "aria-label": name,
        title: name,
        "data-key": `${command} ${key}`,
      },
    );
  }

  #flush() {
    for (const box of Object.values(this.#boxes)) box.flush();
  }

  /** @template {"annotate" | "introduce" | "draw"} C @param {C} command @param {Fields<C>} details */
  #send(command, details) {
    this.#flush();
    /** @type {"annotate" | "introduce" | "draw"} */
    const type = command;
    this.#view.link.send(type, { ...this.#target, ...details });
  }

  /** The move that the author takes for the present one, which Python may not have come to yet. */
  get #target() {
    const { snapshot, queue } = this.#view;
    if (!queue.last) return { game: snapshot.game, move: snapshot.move };
    return queue.last.move === undefined ? {} : { game: snapshot.game, move: queue.last.move };
  }

  /** What is written on that move, once Python has said. */
  get #here() {
    const { game, move } = this.#target;
    const moves = this.#moves;
    return moves && moves.game === game && moves.current === move ? moves : undefined;
  }
}

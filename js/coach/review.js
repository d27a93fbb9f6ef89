// The Review panel. Its notes stay while the player acts on them, for as long as its game is on the board.

/** @import {NoteShown, ReviewShown} from "../contract.js" */
/** @import {View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
import { button, h, replaceKeepingFocus, setAttribute } from "../dom.js";
import { say } from "../language.js";
import { PanelSearch } from "./search.js";

/** @param {View} view @returns {Panel} */
export function createReview(view) {
  const findings = h("div", { class: "fc-findings" });
  const search = new PanelSearch(
    view,
    "review",
    { underWay: say("Review under way"), again: say("Review again") },
    show,
  );
  /** The notes whose answers the player has asked to see. @type {Set<string>} */
  const answered = new Set();
  /** @type {{note: NoteShown, item: HTMLElement, takenBack: HTMLElement}[]} */
  let shown = [];
  /** The versions of the cards that the notes were last held against, and the blockers marked on. */
  let [checked, marked] = [view.snapshot.version, -1];

  /** @param {ReviewShown} review */
  function show({ moves, chart, summary, trivia, blockers, notes, hasMistakes, lesson }) {
    shown = [];
    if (marked !== search.version && blockers.length) markBlockers(blockers);
    const picture = h("div", { class: "fc-chart" });
    picture.innerHTML = chart; // drawn by Python from numbers alone
    picture.addEventListener("click", ({ target }) => {
      const point = /** @type {Element} */ (target).closest("[data-number]");
      if (!point) return;
      const number = Number(point.getAttribute("data-number"));
      const when = number
        ? say("The position after move {number}.", { number })
        : say("The opening position.");
      view.line.show({ before: moves.split(" ").slice(0, number).join(" "), moves: "" }, when);
      choose((note) => !note.isUndone && note.number <= number && number <= note.last);
    });
    const offers = h("div", { class: "fc-row" });
    if (hasMistakes) {
      const attributes = { class: "fc-primary" };
      offers.append(button(say("Practise my mistakes"), () => view.act("practise"), attributes));
    }
    if (lesson) {
      const { name, title } = lesson;
      offers.append(
        button(say("Lesson: {title}", { title }), () => view.act("start_lesson", { name })),
      );
    }
    // A player who has lost wants to know why before anything else, and then to try again.
    const [loss, ...laterLosses] = notes.filter(({ kind }) => kind === "loss").map(noteItem);
    const overview = h("p", {}, summary);
    loss?.firstElementChild?.after(offers);
    replaceKeepingFocus(
      findings,
      ...(loss ? [loss, ...laterLosses, overview] : [overview, offers]),
      picture,
      ...notes.filter(({ kind }) => kind !== "loss").map(noteItem),
      h("p", { class: "fc-trivia" }, trivia),
    );
  }

  /** Once, and not over the message of a preview or a past game. @param {string[]} cards */
  function markBlockers(cards) {
    marked = search.version;
    if (view.playback.preview || view.snapshot.pastGame) return;
    view.notice.point(say("This game cannot be won. The marked cards show why."), cards);
  }

  /** @param {(note: NoteShown) => boolean} isChosen */
  function choose(isChosen) {
    for (const { note, item } of shown)
      setAttribute(item, "data-chosen", isChosen(note) ? "" : null);
  }

  /** The better move stays out of sight until it is asked for, so that it can be practised.
   * @param {NoteShown} note */
  function noteItem(note) {
    const { kind, number, before, text, answer, line, marks } = note;
    const key = `${kind} ${before}`;
    const better = h("p", {}, answer);
    better.hidden = !answer || (Boolean(line) && !answered.has(key));
    /** @param {boolean} playsItself */
    const showBetterWay = (playsItself) => {
      answered.add(key);
      better.hidden = !answer;
      const ending = say("That is the end of the better line.");
      view.line.show({ before, moves: line }, ending, { playsItself, firstMarks: marks });
    };
    const showPosition = () => {
      const when = say("The position before move {number}.", { number });
      view.line.show({ before, moves: "" }, when, { marks });
    };
    /** @param {string} name @param {() => void} action */
    const control = (name, action) => {
      const act = () => {
        choose((each) => each === note);
        action();
      };
      return button(name, act, { "data-key": `${key} ${name}` });
    };
    const isDetour = line && (kind === "slow" || kind === "shortcut");
    const words = control(text, isDetour ? () => showBetterWay(false) : showPosition);
    words.className = "fc-note";
    const watch = control(say("Watch its line"), () => showBetterWay(true));
    watch.title = say("Show what would have been better");
    watch.hidden = !line;
    const playOn = control(say("Play on from there"), () => view.act("play_from", { before }));
    const takenBack = h("small", {}, say("You have taken this move back."));
    takenBack.hidden = true;
    const controls = h("div", { class: "fc-row" }, watch, playOn);
    const item = h("div", { "data-note": kind }, words, takenBack, controls, better);
    shown.push({ note, item, takenBack });
    return item;
  }

  /** A loss that is taken back, or made again, changes the whole verdict. Other notes only say so. */
  async function followGame() {
    checked = view.snapshot.version;
    const present = await view.link.ask("present_line");
    if (!present || !findings.isConnected || search.version === view.snapshot.version) return;
    /** @param {NoteShown} note */
    const isPlayed = ({ before, move }) =>
      `${present.moves} `.startsWith(`${before} ${move} `.trimStart());
    for (const { note, takenBack } of shown) takenBack.hidden = note.isUndone || isPlayed(note);
    if (shown.some(({ note }) => note.kind === "loss" && isPlayed(note) === note.isUndone)) {
      search.run();
    }
  }

  view.watch.stop();
  search.run();
  return {
    element: h("div", {}, ...search.elements, findings),
    update({ version }) {
      if (version !== checked && view.link.isIdle) followGame();
      search.update(true);
    },
    close: () => search.stop(),
  };
}

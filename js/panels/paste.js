/** @import {RulesShown} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, field, h, select } from "../dom.js";
import { say } from "../language.js";
import { autoplayNames } from "../names.js";
import { fetching } from "./fetching.js";

/** What was typed outlasts the panel, until it is loaded. @type {WeakMap<Element, string>} */
const unloaded = new WeakMap();

/** @param {View} view */
export function createPaste(view) {
  const text = h("textarea", {
    rows: 11,
    spellcheck: "false",
    "aria-label": say("Board or solution"),
  });
  text.value = unloaded.get(view.root) ?? "";
  let sent = "";
  const autoplay = select(autoplayNames());

  /** @param {"paste_board" | "paste_moves"} command @param {string | null} nextPanel */
  async function load(command, nextPanel) {
    view.settle();
    sent = text.value;
    const answer = await view.link.ask(command, { text: sent, autoplay: autoplay.value });
    if (!answer) return;
    if (text.value === sent) text.value = "";
    unloaded.delete(view.root);
    view.panels.open(answer.isStudy ? "Moves" : nextPanel);
    view.notice.say(answer.text);
  }

  /** Python counts code points, and the box counts their halves. @param {[number, number]} span */
  function showFault(span) {
    if (text.value !== sent) return;
    const signs = [...sent];
    const [start, end] = span.map((count) => signs.slice(0, count).join("").length);
    // A box does not scroll to its selection, so the text before it is measured.
    text.value = sent.slice(0, start);
    const isBelow = text.scrollHeight > text.clientHeight;
    const top = isBelow ? text.scrollHeight - text.clientHeight / 2 : 0;
    text.value = sent;
    text.focus({ preventScroll: true });
    text.setSelectionRange(start, end);
    text.scrollTop = top;
  }

  /** @param {RulesShown} rules */
  function show(rules) {
    autoplay.value = rules.autoplay;
  }

  const element = h(
    "div",
    {},
    h("p", {}, say("Paste a board, as columns or rows, a solution such as 53 6a 6b, or a study.")),
    text,
    h(
      "div",
      { class: "fc-row" },
      button(say("Load board"), () => load("paste_board", null)),
      button(say("Load solution"), () => load("paste_moves", "Moves")),
    ),
    h(
      "details",
      {},
      h("summary", {}, say("From another program")),
      field(say("Autoplay"), autoplay),
      h("p", {}, say("Players' solutions mostly need Safe, and fc-solve's need Off.")),
    ),
  );
  return {
    element,
    showFault,
    close: () => void unloaded.set(view.root, text.value),
    update: fetching(
      view,
      () => view.link.ask("rules"),
      (snapshot) => snapshot.round,
      show,
    ),
  };
}

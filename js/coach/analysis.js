// The Analyze panel: what each move would lead to, and the plan.

/** @import {AnalysisShown as Analysis, Mark, OptionShown as Option} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
import { pileFor } from "../cards/piles.js";
import { button, h, replaceKeepingFocus, setText } from "../dom.js";
import { paragraph, say } from "../language.js";
import { PanelSearch } from "./search.js";

/** For a screen reader, which does not see the sign. @param {Option} option */
const spoken = ({ label: move, outlook, byGoal }) =>
  ({
    winnable: byGoal
      ? say("{move}: leads to the goal", { move })
      : say("{move}: keeps the win", { move }),
    unwinnable: byGoal ? say("{move}: fails the step", { move }) : say("{move}: loses", { move }),
    unknown: say("{move}: not known", { move }),
  })[outlook];

/** What to say at the end of an option's line. @param {Option} option */
function endingOf({ line, outlook, culprits, byGoal }) {
  if (outlook === "winnable" && byGoal) return say("That reaches the goal.");
  if (outlook !== "unwinnable") return say("It is not known how this goes on.");
  if (byGoal) return say("That fails the step.");
  return paragraph(
    line ? say("That was one natural try.") : "",
    say("No line from here wins."),
    culprits.length > 0 && say("The marked cards show why."),
  );
}

/** @param {View} view @returns {Panel} */
export function createAnalysis(view) {
  /** @type {Analysis | null} */
  let analysis = null;
  let chosen = "";
  /** The option under the pointer or the focus. @type {Mark | null} */
  let pointedAt = null;
  const headline = h("p", { "aria-live": "polite" });
  const findings = h("div", { class: "fc-findings" });
  const search = new PanelSearch(
    view,
    "analyze",
    { underWay: say("Analyze under way"), again: say("Analyze again") },
    show,
  );

  /** @param {Analysis | null} found */
  function show(found) {
    analysis = found;
    pointedAt = null;
    setText(headline, found?.headline ?? "");
    const options = found?.options.length ? [listOf("ul", found.options.map(optionItem))] : [];
    const plan = found?.plan.length ? planOf(found.plan) : [];
    replaceKeepingFocus(findings, ...options, ...plan);
  }

  /** @param {Option} option */
  function optionItem(option) {
    const isChosen = option.move === chosen;
    const choice = button(option.label, () => choose(option), {
      class: "fc-option",
      "data-key": option.move,
      "data-option": option.outlook,
      "aria-label": spoken(option),
      "aria-current": `${isChosen}`,
    });
    for (const event of ["pointerenter", "pointerleave", "focus", "blur"]) {
      choice.addEventListener(event, () => {
        pointedAt = event === "pointerenter" || event === "focus" ? option.mark : null;
        view.redraw();
      });
    }
    if (!isChosen) return [choice];
    const longer = button(say("Search longer"), () => explain(option));
    return [choice, h("p", {}, option.text), ...(option.outlook === "unknown" ? [longer] : [])];
  }

  /** @param {Option} option */
  function choose(option) {
    const { move, line, culprits } = option;
    chosen = move;
    show(analysis);
    revealChosen();
    view.line.show({ moves: `${move} ${line}` }, endingOf(option), { marks: culprits });
  }

  /** Its reason opens below it, where the panel may have ended. */
  function revealChosen() {
    const item = findings.querySelector('[aria-current="true"]')?.parentElement;
    item?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /** @param {Option} option */
  async function explain(option) {
    const found = await view.think("explain", say("Searching longer…"), { move: option.move });
    if (!(found && analysis?.options.includes(option))) return;
    Object.assign(option, found);
    analysis.outlooks[option.mark.cards[0]][option.mark.pile[0]] = option.outlook;
    show({ ...analysis, headline: "" });
    revealChosen();
  }

  /** @param {Analysis["plan"]} plan */
  function planOf(plan) {
    const stages = plan.map(({ text }, index) => {
      const moves = plan.slice(0, index + 1).map((stage) => stage.moves);
      const watch = () =>
        view.line.show({ moves: moves.join(" ") }, say("Done: {aim}.", { aim: text }));
      return [button(text, watch, { class: "fc-stage-aim", "data-key": `stage ${index}` })];
    });
    return [h("div", { role: "heading", "aria-level": 3 }, say("The plan")), listOf("ol", stages)];
  }

  return {
    element: h("div", {}, ...search.elements, headline, findings),
    /** @param {Snapshot} snapshot */
    update({ version, status }) {
      const canRun = status === "playing" || status === "won";
      if (version !== search.version) {
        chosen = "";
        if (analysis) show(null);
        if (canRun && view.link.isIdle) search.run();
      }
      search.update(canRun);
    },
    pointedAt: () => pointedAt,
    signs() {
      const outlooks = analysis?.outlooks ?? {};
      const [held] = view.selection.held.cards;
      if (held) {
        const targets = Object.entries(outlooks[held] ?? {});
        return Object.fromEntries(targets.map(([to, outlook]) => [pileFor(held, to), outlook]));
      }
      const cards = Object.entries(outlooks);
      return Object.fromEntries(cards.map(([card, targets]) => [card, overall(targets)]));
    },
    close: () => search.stop(),
  };
}

/** @param {"ul" | "ol"} tag @param {HTMLElement[][]} items */
const listOf = (tag, items) =>
  h(
    tag,
    { class: `fc-${tag === "ul" ? "moves-judged" : "plan"}` },
    ...items.map((item) => h("li", {}, ...item)),
  );

/** What a card's moves lead to, taken together. @param {Record<string, string>} targets */
function overall(targets) {
  const outlooks = new Set(Object.values(targets));
  if (outlooks.size === 1) return [...outlooks][0];
  return outlooks.has("winnable") && outlooks.has("unwinnable") ? "either" : "unknown";
}

// The Analyze panel: what each move would lead to, and the plan.

/** @import {AnalysisShown as Analysis, Mark, OptionShown as Option} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
import { pileFor } from "../cards/piles.js";
import { button, h, replaceKeepingFocus, setText } from "../dom.js";
import { paragraph, say, sayCount } from "../language.js";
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

/** @param {number} count */
const movesCounted = (count) => sayCount("{count} move", "{count} moves", count);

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
  /** All that is drawn but the lengths, which change in place so that no click is lost. */
  let drawn = "";
  /** The main aims whose stages are shown. @type {Set<number>} */
  const unfolded = new Set();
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
    setText(headline, found?.headline ?? "");
    const { options = [], plan = [] } = found ?? {};
    const shape = JSON.stringify([options.map((it) => [it.move, it.outlook]), plan, chosen]);
    if (shape !== drawn) {
      [drawn, pointedAt] = [shape, null];
      const judged = options.length ? [listOf("ul", options.map(optionItem))] : [];
      replaceKeepingFocus(findings, ...judged, ...(plan.length ? planOf(plan) : []));
    }
    const best = Math.min(...options.map(({ length }) => length ?? Infinity));
    findings.querySelectorAll(".fc-moves-judged > li").forEach((item, index) => {
      const { length, text } = options[index];
      const [figure, reason] = ["small", "p"].map((tag) => item.querySelector(tag));
      if (reason) setText(/** @type {HTMLElement} */ (reason), text);
      if (!(figure && length)) return;
      setText(/** @type {HTMLElement} */ (figure), movesCounted(length));
      figure.toggleAttribute("data-best", length === best);
      figure.parentElement?.setAttribute("aria-description", movesCounted(length));
    });
  }

  /** @param {Option} option @param {number} index */
  function optionItem(option, index) {
    const isChosen = option.move === chosen;
    const latest = () => analysis?.options[index] ?? option;
    const choice = button(option.label, () => choose(latest()), {
      class: "fc-option",
      "data-key": option.move,
      "data-option": option.outlook,
      "aria-label": spoken(option),
      "aria-current": `${isChosen}`,
    });
    if (option.length) choice.append(h("small", { title: say("The best win found with it") }));
    for (const event of ["pointerenter", "pointerleave", "focus", "blur"]) {
      choice.addEventListener(event, () => {
        pointedAt = event === "pointerenter" || event === "focus" ? option.mark : null;
        view.redraw();
      });
    }
    if (!isChosen) return [choice];
    const longer = button(say("Search longer"), () => explain(latest()));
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
    const stages = plan.flatMap((part) => part.stages);
    /** @param {(typeof stages)[number]} stage */
    const stageItem = (stage) => {
      const index = stages.indexOf(stage);
      const moves = stages.slice(0, index + 1).map((each) => each.moves);
      const watch = () =>
        view.line.show({ moves: moves.join(" ") }, say("Done: {aim}.", { aim: stage.text }));
      return [button(stage.text, watch, { class: "fc-stage-aim", "data-key": `stage ${index}` })];
    };
    const parts = plan.map((part, index) => {
      const list = listOf("ol", part.stages.map(stageItem));
      list.setAttribute("start", `${stages.indexOf(part.stages[0]) + 1}`);
      if (!part.heading) return list;
      const aim = h("summary", { "data-key": `aim ${index}` }, part.heading);
      const fold = h("details", { class: "fc-main-aim" }, aim, list);
      fold.open = unfolded.has(index);
      fold.addEventListener("toggle", () => unfolded[fold.open ? "add" : "delete"](index));
      return fold;
    });
    return [h("div", { role: "heading", "aria-level": 3 }, say("The plan")), ...parts];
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

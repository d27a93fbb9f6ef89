// A question's goal, limit and hint, with what the board has found out about its answer.

/** @import {FewestShown, Unanswered} from "../contract.js" */
/** @import {Author} from "./author.js" */
import { button, field, h, setText } from "../dom.js";
import { say, sayCount } from "../language.js";
import { fetching } from "../panels/fetching.js";
import { reveal } from "./author.js";
import { createGoal } from "./goal.js";

const LIMITS_LISTED = 20;

/** @param {Author} author @param {() => void} showFaults */
export function createQuestion(author, showFaults) {
  const { view } = author;
  const goal = createGoal(author);
  const hint = author.box(h("input", { type: "text", dir: "auto" }), "set_hint");
  const hintField = field(say("Hint"), hint.input);
  hint.input.placeholder = say("None");
  const limit = h("select");
  const limitField = field(say("Limit"), limit);
  /** @param {number} moves */
  const setLimit = (moves) => author.write("set_move_limit", { moves });
  limit.addEventListener("change", () => setLimit(Number(limit.value)));

  /** @type {Unanswered | null} */
  let unanswered = null;
  const fetchUnanswered = fetching(
    view,
    () => view.link.ask("unanswered"),
    (snapshot) => snapshot.treeVersion,
    (fetched) => {
      const isSame = JSON.stringify(fetched) === JSON.stringify(unanswered);
      unanswered = fetched;
      if (!isSame) showFaults();
    },
  );
  const faults = () => (unanswered?.game === view.snapshot.game ? unanswered : null);
  const fault = h("p", { class: "fc-fault", "aria-live": "polite" });
  const makeAnswer = button(say("Make this the answer"), () => view.act("make_answer"));

  /** The search for the present goal, and its answer once it has one.
   * @type {{subject: string, found?: FewestShown | null}} */
  let fewest = { subject: "" };
  const verdict = h("p", { "aria-live": "polite" });
  const useFewest = button("", () => setLimit(fewest.found?.line.length ?? 0));
  const playAnswer = button(say("Play it for me"), () => {
    const { here } = author;
    const line = fewest.found?.line;
    if (here && line) view.act("play_answer", { game: here.game, move: here.current, line });
  });
  const offers = h("div", { class: "fc-row" }, useFewest, playAnswer, makeAnswer);

  /** @param {string} subject */
  async function findFewest(subject) {
    if (subject === fewest.subject) return;
    if (fewest.subject && fewest.found === undefined && !subject) {
      view.link.send("stop_search", { kind: "fewest" });
    }
    /** @type {typeof fewest} */
    const search = { subject };
    fewest = search;
    if (!subject) return;
    search.found = await view.link.ask("fewest");
    view.redraw();
  }

  /** @param {number} chosen */
  function listLimits(chosen) {
    const counts = Array.from({ length: LIMITS_LISTED + 1 }, (_, count) => count);
    if (chosen > LIMITS_LISTED) counts.push(chosen);
    if (limit.options[limit.length - 1]?.value !== `${counts.at(-1)}`) {
      /** @param {number} count */
      const name = (count) =>
        count ? sayCount("{count} move", "{count} moves", count) : say("Any number of moves");
      limit.replaceChildren(...counts.map((value) => h("option", { value }, name(value))));
    }
    limit.value = `${chosen}`;
  }

  const element = h(
    "div",
    { class: "fc-writing fc-question", role: "group", "aria-label": say("Question") },
    goal.element,
    fault,
    verdict,
    offers,
    limitField,
    hintField,
  );
  let told = "";
  return {
    element,
    faults,
    /** @param {boolean} isWriting */
    update(isWriting) {
      const { target, here, latest } = author;
      const comment = here?.comment;
      hint.show(target, latest ? comment?.hint : undefined);
      goal.update();
      const hasGoal = Boolean(isWriting && comment?.goal) && !goal.isBeingPicked();
      if (isWriting) fetchUnanswered(view.snapshot);
      if (latest && view.link.isIdle) {
        findFewest(hasGoal ? `${view.snapshot.version} ${comment?.goal}` : "");
        listLimits(comment?.max_moves ?? 0);
      }
      /** @param {number | undefined} move */
      const faultAt = (move) => faults()?.faults.find((it) => it.move === move);
      const [own, earlier] = [faultAt(here?.current), !comment?.ask && faultAt(here?.asked)];
      const problem = goal.isBeingPicked() ? "" : (own?.text ?? (earlier ? earlier.placed : ""));
      const moves = hasGoal ? (fewest.found?.line.length ?? 0) : 0;
      const looking = fewest.found === undefined ? say("Looking for the fewest moves…") : "";
      setText(fault, problem);
      setText(verdict, hasGoal ? (fewest.found?.text ?? looking) : "");
      setText(useFewest, sayCount("Allow {count} move", "Allow {count} moves", moves));
      useFewest.hidden = !moves || moves === comment?.max_moves;
      playAnswer.hidden = !(moves && own);
      makeAnswer.hidden = !(earlier && here?.leavesAnswer);
      offers.hidden = useFewest.hidden && playAnswer.hidden && makeAnswer.hidden;
      for (const each of [fault, verdict]) each.hidden = !each.textContent;
      goal.element.hidden = !comment?.ask;
      limitField.hidden = !(hasGoal || comment?.max_moves);
      hintField.hidden = !(comment?.ask || comment?.hint || hint.isInUse);
      element.hidden = [...element.children].every((it) => it.hasAttribute("hidden"));
      // What the board has to say about a new question or goal comes into sight as it arrives.
      if (author.askedAt !== author.place) author.askedAt = "";
      const news = `${element.hidden} ${problem} ${verdict.textContent}`;
      if (author.askedAt && news !== told && !element.hidden) reveal(element);
      told = news;
    },
  };
}

// The Create page of the start menu: ways to begin a study or a chapter, and My studies.

/** @import {CreateShown} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
import { dealField } from "../controls/deal-field.js";
import { button, h, setText } from "../dom.js";
import { fileChooser } from "../files/choosing.js";
import { say } from "../language.js";
import { createPastGames } from "./past-games.js";
import { createStudyList } from "./study-list.js";

const MOST_MEGABYTES = 1;

/** @param {View} view */
export function createCreate(view) {
  const element = h("div", { class: "fc-menu fc-create", role: "group", hidden: "" });
  /** @type {ReturnType<typeof page> | null} */
  let shown = null;
  return {
    element,
    /** Returns whether there was a way back. */
    goBack: () => shown?.goBack() ?? false,
    /** @param {Snapshot} snapshot */
    update({ create, front }) {
      element.hidden = front !== "create";
      if (!create) {
        shown = null;
        return element.replaceChildren();
      }
      if (shown?.isForAChapter !== create.isForAChapter) {
        shown = page(view, create.isForAChapter);
        element.setAttribute("aria-label", shown.title);
        element.replaceChildren(shown.element);
        view.reveal();
      }
      shown.update(create);
    },
  };
}

/** @param {View} view @param {boolean} isForAChapter */
function page(view, isForAChapter) {
  const title = isForAChapter ? say("Add a chapter") : say("Create");
  const list = createStudyList(view, isForAChapter);
  const pastGames = createPastGames(view);
  const byNumber = dealField(view, (deal) => view.act("begin_from_deal", { deal }));
  const choices = [byNumber, pastGames.element];
  /** @type {HTMLElement | null} */
  let chosen = null;

  /** @param {HTMLElement | null} choice */
  function choose(choice) {
    chosen = choice;
    view.notice.clear();
    if (choice === pastGames.element) pastGames.fetch();
    for (const each of choices) each.hidden = each !== choice;
    choice?.querySelector("input")?.focus({ preventScroll: true });
  }
  /** @param {string} name @param {HTMLElement} choice */
  const opener = (name, choice) => button(name, () => choose(chosen === choice ? null : choice));
  const [fromDeal, fromPastGame] = [
    opener(say("From a deal"), byNumber),
    opener(say("From a past game"), pastGames.element),
  ];
  for (const each of choices) each.hidden = true;

  const file = studyChooser(view);
  const starts = h(
    "div",
    { class: "fc-ways" },
    fromDeal,
    fromPastGame,
    button(say("Set up a position"), () => view.act("set_up")),
    button(say("From a file"), () => file.click()),
  );
  const close = () => view.act("close_create");
  const unkept = h("p");
  const head = h(
    "div",
    { class: "fc-row fc-create-head" },
    h("div", { role: "heading", "aria-level": 2 }, title),
    ...(isForAChapter ? [] : [button(say("Class report"), () => view.act("open_class_report"))]),
    button(say("Back"), close),
  );
  return {
    title,
    isForAChapter,
    element: h(
      "div",
      { class: "fc-create-page" },
      head,
      h("p", { ...(isForAChapter && { hidden: "" }) }, say("Begin a new study.")),
      starts,
      file,
      ...choices,
      list.element,
      unkept,
    ),
    goBack() {
      if (list.goBack()) return true;
      if (chosen) choose(null);
      else close();
      return true;
    },
    /** @param {CreateShown} create */
    update(create) {
      fromPastGame.disabled = !create.hasPastGames;
      fromDeal.setAttribute("aria-expanded", `${chosen === byNumber}`);
      fromPastGame.setAttribute("aria-expanded", `${chosen === pastGames.element}`);
      list.update(create);
      unkept.hidden = view.snapshot.hasFile || isForAChapter;
      setText(
        unkept,
        say("This board keeps no journal, so download a study with Share before you leave."),
      );
    },
  };
}

/** @param {View} view */
function studyChooser(view) {
  return fileChooser(async ([file]) => {
    const bytes = file.size <= MOST_MEGABYTES * 1e6 ? await file.arrayBuffer() : null;
    /** @param {string} text */
    const refuse = (text) => view.notice.say(text, "refusal");
    if (!bytes) {
      const limit = { count: MOST_MEGABYTES };
      return refuse(say("That file is too large: the limit is {count} MB.", limit));
    }
    try {
      view.act("begin_from_text", {
        text: new TextDecoder("utf-8", { fatal: true }).decode(bytes),
      });
    } catch {
      refuse(say("It is not UTF-8 text. Save it again as UTF-8."));
    }
  });
}

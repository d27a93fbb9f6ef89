// The start menu, in the order of what people come for, and its pages of options and lessons.

import { face } from "../cards/faces.js";
/** @import {MenuShown as Menu} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
import { button, choice, describe, h, setText } from "../dom.js";
import { openAFile } from "../files/opening.js";
import { say, sayAs, sayCount } from "../language.js";
import { levelNames } from "../names.js";
import { panelTitle } from "../panels/panels.js";
import { createOwner } from "../panels/whose-work.js";
import { dealField } from "./deal-field.js";
import { gameOptions } from "./game-options.js";
import { copyButton } from "./win.js";

/** @returns {Record<string, string>} */
const pitches = () => ({
  easy: say("Aces near the top"),
  normal: say("A fair fight"),
  hard: say("Aces buried deep"),
});
const DAY_CHECK_MS = 5000;

/** @param {View} view */
export function createMenu(view) {
  const element = h("div", { class: "fc-menu", role: "group", "aria-label": say("Menu") });
  /** @type {ReturnType<typeof pages> | null} */
  let shown = null;
  let drawn = "";
  const owner = createOwner(view);
  const streak = h("p", { class: "fc-streak" });
  // A timer for midnight itself would be late on a computer that has slept.
  const watching = setInterval(() => {
    const ends = view.snapshot.menu?.daily.ends;
    if (ends && Date.now() >= ends * 1000 && view.link.isIdle) view.link.send("ping");
  }, DAY_CHECK_MS);
  view.signal.addEventListener("abort", () => clearInterval(watching));
  return {
    element,
    /** To the front page, or from there to the game. Returns whether there was a way back. */
    goBack: () => view.filePages.goBack() || view.create.goBack() || (shown?.goBack() ?? false),
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      const { menu } = snapshot;
      owner.update(snapshot);
      element.hidden = snapshot.front !== "menu";
      setText(streak, sayCount("{count} win in a row", "{count} wins in a row", snapshot.streak));
      streak.hidden = !snapshot.streak;
      // These change under an open menu when a journal is cleared or brought back.
      const listed = JSON.stringify([menu?.canReturn, menu?.given, menu?.lessons, menu?.daily]);
      if (listed === drawn) return;
      drawn = listed;
      shown = menu ? pages(view, menu) : null;
      element.replaceChildren(...(shown ? [crest(streak, owner.element), shown.element] : []));
      view.offerFocus(element.querySelector(".fc-given button, .fc-choices button"));
    },
  };
}

/** @param {HTMLElement[]} lines About the player. */
function crest(...lines) {
  const fan = h("div", { class: "fc-crest", "aria-hidden": "true" });
  fan.innerHTML = ["JC", "QD", "AS", "KH"]
    .map(
      (card, i) =>
        `<div class="fc-face fc-suit-${card[1]}" style="--lean:${i - 1.5}">${face(card)}</div>`,
    )
    .join("");
  return h(
    "div",
    { class: "fc-banner" },
    fan,
    h("div", { class: "fc-name", role: "heading", "aria-level": 2 }, say("FreeCell")),
    h("div", { class: "fc-player" }, ...lines),
  );
}

/** @param {View} view @param {Menu} menu */
function pages(view, menu) {
  const holder = h("div", { class: "fc-pages" });
  const options = gameOptions(view, menu);
  const toOptions = choice(say("Game options"), "", () => show(optionsPage));

  /** @param {HTMLElement} page */
  function show(page) {
    view.notice.clear();
    holder.replaceChildren(page);
    holder.classList.toggle("fc-inner", page !== front);
    showOptionsInForce();
    view.reveal();
    page.querySelector("button")?.focus({ preventScroll: true });
  }
  function showOptionsInForce() {
    const inForce = options.inForce();
    describe(toOptions, inForce || say("Deal number, time limit, rules"));
    toOptions.classList.toggle("fc-in-force", Boolean(inForce));
  }
  /** @param {string} title @param {HTMLElement[]} content @returns {HTMLElement} */
  const page = (title, ...content) =>
    h(
      "div",
      {},
      h("div", { role: "heading", "aria-level": 2 }, title),
      ...content,
      button(say("Back"), () => show(front)),
    );

  /** @param {{level: string} | {deal: number}} game */
  function deal(game) {
    const fault = options.fault();
    if (!fault) return view.act("new_game", { ...game, ...options.read() });
    show(optionsPage);
    return view.notice.say(fault, "refusal");
  }
  const levels = () =>
    h(
      "div",
      { class: "fc-choices" },
      ...Object.entries(levelNames()).map(([level, name]) =>
        choice(name, pitches()[level], () => deal({ level })),
      ),
    );
  const byNumber = dealField(view, (number) => deal({ deal: number }));
  const optionsPage = page(say("Game options"), options.element, levels(), byNumber);
  const course = menu.lessons.map(([name, title, isFinished]) =>
    h(
      "li",
      {},
      button(isFinished ? `${title} ✓` : title, () => view.act("start_lesson", { name })),
    ),
  );
  const lessonsPage = page(say("Lessons"), h("ol", { class: "fc-course" }, ...course));

  const resume = button(say("Back to game"), () => view.act("menu", { open: false }), {
    class: "fc-primary",
  });
  resume.hidden = !menu.canReturn;
  const bringBack = button(say("Bring it back"), () => view.act("bring_back"), {
    title: say("Go back to the game that this one replaced"),
  });
  bringBack.hidden = !menu.canBringBack;
  const [openFile, chooser] = openAFile(view);
  describe(openFile, say("A study, a lesson or a game"));
  /** @type {HTMLElement} */
  const front = h(
    "div",
    {},
    h("div", { class: "fc-row" }, resume, bringBack),
    h("div", { class: "fc-given" }, ...menu.given.map((lesson) => givenLesson(view, lesson))),
    h("div", { class: "fc-row" }, ...(menu.given.length ? journalButtons(view) : [])),
    section(sayAs("on the menu", "Play"), levels(), ways(dealOfTheDay(view, menu), toOptions)),
    section(
      sayAs("on the menu", "Learn"),
      ways(
        choice(say("Lessons"), say("Begin here"), () => show(lessonsPage)),
        choice(say("Puzzles"), say("At your level"), () => view.act("train")),
        choice(say("Progress"), say("What to work on"), () => view.panels.open("Progress")),
      ),
    ),
    section(
      sayAs("on the menu", "Make"),
      ways(
        choice(say("Create"), say("Your own studies and lessons"), () => view.act("open_create")),
        openFile,
      ),
      chooser,
    ),
  );
  holder.append(front);
  showOptionsInForce();
  return {
    element: holder,
    goBack() {
      if (!front.isConnected) show(front);
      else if (menu.canReturn) resume.click();
      else return false;
      return true;
    },
  };
}

/** @param {string} name @param {HTMLElement[]} rows */
const section = (name, ...rows) =>
  h(
    "div",
    { class: "fc-section" },
    h("div", { role: "heading", "aria-level": 3 }, name),
    h("div", {}, ...rows),
  );

/** @param {HTMLElement[]} choices */
const ways = (...choices) => h("div", { class: "fc-ways" }, ...choices);

/** @param {View} view @param {Menu} menu */
function dealOfTheDay(view, { daily: { deal, line } }) {
  const name = say("Deal of the day");
  const daily = choice(line ? `${name} ✓` : name, say("The same for everyone"), () =>
    view.act("deal_of_the_day"),
  );
  daily.title = line ?? say("Deal #{deal}, the same for everyone today", { deal });
  return line
    ? h(
        "div",
        { class: "fc-won-today" },
        daily,
        copyButton(view, () => line),
      )
    : daily;
}

/** @param {View} view @param {Menu["given"][number]} lesson */
function givenLesson(view, { name, title, done, steps, isOpened }) {
  const count = sayCount("{done} of {count} step done", "{done} of {count} steps done", steps, {
    done,
  });
  const start = choice(title, done === steps ? `✓ ${count}` : count, () =>
    view.act("start_lesson", { name }),
  );
  if (!isOpened) return start;
  const label = say("Take “{lesson}” off the menu", { lesson: title });
  async function remove() {
    if (!(await view.link.ask("remove_lesson", { name }))) return;
    view.notice.say(say("Your work on it is kept. Open its file or link again to go on."));
  }
  return h("div", {}, start, button("×", remove, { "aria-label": label, title: label }));
}

/** @param {View} view */
const journalButtons = ({ snapshot, panels }) =>
  (snapshot.hasJournal ? ["HandIn", "BringBack"] : []).map((name) =>
    button(panelTitle(name), () => panels.open(name)),
  );

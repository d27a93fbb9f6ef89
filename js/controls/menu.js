// The start menu and its pages: the time limit, the rule options and the lessons.

import { face } from "../cards/faces.js";
/** @import {MenuShown as Menu} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
import { button, field, form, h, isOn, select, setOn, setText, toggle } from "../dom.js";
import { openAFile } from "../files/opening.js";
import { say, sayCount } from "../language.js";
import { levelNames } from "../names.js";
import { panelTitle } from "../panels/panels.js";
import { createOwner } from "../panels/whose-work.js";
import { dealField } from "./deal-field.js";
import { ruleOptions } from "./rules.js";
import { copyButton } from "./win.js";

/** @returns {Record<string, string>} */
const pitches = () => ({
  easy: say("Aces near the top"),
  normal: say("A fair fight"),
  hard: say("Aces buried deep"),
});
const DEFAULT_MINUTES = 10;
const DAY_CHECK_MS = 5000;
const MOST_MINUTES = 24 * 60;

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
      element.replaceChildren(...(shown ? [crest(), streak, owner.element, shown.element] : []));
      view.offerFocus(element.querySelector(".fc-given button, .fc-choices button"));
    },
  };
}

function crest() {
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
  );
}

/** @param {View} view @param {Menu} menu */
function pages(view, menu) {
  const holder = h("div", { class: "fc-pages" });
  const options = ruleOptions(menu);
  options.element.append(
    h("p", {}, say("These apply to the next game that you deal from this menu.")),
  );
  const limited = toggle(say("Time limit"), () => {});
  setOn(limited, Boolean(menu.limit));
  const minutes = h("input", {
    type: "number",
    min: 0,
    max: MOST_MINUTES,
    step: "any",
    inputmode: "decimal",
  });
  minutes.value = `${menu.limit ? menu.limit / 60 : DEFAULT_MINUTES}`;

  /** @param {HTMLElement} page */
  function show(page) {
    view.notice.clear();
    holder.replaceChildren(page);
    holder.classList.toggle("fc-inner", page !== front);
    view.reveal();
    /** @type {HTMLElement | null} */ (page.querySelector("input, select, button"))?.focus({
      preventScroll: true,
    });
    if (page.contains(minutes)) minutes.select();
  }
  /** @returns {HTMLElement} */
  const back = () => button(say("Back"), () => show(front));

  /** @param {{level: string} | {deal: number}} game @param {string} name */
  function choose(game, name) {
    /** @param {number} [limit] */
    const start = (limit) => view.act("new_game", { ...game, limit, rules: options.read() });
    if (!isOn(limited)) return start();
    const go = () => {
      if (minutes.valueAsNumber > MOST_MINUTES) {
        const most = { count: MOST_MINUTES };
        view.notice.say(say("The time limit can be at most {count} minutes.", most), "refusal");
      } else if (minutes.valueAsNumber > 0) start(minutes.valueAsNumber * 60);
      else view.notice.say(say("The time limit must be a positive number of minutes."), "refusal");
    };
    const buttons = h(
      "div",
      { class: "fc-row" },
      back(),
      h("button", { type: "submit", class: "fc-primary" }, say("Start")),
    );
    return show(
      form(
        go,
        h("p", {}, say("{game}, against the clock.", { game: name })),
        field(say("Minutes"), minutes),
        buttons,
      ),
    );
  }

  const levels = Object.entries(levelNames()).map(([level, name]) => {
    const choice = button(name, () => choose({ level }, name), {
      "aria-label": name,
      "aria-description": pitches()[level],
    });
    choice.append(h("small", {}, pitches()[level]));
    return choice;
  });
  const lessons = menu.lessons.map(([name, title, isFinished]) =>
    h(
      "li",
      {},
      button(isFinished ? `${title} ✓` : title, () => view.act("start_lesson", { name })),
    ),
  );
  const resume = button(say("Back to game"), () => view.act("menu", { open: false }), {
    class: "fc-primary",
  });
  resume.hidden = !menu.canReturn;
  const bringBack = button(say("Bring it back"), () => view.act("bring_back"), {
    title: say("Go back to the game that this one replaced"),
  });
  bringBack.hidden = !menu.canBringBack;
  const { deal, line } = menu.daily;
  const daily = button(say("Deal of the day"), () => view.act("deal_of_the_day"), {
    title: line ?? say("Deal #{deal}, the same for everyone today", { deal }),
  });
  if (line) daily.append(" ✓");
  const copyDaily = copyButton(view, () => line ?? "");
  copyDaily.hidden = !line;
  const byNumber = dealField(view, (deal) => choose({ deal }, say("Deal #{deal}", { deal })));
  /** @type {HTMLElement} */
  const front = h(
    "div",
    {},
    h("div", { class: "fc-given" }, ...menu.given.map((lesson) => givenLesson(view, lesson))),
    h("div", { class: "fc-choices" }, ...levels),
    // Other ways to play and to learn, as tiles.
    h(
      "div",
      { class: "fc-ways" },
      button(say("Lessons"), () =>
        show(h("div", {}, h("ol", { class: "fc-course" }, ...lessons), back())),
      ),
      button(say("Puzzles"), () => view.act("train")),
      daily,
      button(say("Progress"), () => view.panels.open("Progress")),
      button(say("Create"), () => view.act("open_create")),
    ),
    // The ways back to a game.
    h("div", { class: "fc-row" }, resume, bringBack, copyDaily),
    // How the next game is dealt.
    h(
      "div",
      { class: "fc-row fc-dealing" },
      byNumber,
      limited,
      button(say("Rule options"), () => show(h("div", {}, options.element, back()))),
    ),
    // What is about the player, and not about a game.
    h(
      "div",
      { class: "fc-row" },
      ...openAFile(view),
      ...journalButtons(view),
      languageChoice(view, menu),
    ),
  );
  holder.append(front);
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

/** @param {View} view @param {Menu} menu */
function languageChoice(view, { languages }) {
  const choice = select(languages);
  for (const option of choice.options) option.lang = option.value;
  choice.value = view.snapshot.options.language;
  choice.addEventListener("change", () => view.setOption("language", choice.value));
  return field(say("Language"), choice);
}

/** @param {View} view @param {Menu["given"][number]} lesson */
function givenLesson(view, { name, title, done, steps, isOpened }) {
  const count = sayCount("{done} of {count} step done", "{done} of {count} steps done", steps, {
    done,
  });
  const choice = button(title, () => view.act("start_lesson", { name }), {
    "aria-label": title,
    "aria-description": count,
  });
  choice.append(h("small", {}, done === steps ? `✓ ${count}` : count));
  if (!isOpened) return choice;
  const label = say("Take “{lesson}” off the menu", { lesson: title });
  async function remove() {
    if (!(await view.link.ask("remove_lesson", { name }))) return;
    view.notice.say(say("Your work on it is kept. Open its file or link again to go on."));
  }
  return h("div", {}, choice, button("×", remove, { "aria-label": label, title: label }));
}

/** @param {View} view */
const journalButtons = ({ snapshot, panels }) =>
  (snapshot.hasJournal ? ["HandIn", "BringBack"] : []).map((name) =>
    button(panelTitle(name), () => panels.open(name)),
  );

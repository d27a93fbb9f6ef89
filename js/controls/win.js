// What a win adds to its sheet: the records that it sets, par, and the coach's own win.

/** @import {WinShown as Win} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
import { button, h, setText } from "../dom.js";
import { say, sayCount } from "../language.js";
import { levelNames } from "../names.js";

/** @param {View} view */
export function createWin(view) {
  /** @type {Win} */
  let win = {};
  /** The version of the cards that it was asked for. */
  let version = -1;
  const honours = h("div", { class: "fc-row fc-honours" });
  const par = h("p", { class: "fc-par" });
  const coachWin = button(say("Show the coach's win"), () =>
    view.line.show({ before: "", moves: win.coachWin ?? "" }, "", { playsItself: true }),
  );
  const copy = copyButton(view, () => win.daily ?? "");
  const words = h("div", { class: "fc-win", "aria-live": "polite" }, honours, par);
  const offers = h("div", { class: "fc-row" }, coachWin, copy);

  /** Par keeps its room while it is searched for, so that no button moves under the pointer.
   * @param {Win} found @param {boolean} isWhole */
  function show(found, isWhole) {
    win = found;
    const names = honoursOf(win, view.snapshot.level ?? "");
    if (honours.textContent !== names.join("")) {
      honours.replaceChildren(...names.map((name) => h("span", {}, name)));
    }
    setText(par, win.par ?? (isWhole ? "" : say("Working out par…")));
    par.classList.toggle("fc-at-par", Boolean(win.isAtPar));
    coachWin.disabled = !win.coachWin;
    coachWin.hidden = isWhole && !win.coachWin;
    copy.hidden = !win.daily;
  }

  async function ask() {
    const asked = view.snapshot.version;
    version = asked;
    show({}, false);
    const found = await view.link.ask("win", {}, (news) => asked === version && show(news, false));
    if (asked === version) show(found ?? win, true);
  }

  return {
    words,
    offers,
    /** @param {Snapshot} snapshot */
    update({ status, front, moveCount, isInTheStudy, version: now }) {
      const isWon = status === "won" && moveCount > 0 && front === "ownGame" && !isInTheStudy;
      words.hidden = offers.hidden = !isWon;
      if (!isWon) version = -1;
      else if (version !== now) ask();
    },
  };
}

/** @param {Win} win @param {string} level */
function honoursOf({ isBestTime, streak = 0, isBestStreak, daily }, level) {
  const wins = isBestStreak
    ? sayCount("{count} win in a row, your best", "{count} wins in a row, your best", streak)
    : sayCount("{count} win in a row", "{count} wins in a row", streak);
  return [
    isBestTime && say("New best time at {level}", { level: levelNames()[level] }),
    streak > 1 && wins,
    daily && say("Deal of the day"),
  ].flatMap((name) => name || []);
}

/** The message line shows the text too, as a browser may keep its clipboard closed.
 * @param {View} view @param {() => string} text */
export function copyButton(view, text) {
  async function copy() {
    const line = text();
    try {
      await navigator.clipboard.writeText(line);
      view.notice.say(say("Copied: {line}", { line }));
    } catch {
      view.notice.say(say("Select this and copy it: {line}", { line }));
    }
  }
  return button(say("Copy result"), copy, { title: say("A line to send to a friend") });
}

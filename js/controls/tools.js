// The row at the foot of the board: Coach, Moves, More and Full screen, and on the menu Language.

/** @import {Snapshot, View} from "../types.js" */
import { button, choice, h, select, setAttribute, setText } from "../dom.js";
import { say } from "../language.js";
import { panelTitle } from "../panels/panels.js";
import { Dropdown } from "./dropdown.js";

/** @param {View} view */
export function createTools(view) {
  const { fullScreen, panels, signal } = view;
  /** @param {string} name @param {string} use */
  const opener = (name, use) => choice(panelTitle(name), use, () => panels.open(name));
  /** @param {string} name @param {string} use @param {"show_outlook" | "show_targets"} option */
  const aid = (name, use, option) =>
    choice(name, use, () => view.setOption(option, !view.snapshot.options[option]));

  const nudge = choice(say("Nudge"), say("What should I aim for?"), () => view.askForNudge());
  const analyze = opener("Analyze", say("What if I play this?"));
  const review = opener("Review", say("Why did I lose? What was better?"));
  const why = () => view.notice.say(view.snapshot.runLimit);
  const atOnce = choice(say("At once"), say("How many cards can I move?"), why);
  const outlook = aid(say("Outlook"), say("Can I still win?"), "show_outlook");
  const targets = aid(say("Targets"), say("Where can this card go?"), "show_targets");
  const coach = new Dropdown(
    say("Coach"),
    say("What to aim for, what if, and why did I lose?"),
    [nudge, analyze, review, atOnce, outlook, targets, view.offers.others],
    signal,
  );
  const more = new Dropdown(
    say("More"),
    say("Paste, results, settings and help"),
    [
      opener("Paste", say("Load a board or a solution")),
      choice(say("Set up a position"), say("Place any cards where you like"), () =>
        view.act("set_up"),
      ),
      opener("Results", say("Wins, streaks and best times")),
      ...(view.snapshot.hasJournal
        ? [
            opener("HandIn", say("Download your journal")),
            opener("BringBack", say("Go on with your own work")),
          ]
        : []),
      opener("Settings", say("Theme, one-click moves and clock")),
      opener("Help", say("Rules, moving cards and keys")),
    ],
    signal,
  );
  const moves = button(
    panelTitle("Moves"),
    () => panels.open(panels.current === "Moves" ? null : "Moves"),
    {
      title: say("Step through the game, or copy it"),
    },
  );
  const enlarge = button("", () => (fullScreen.isOn ? fullScreen.leave() : fullScreen.enter()));
  enlarge.className = "fc-enlarge";
  more.element.classList.add("fc-more");
  const language = select({});
  language.name = "language";
  language.ariaLabel = language.title = say("Language");
  language.addEventListener("change", () => view.setOption("language", language.value));

  return {
    element: h(
      "div",
      { class: "fc-tools", role: "group", "aria-label": say("Aids") },
      coach.element,
      moves,
      language,
      more.element,
      enlarge,
    ),
    lastControl: enlarge,
    openList: () => [coach, more].find((list) => list.isOpen),
    /** @param {Snapshot} snapshot */
    update({ menu, front, options, status }) {
      const isLost = view.link.health === "lost";
      coach.element.hidden = Boolean(menu);
      // The buttons that step through a line take the place of these.
      moves.hidden = Boolean(menu) || !view.line.element.hidden;
      more.element.hidden = !view.line.element.hidden;
      setAttribute(moves, "aria-expanded", `${panels.current === "Moves"}`);
      setAttribute(outlook, "aria-pressed", `${options.show_outlook}`);
      setAttribute(targets, "aria-pressed", `${options.show_targets}`);
      for (const each of [coach.button, more.button]) each.disabled = isLost;
      for (const each of [analyze, review, moves]) each.disabled = isLost || status === "paused";
      for (const each of [nudge, atOnce]) each.disabled = status !== "playing";
      setText(enlarge, fullScreen.isOn ? say("Leave full screen") : say("Full screen"));
      language.hidden = front !== "menu";
      if (!menu || language.length) return;
      for (const [value, name] of Object.entries(menu.languages)) {
        language.add(h("option", { value, lang: value }, name));
      }
      language.value = options.language;
    },
  };
}

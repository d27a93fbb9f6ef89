// The month's deals of the day. Any of them up to today can be played.

/** @import {Month} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, h } from "../dom.js";
import { languageTag, say } from "../language.js";

const DAYS_IN_A_WEEK = 7;

/** @param {View} view @param {Month} month */
export function calendar(view, { days, firstWeekday }) {
  /** @param {number} index From the month's first day. @param {Intl.DateTimeFormatOptions} form */
  const dateAt = (index, form) => {
    const date = new Date(days[0].date);
    date.setUTCDate(index + 1);
    return date.toLocaleDateString(languageTag(), { ...form, timeZone: "UTC" });
  };
  const weekdays = Array.from({ length: DAYS_IN_A_WEEK }, (_, index) =>
    h("small", { "aria-hidden": "true" }, dateAt(index - firstWeekday, { weekday: "narrow" })),
  );
  const cells = days.map(({ date, state }, index) => {
    const day = dateAt(index, { month: "long", day: "numeric" });
    const name = {
      own: say("{day}: won", { day }),
      helped: say("{day}: won, but it sets no record", { day }),
      open: say("{day}: play its deal", { day }),
      future: day,
    }[state];
    const play = () => view.act("deal_of_the_day", { day: date });
    const cell = button(`${index + 1}`, play, {
      "aria-label": name,
      title: name,
      "data-key": date,
    });
    cell.dataset.day = state;
    cell.disabled = state === "future";
    return cell;
  });
  cells[0].style.setProperty("--first-weekday", `${firstWeekday + 1}`);
  const title = say("Deals of the day in {month}", { month: dateAt(0, { month: "long" }) });
  return [
    h("div", { role: "heading", "aria-level": 3 }, title),
    h("div", { class: "fc-calendar", role: "group", "aria-label": title }, ...weekdays, ...cells),
  ];
}

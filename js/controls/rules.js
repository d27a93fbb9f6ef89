// The controls that choose the rules, on the menu and in a set-up.

/** @import {MenuShown, Rules} from "../contract.js" */
import { field, h, isOn, select, setOn, setText, toggle } from "../dom.js";
import { say } from "../language.js";
import { autoplayNames, supermoveNames } from "../names.js";

/** @param {Pick<MenuShown, "rules" | "maxCells" | "supermoves" | "autoplays">} offered */
export function ruleOptions({ rules, maxCells, supermoves, autoplays }, changed = () => {}) {
  const counts = Array.from({ length: maxCells + 1 }, (_, count) => [count, `${count}`]);
  const cells = select(Object.fromEntries(counts));
  const supermove = explained(say("Supermove"), supermoveNames(), supermoves);
  const autoplay = explained(say("Autoplay"), autoplayNames(), autoplays);
  const takeBack = toggle(say("Take cards back from the foundations"), changed);
  const element = h(
    "div",
    { class: "fc-options" },
    field(say("Free cells"), cells),
    ...supermove.elements,
    ...autoplay.elements,
    takeBack,
  );
  element.addEventListener("change", changed);

  /** @param {Rules} shown */
  function show(shown) {
    if (cells.value !== `${shown.cells}`) cells.value = `${shown.cells}`;
    supermove.show(shown.supermove);
    autoplay.show(shown.autoplay);
    setOn(takeBack, shown.take_back);
  }
  show(rules);
  return {
    element,
    show,
    /** @returns {Rules} */
    read: () => ({
      cells: Number(cells.value),
      supermove: supermove.choice.value,
      autoplay: autoplay.choice.value,
      take_back: isOn(takeBack),
    }),
  };
}

/** @param {string} name @param {Record<string, string>} labels
 * @param {Record<string, string>} meanings */
function explained(name, labels, meanings) {
  const choice = select(labels);
  const meaning = h("p", { "aria-live": "polite" });
  /** @param {string} value */
  function show(value) {
    if (choice.value !== value) choice.value = value;
    setText(meaning, meanings[value]);
  }
  choice.addEventListener("change", () => show(choice.value));
  return { choice, show, elements: [field(name, choice), meaning] };
}

/** @import {View} from "../types.js" */
import { field, form, h } from "../dom.js";
import { say, sayAs } from "../language.js";

/** A field for a deal's number, with its button.
 * @param {View} view @param {(deal: number) => void} chosen */
export function dealField(view, chosen) {
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  function choose() {
    const digits = number.value.replace(/^\s*#|[\s,]/g, "");
    if (/^\d{1,15}$/.test(digits)) chosen(Number(digits));
    else view.notice.say(say("A deal number is a whole number, such as 617."), "refusal");
  }
  const element = form(
    choose,
    field(say("Deal number"), number),
    h("button", { type: "submit" }, sayAs("verb", "Deal")),
  );
  element.className = "fc-row";
  return element;
}

/** @import {View} from "../types.js" */
import { field, form, h } from "../dom.js";
import { say, sayAs } from "../language.js";

/** A whole number as people write it, or else null. @param {string} text */
function wholeNumber(text) {
  const plain = text
    .normalize("NFKC") // full-width digits and signs
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (arabic) => `${arabic.charCodeAt(0) % 16}`)
    .replace(/^\s*#|[\s,'’\u066c]/g, "");
  // A point sets thousands apart only where it can be nothing else.
  const digits = /^[1-9]\d{0,2}([.。]\d{3})+$/.test(plain) ? plain.replace(/\D/g, "") : plain;
  return /^\d{1,15}$/.test(digits) ? Number(digits) : null;
}

/** A field for a deal's number, with its button.
 * @param {View} view @param {(deal: number) => void} chosen */
export function dealField(view, chosen) {
  const number = h("input", { inputmode: "numeric", autocomplete: "off" });
  function choose() {
    const deal = wholeNumber(number.value);
    if (deal !== null) chosen(deal);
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

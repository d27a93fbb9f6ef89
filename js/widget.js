/** @import {Model} from "./host/link.js" */
import { keepStill } from "./host/still.js";
import { languageTag, speak } from "./language.js";
import { View } from "./view.js";

/** Each part words its controls once, so a new language gets a new view.
 * @param {{model: Model, el: HTMLElement}} context */
export function render({ model, el }) {
  el.classList.add("freecell-holder");
  let shown = show(model, el);
  function showAgain() {
    const hadFocus = shown.view.focused;
    shown.remove();
    shown = show(model, el);
    if (hadFocus) shown.view.focus();
  }
  model.on("change:_catalogue", showAgain);
  return () => {
    model.off("change:_catalogue", showAgain);
    shown.remove();
  };
}

/** @param {Model} model @param {HTMLElement} parent */
function show(model, parent) {
  speak(model.get("_catalogue") ?? {});
  const life = new AbortController();
  const view = new View(model, life.signal);
  view.root.lang = languageTag();
  keepStill(model, view.root, life.signal);
  parent.append(view.root);
  return {
    view,
    remove() {
      life.abort();
      view.root.remove();
    },
  };
}

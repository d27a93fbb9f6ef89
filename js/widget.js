/** @import {Model} from "./host/link.js" */
import { Shell } from "./host/shell.js";
import { keepStill } from "./host/still.js";
import { languageTag, speak } from "./language.js";
import { View } from "./view.js";

/** Each part words its controls once, so a new language gets a new view.
 * @param {{model: Model, el: HTMLElement}} context */
export function render({ model, el }) {
  const life = new AbortController();
  const shell = new Shell(life.signal);
  let shown = show(model, shell);
  el.classList.add("freecell-holder");
  el.append(shell.root);

  function showAgain() {
    const { focused, panels } = shown.view;
    const panel = panels.current;
    shown.end();
    shown = show(model, shell);
    if (panel) shown.view.panels.open(panel);
    const heir = [...shell.root.querySelectorAll("select")].find(
      ({ name }) => name && name === focused?.getAttribute("name"),
    );
    if (focused) (heir ?? shell.root).focus({ preventScroll: true });
  }
  model.on("change:_catalogue", showAgain);
  return () => {
    model.off("change:_catalogue", showAgain);
    shown.end();
    life.abort();
    shell.root.remove();
  };
}

/** @param {Model} model @param {Shell} shell */
function show(model, shell) {
  speak(model.get("_catalogue") ?? {});
  const life = new AbortController();
  const view = new View(model, shell, life.signal);
  shell.view = view;
  shell.root.lang = languageTag();
  keepStill(model, view);
  return { view, end: () => life.abort() };
}

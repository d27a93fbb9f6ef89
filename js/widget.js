/** @import {Snapshot} from "./types.js" */
import { keepStill } from "./host/still.js";
import { View } from "./view.js";

/** @type {import("@anywidget/types").Render<{_snapshot: Snapshot}>} */
function render({ model, el }) {
  const life = new AbortController();
  const { root } = new View(model, life.signal);
  keepStill(model, root, life.signal);
  el.classList.add("freecell-holder");
  el.append(root);
  return () => {
    life.abort();
    root.remove();
  };
}

export default { render };

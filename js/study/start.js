// The script of a study's page or output. freecell_widget/study/pages/page.py writes the rest.

import { languageTag, speak } from "../language.js";
import { Viewer } from "./viewer.js";

// Some hosts run a script away from its place, so each brings to life whatever is waiting.
for (const study of document.querySelectorAll(".freecell-study:not(.fc-live)")) {
  const data = study.querySelector('script[type="application/json"]')?.textContent;
  if (!data) continue;
  const { catalogue, ...lines } = JSON.parse(data);
  speak(catalogue);
  const viewer = new Viewer(lines);
  viewer.root.lang = languageTag();
  study.querySelector(".fc-paper")?.before(viewer.root);
  study.classList.add("fc-live");
  if (study.closest(".fc-page")) viewer.root.focus({ preventScroll: true });
}

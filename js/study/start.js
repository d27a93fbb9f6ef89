// The script of a study's page or output. freecell_widget/study/pages/page.py writes the rest.

import { speak } from "../language.js";
import { openChapters } from "./contents.js";

const DATA = 'script[type="application/vnd.freecell-chapters+json"]';

// Some hosts run a script away from its place, so each brings to life whatever is waiting.
for (const study of document.querySelectorAll(".freecell-study:not(.fc-live)")) {
  const data = study.querySelector(DATA)?.textContent;
  if (!data) continue;
  const { catalogue, chapters } = JSON.parse(data);
  speak(catalogue);
  const first = openChapters(study, chapters);
  study.classList.add("fc-live");
  if (study.closest(".fc-page")) first.focus({ preventScroll: true });
}

// The front page: one board, whose Python runs in a worker.
// An address reaches Python only as the arguments of a call, so it can carry no code.

import * as site from "../site.js";

const { words, sizes, lock, stems } = site.settings;
const [loading, stage, problems, notebooks, holder] = [
  "loading",
  "stage",
  "problems",
  "notebooks",
  "board",
].map((id) => document.getElementById(id));
const bar = loading.querySelector("progress");

// How full the bar is when each stage begins.
const SHARES = { fetching: 0.05, starting: 0.7, dealing: 0.85 };
const LEFT_AT = `FreeCell step in hand - ${new URL(".", location).pathname}`;

const page = {
  language: site.lastLanguage(),
  stage: "fetching",
  isStored: true,
  problems: {},
  failure: "",
};

function draw() {
  const said = words[page.language];
  const troubles = [
    ...(page.problems[page.language] ?? []),
    !page.isStored && said.not_stored,
    page.failure,
  ];
  document.documentElement.lang = page.language;
  for (const [element, text] of [
    [stage, said[page.stage]],
    [notebooks, said.notebooks],
    [problems, troubles.filter(Boolean).join("\n")],
  ]) {
    if (element.textContent !== text) element.textContent = text;
  }
}

function reach(name, share = 0) {
  if (page.failure || SHARES[name] + share < bar.value) return;
  [page.stage, bar.value] = [name, SHARES[name] + share];
  draw();
}

const waiting = new Set(Object.keys(sizes));
function noteDownload(name) {
  if (!waiting.delete(name)) return;
  const total = (names) => names.reduce((sum, each) => sum + sizes[each], 0);
  const done = 1 - total([...waiting]) / total(Object.keys(sizes));
  if (waiting.size) reach("fetching", done * (SHARES.starting - SHARES.fetching));
  else reach("starting");
}

function fail(message = "") {
  bar.remove();
  Object.assign(page, { stage: "failed", failure: message });
  draw();
}

/** As much of anywidget's model as the board uses. Resolves once Python has described the board. */
function startPython() {
  const worker = new Worker("python.js", { type: "module" });
  const [state, listeners] = [{}, {}];
  const listening = (event) => {
    listeners[event] ??= new Set();
    return listeners[event];
  };
  const tell = (event, ...details) => {
    for (const listener of [...listening(event)]) listener(...details);
  };
  const model = {
    get: (name) => state[name],
    on: (event, listener) => listening(event).add(listener),
    off: (event, listener) => listening(event).delete(listener),
    send: (command) => worker.postMessage(JSON.stringify(command)),
  };
  function take({ name, value, message, problems }) {
    if (problems) page.problems = problems;
    else if (message) tell("msg:custom", message);
    else {
      state[name] = value;
      tell(`change:${name}`);
    }
  }
  // Python refuses a far shorter fragment.
  const link = [
    location.search.slice(1),
    site.recall(LEFT_AT) ?? "",
    location.hash.slice(1, 100_000),
  ];
  worker.postMessage({ lock, stems, opening: [site.defaultLanguage(), ...link] });
  return new Promise((resolve) => {
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = ({ data }) => {
      if (data.fetched) noteDownload(data.fetched);
      if (data.stage) reach(data.stage);
      if (data.failure) fail(data.failure);
      if (!data.news) return;
      data.news.forEach(take);
      Object.assign(page, { isStored: data.isStored, language: state._snapshot.options.language });
      const { name = "", step = "" } = state._snapshot.lesson ?? {};
      site.remember(LEFT_AT, new URLSearchParams({ lesson: name, step }));
      site.rememberLanguage(page.language);
      draw();
      resolve(model);
    };
  });
}

// A browser does not load the page again for an address that differs only after its "#".
addEventListener("hashchange", () => location.hash.startsWith("#study") && location.reload());
draw();
site.askToKeepWork();
try {
  await site.keepSite();
  const [model, widget] = await Promise.all([startPython(), import("./widget.js")]);
  widget.default.render({ model, el: holder });
  loading.remove();
  const board = holder.querySelector(".freecell");
  if (!board.contains(document.activeElement)) board.focus();
  // A link is followed once, so that a reload comes back to whatever the learner went on to.
  history.replaceState(null, "", location.pathname);
} catch (error) {
  fail(error?.message);
}

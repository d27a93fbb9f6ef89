// The front page: JupyterLite's console app, which runs one line and shows only its board.
// The app's own reading of the address is switched off, so an address reaches Python as data only.

const { words, sizes, options } = JSON.parse(document.getElementById("front-page").textContent);
const [loading, stage, problems] = ["loading", "stage", "problems"].map((id) =>
  document.getElementById(id),
);
const bar = loading.querySelector("progress");

// How full the bar is when each stage begins.
const SHARES = { fetching: 0.3, starting: 0.7, dealing: 0.9 };
const PATIENCE_FOR_STORAGE = 10_000;
const LEFT_AT = `FreeCell step in hand - ${new URL(".", location).pathname}`;
// Read before the app can change it. Python refuses a far shorter one.
const fragment = location.hash.slice(1, 100_000);

const findBoard = () => document.querySelector(".freecell[data-status]");
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function eventually(find) {
  while (!find()) await pause(20);
  return find();
}

function reach(name, share = 0) {
  if (SHARES[name] + share < bar.value) return;
  bar.value = SHARES[name] + share;
  if (stage.textContent !== words[name]) stage.textContent = words[name];
}

function followDownloads() {
  // The app is a hundred or so small files, so each fills a little of what is left of its share.
  new PerformanceObserver((fetched) => {
    const left = Math.max(SHARES.fetching - bar.value, 0);
    bar.value += left * (1 - 0.98 ** fetched.getEntries().length);
  }).observe({ type: "resource" });
  const total = (names) => names.reduce((sum, name) => sum + sizes[name], 0);
  const waiting = new Set(Object.keys(sizes));
  new BroadcastChannel("freecell-loading").onmessage = ({ data: name }) => {
    if (!waiting.delete(name)) return;
    const done = 1 - total([...waiting]) / total(Object.keys(sizes));
    if (waiting.size) reach("fetching", done * (SHARES.starting - SHARES.fetching));
    else reach("starting");
  };
}

/** Python reaches the learner's files through JupyterLite's service worker, and only if that is
 * there when the kernel starts. A forced reload goes round it, and a plain one brings it back. */
async function storage() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  await Promise.race([workers.ready, pause(PATIENCE_FOR_STORAGE)]);
  await Promise.race([eventually(() => workers.controller), pause(1000)]);
  const isBypassed = !workers.controller && (await workers.getRegistration())?.active;
  const hasRetried = history.state?.hasRetried;
  history.replaceState({ hasRetried: Boolean(isBypassed) }, "");
  if (isBypassed && !hasRetried) await new Promise(() => location.reload());
}

/** After this encoding, no character of the text can end a Python string. */
const quoted = (text) => `"${encodeURIComponent(text)}"`;

async function openBoard() {
  await import("../config-utils.js");
  const app = await eventually(() => window.jupyterapp);
  await Promise.all([app.started, storage()]);
  reach("fetching");
  const panel = await app.commands.execute("console:create", {
    kernelPreference: { name: "python" },
  });
  await panel.sessionContext.ready;
  await panel.sessionContext.session.kernel.info;
  // The console would keep Enter for its own hidden prompt, so no form or comment would get it.
  panel.console.node.removeEventListener("keydown", panel.console, true);
  reach("dealing");
  const given = [
    JSON.stringify(options),
    location.search.slice(1),
    localStorage[LEFT_AT] ?? "",
    fragment,
  ];
  await panel.console.inject(
    `from freecell_widget.lite.front_board import show\nboard = show(${given.map(quoted)})`,
  );
  for (const output of [...panel.console.cells].at(-1).model.outputs.toJSON()) {
    if (output.output_type === "error") throw new Error(output.evalue);
    if (output.name === "stdout") problems.append([output.text].flat().join("").trim());
  }
  return eventually(findBoard);
}

function rememberStep() {
  const { lesson = "", step = "" } = findBoard()?.dataset ?? {};
  if (findBoard()) localStorage[LEFT_AT] = new URLSearchParams({ lesson, step });
}

// A browser does not load the page again for an address that differs only after its "#".
addEventListener("hashchange", () => location.hash.startsWith("#study") && location.reload());
followDownloads();
try {
  const board = await openBoard();
  loading.remove();
  if (!board.contains(document.activeElement)) board.focus();
  // A link is followed once, so that a reload comes back to whatever the learner went on to.
  history.replaceState(history.state, "", location.pathname);
  rememberStep();
  new MutationObserver(rememberStep).observe(document.body, {
    subtree: true,
    attributeFilter: ["data-lesson", "data-step"],
  });
} catch (error) {
  bar.remove();
  stage.textContent = words.failed;
  problems.textContent = error?.message ?? error;
}

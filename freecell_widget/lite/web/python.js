// The worker in which the front page's Python runs. lite/front_board.py is the other end.

import { loadPyodide } from "../static/pyodide/loader.js";
import { Drive } from "./drive.js";

const [PACKAGES, LESSONS, LEARNER] = ["/packages", "/lessons", "/drive"];
// Nothing that is imported is ever garbage, and looking for it takes a tenth of the time.
const IMPORT = `
import gc, sys
gc.disable()
sys.path.append("${PACKAGES}")
from freecell_widget.lite.front_board import open_board
gc.freeze()
gc.enable()
open_board`;

const report = (error) => postMessage({ failure: `${error?.message ?? error}` });

new PerformanceObserver((fetched) => {
  for (const { name } of fetched.getEntries()) postMessage({ fetched: name.split("/").pop() });
}).observe({ type: "resource" });

// Pyodide only logs a failure to get its own code, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(report);

/** Over plain http there is no service worker to see that it is the newest. */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

async function start({ lock, stems, opening }) {
  const [python, packages, lessons] = await Promise.all([
    loadPyodide({
      indexURL: new URL("../static/pyodide/", location).href,
      stdLibURL: new URL("library.zip", location).href,
      lockFileContents: lock,
    }),
    download("packages.zip"),
    download("lessons.zip"),
  ]);
  postMessage({ stage: "dealing" });
  python.unpackArchive(packages, "zip", { extractDir: PACKAGES });
  python.unpackArchive(lessons, "zip", { extractDir: LESSONS });
  const openBoard = python.runPython(IMPORT);
  python.FS.mkdir(LEARNER);
  python.FS.chdir(LEARNER);
  const drive = new Drive(python.FS, stems);
  let board;

  async function exchange(work) {
    let failure;
    const isStored = await drive.use(() => {
      try {
        work();
      } catch (error) {
        failure = error;
      }
    });
    if (failure) throw failure;
    postMessage({ news: JSON.parse(board.news()), isStored });
  }

  await exchange(() => {
    board = openBoard(LESSONS, ...opening);
  });
  return (command) => exchange(() => board.receive(command));
}

let [queue, run] = [Promise.resolve(), null];
addEventListener("message", ({ data }) => {
  queue = queue
    .then(async () => {
      if (run) await run(data);
      else run = await start(data);
    })
    .catch(report);
});

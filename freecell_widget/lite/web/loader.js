// What JupyterLite's kernel imports in place of Pyodide's own loader. It runs in a worker.
// Pyodide's modules end in .js here, because nginx knows no type for .mjs.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

// The front page's progress bar listens to this.
const progress = new BroadcastChannel("freecell-loading");
new PerformanceObserver((fetched) => {
  for (const { name } of fetched.getEntries()) progress.postMessage(name.split("/").pop());
}).observe({ type: "resource" });

/** The kernel installs whatever of its own is not among `packages`, so it cannot be told to do
 * without one. `leaveOut` does that. */
export const loadPyodide = ({ packages, leaveOut = [], ...options }) =>
  load({
    ...options,
    createPyodideModule,
    packages: packages.filter((name) => !leaveOut.includes(name)),
  });

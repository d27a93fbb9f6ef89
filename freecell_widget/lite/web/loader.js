// What JupyterLite's kernel and the front page import in place of Pyodide's own loader.
// Pyodide's modules end in .js here, because nginx knows no type for .mjs.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export const loadPyodide = (options) => load({ ...options, createPyodideModule });

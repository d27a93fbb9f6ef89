// node in_pyodide.mjs FOLDER SCRIPT OUTPUT PACKAGE...
// Runs a Python script in the Pyodide of a folder, and writes its last value, which is bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, output, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const python = await loadPyodide({ packages });
writeFileSync(output, python.runPython(readFileSync(script, "utf8")).toJs());

// Bundles the renderer into the Python package: the board, and the viewer of a study.
// Each board and each study sends its own copy to the page, so both are minified.

import { writeFile } from "node:fs/promises";
import { build } from "esbuild";

// Naming Safari gives the styles the prefixes that it needs.
const target = ["es2022", "safari16"];
const options = { target, charset: "utf8", minify: true, lineLimit: 200 };

/** @param {string} entry @param {import("esbuild").BuildOptions} [more] */
async function bundled(entry, more) {
  const { outputFiles } = await build({
    ...options,
    ...more,
    entryPoints: [entry],
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} name @param {string} code */
function write(name, code) {
  const banner = "/* Built from js/ by `npm run build`. Do not edit. */\n";
  return writeFile(`../freecell_widget/widget/static/${name}`, banner + code);
}

// Some hosts load a script once for all their boards. It runs afresh for each view, so that each
// can have its own language.
const board = await bundled("widget.js", { format: "iife", globalName: "board" });
const reloading = await bundled("host/reloading.js", { format: "iife", globalName: "reloading" });
await write(
  "widget.js",
  `${reloading}export default { ...reloading, render(context) {\n${board}return board.render(context);\n} };\n`,
);
await write("widget.css", await bundled("styles/widget.css"));

await write("viewer.js", await bundled("study/start.js", { format: "iife" }));
const styles = await bundled("styles/viewer.css");
await write("viewer.css", styles.replace(/\.freecell(?![\w-])/g, ".fc-viewer"));

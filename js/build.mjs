// Bundles the renderer into the Python package: the board, and the viewer of a study.
// Each board and each study sends its own copy to the page, so neither has comments.

import { writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const options = { target: "es2022", charset: "utf8" };

/** @param {string} entry @param {import("esbuild").BuildOptions} more */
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

for (const loader of ["js", "css"]) {
  const name = `widget.${loader}`;
  // Esbuild's only way to drop all comments is to drop the spaces, so a second pass indents again.
  const code = await bundled(loader === "css" ? `styles/${name}` : name, {
    format: "esm",
    minifyWhitespace: true,
  });
  await write(name, (await transform(code, { ...options, loader })).code);
}

await write("viewer.js", await bundled("study/start.js", { format: "iife", minify: true }));
const styles = await bundled("styles/viewer.css", { minify: true });
await write("viewer.css", styles.replace(/\.freecell(?![\w-])/g, ".fc-viewer"));

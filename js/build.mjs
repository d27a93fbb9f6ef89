// Bundles the renderer into the Python package. The result is readable, but has no comments,
// because every board sends its own copy to the page and into the saved notebook.

import { writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const options = { target: "es2022", charset: "utf8" };

for (const loader of ["js", "css"]) {
  const name = `widget.${loader}`;
  const { outputFiles } = await build({
    ...options,
    entryPoints: [loader === "css" ? `styles/${name}` : name],
    bundle: true,
    format: "esm",
    minifyWhitespace: true, // esbuild's only way to drop all comments; the next pass indents again
    write: false,
  });
  const { code } = await transform(outputFiles[0].text, { ...options, loader });
  const banner = "/* Built from js/ by `npm run build`. Do not edit. */\n";
  await writeFile(`../freecell_widget/widget/static/${name}`, banner + code);
}

// The "auto" theme follows the notebook, which prefers-color-scheme does not.

/** For each host's attribute on the body or the document's root, the values that mean dark. */
const DARK = {
  "data-jp-theme-light": ["false"], // JupyterLab, Notebook and Voilà
  "data-theme": ["dark"], // marimo
  "data-vscode-theme-kind": ["vscode-dark", "vscode-high-contrast"],
  theme: ["dark"], // Colab
};

/** @param {Document} page */
export function hostTheme({ body, documentElement }) {
  const isDark = Object.entries(DARK).some(([name, values]) =>
    values.includes(body.getAttribute(name) ?? documentElement.getAttribute(name) ?? ""),
  );
  return isDark ? "dark" : "light";
}

/** @param {Document} page @param {() => void} changed @param {AbortSignal} signal */
export function watchHostTheme({ body, documentElement }, changed, signal) {
  const observer = new MutationObserver(changed);
  for (const element of [body, documentElement]) {
    observer.observe(element, { attributeFilter: Object.keys(DARK) });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}

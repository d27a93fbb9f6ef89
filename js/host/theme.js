// The "auto" theme follows the notebook, which prefers-color-scheme does not.

/** @param {HTMLElement} body */
export function hostTheme({ dataset }) {
  const isDark = dataset.jpThemeLight === "false" || dataset.theme === "dark";
  return isDark ? "dark" : "light";
}

/** @param {HTMLElement} body @param {() => void} changed @param {AbortSignal} signal */
export function watchHostTheme(body, changed, signal) {
  const observer = new MutationObserver(changed);
  observer.observe(body, { attributeFilter: ["data-jp-theme-light", "data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

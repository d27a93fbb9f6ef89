// Focus that fell out of the board would send the next key to the notebook, or to nothing.

/** What has the focus, if it is inside `root`. @param {HTMLElement} root */
export function focusedIn(root) {
  const { activeElement } = /** @type {Document} */ (root.getRootNode());
  return activeElement instanceof HTMLElement && root.contains(activeElement)
    ? activeElement
    : null;
}

/** The board takes the focus when the control that has it is removed, by whichever part.
 * @param {HTMLElement} root @param {AbortSignal} signal */
export function catchDroppedFocus(root, signal) {
  /** @type {Node | null} */
  let holder = null;
  const watcher = new MutationObserver(() => {
    if (!holder || root.contains(holder)) return;
    holder = null;
    if (document.activeElement === document.body) root.focus({ preventScroll: true });
  });
  watcher.observe(root, { childList: true, subtree: true });
  /** @param {Event} event */
  function follow(event) {
    const path = /** @type {Node[]} */ (event.composedPath());
    if (!path.includes(root)) holder = null;
    else if (event.type === "focusin") holder = path[0];
  }
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, follow, { signal, capture: true });
  }
  signal.addEventListener("abort", () => watcher.disconnect());
}

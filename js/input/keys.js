// What a key means on any keyboard, and which keys are the host's.

const OTHER_ALPHABET = /[^\p{ASCII}\p{Script=Latin}]/u;
const SUPPRESS = "data-lm-suppress-shortcuts";
const COMPOSING = 229;
const EDITING = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete|Insert)$/;

/**
 * A character in lower case, or the name of a key. A key that types no Latin letter or digit
 * stands for the one that an English keyboard has in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, shiftKey }) {
  const [, kind, sign] = code.match(/^(Key|Digit)(.)$/) ?? [];
  // AZERTY types its digits only with Shift.
  if (kind === "Digit" && !shiftKey && !/^\d$/.test(key)) return sign;
  if (kind === "Key" && OTHER_ALPHABET.test(key)) return sign.toLowerCase();
  if (key === "؟") return "?";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @param {KeyboardEvent} event */
export const isInField = (event) =>
  /** @type {Element} */ (event.composedPath()[0]).matches(
    "input:not([type=range], [type=checkbox]), textarea, select",
  );

/** Such as Ctrl+S: a chord that means nothing to the board or its fields.
 * @param {KeyboardEvent} event */
export function isHostsChord(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = keyOf(event);
  // In a field, Alt types characters, with Ctrl too on Windows.
  if (isInField(event))
    return (ctrlKey || metaKey) && !altKey && !EDITING.test(key) && key !== "Enter";
  if (event.getModifierState("AltGraph")) return false;
  if (ctrlKey || metaKey) return !["z", "y", "c"].includes(key);
  return altKey || (shiftKey && key === "Enter");
}

/** VS Code copies and pastes only when its listener on the window hears the keys.
 * @param {KeyboardEvent} event */
export function isClipboardKey(event) {
  const key = keyOf(event);
  if (key === "Insert") return isInField(event) && event.shiftKey;
  const keys = isInField(event) ? ["a", "c", "v", "x"] : ["c"];
  return (event.ctrlKey || event.metaKey) && keys.includes(key);
}

/**
 * Keeps JupyterLab and Notebook from running their commands on any keys but their own chords.
 * They look for the attribute as the key passes the document, which is after the window.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
export function keepKeysFromHost(root, signal) {
  const weakRoot = new WeakRef(root); // a study's viewer is never told of its end
  /** @param {KeyboardEvent} event */
  function decide(event) {
    const element = weakRoot.deref();
    const isLetThrough = element && event.composedPath().includes(element) && isHostsChord(event);
    element?.toggleAttribute(SUPPRESS, !isLetThrough);
  }
  root.toggleAttribute(SUPPRESS, true);
  addEventListener("keydown", decide, { signal, capture: true });
}

/**
 * While Chinese or the like is composed, no part of the board hears a key, and no form is sent.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
export function leaveKeysToInputMethods(root, signal) {
  /** @param {KeyboardEvent} event */
  function leave(event) {
    // Safari ends a composition before its last key, which then has only this code to show for it.
    if (!(event.isComposing || (event.keyCode === COMPOSING && isInField(event)))) return;
    event.stopPropagation();
    if (event.key === "Enter") event.preventDefault();
  }
  root.addEventListener("keydown", leave, { signal, capture: true });
}

/**
 * JupyterLab leaves the focus alone at a click on the margin of the cell that has it.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
export function leaveAtAClickBeside(root, signal) {
  /** @param {MouseEvent} event */
  function leave(event) {
    const [cell, path] = [root.closest(".jp-Cell"), event.composedPath()];
    if (!(cell instanceof HTMLElement) || event.defaultPrevented) return;
    if (path.includes(cell) && !path.includes(root) && root.matches(":focus-within")) {
      cell.focus({ preventScroll: true });
    }
  }
  addEventListener("mousedown", leave, { signal, capture: true });
}

// The second half of a double click reaches only what the first half pressed.

/** @typedef {Pick<PointerEvent, "timeStamp" | "clientX" | "clientY" | "pointerType">} Click */

export const DOUBLE_CLICK_MS = 400;
// How far apart the two halves may land, in pixels.
const SLIP = { mouse: 10, finger: 24 };

/** @param {Click} first @param {Click} second */
export function isSecondHalf(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const slip = second.pointerType === "touch" ? SLIP.finger : SLIP.mouse;
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && apart < slip;
}

/**
 * A click often puts something else under the pointer, which can even be part of the notebook.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
export function guardSecondClicks(root, signal) {
  /** @type {{release: Click, pressed: Pressed} | null} */
  let first = null;
  /** The press that is under way. @type {{pressed: Pressed, isHere: boolean} | null} */
  let press = null;
  let [isOnAnother, isStray] = [false, false];
  const weakRoot = new WeakRef(root); // a study's viewer is never told of its end
  const options = { signal, capture: true };

  /** @param {PointerEvent} event */
  function down(event) {
    const pressed = pressedBy(event);
    press = { pressed, isHere: event.composedPath().some((it) => it === weakRoot.deref()) };
    const before = first?.pressed;
    isOnAnother =
      Boolean(before) && !(before?.element === pressed.element && before.name === pressed.name);
    // A mouse counts its own clicks, but too late for the table, which acts on the pointer's events.
    const isTimed = event.pointerType === "touch" || pressed.element.matches(".fc-table");
    isStray = isOnAnother && isTimed && first !== null && isSecondHalf(first.release, event);
    if (isStray) event.stopPropagation();
  }

  /** @param {PointerEvent} release */
  function up(release) {
    if (!isStray) first = press?.isHere ? { release, pressed: press.pressed } : null;
  }

  /** @param {MouseEvent} event */
  function swallowIfStray(event) {
    isStray ||= isOnAnother && event.detail > 1;
    // A click that a key makes has no count.
    if (!(isStray && event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", down, options);
  addEventListener("pointerup", up, options);
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    addEventListener(type, swallowIfStray, options);
  }
}

/** @typedef {ReturnType<typeof pressedBy>} Pressed */

/** A button that has changed its name, as Pause does, or its value, is another button.
 * @param {Event} event */
function pressedBy(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const element = target.closest("button, label, .fc-table") ?? target;
  return {
    element,
    name: element instanceof HTMLButtonElement ? element.textContent + element.value : "",
  };
}

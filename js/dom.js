/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.map((child) => directed(element, child)));
  return element;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const CARD_NAME = /((?:10|[2-9TJQKA])[♣♦♥♠]\ufe0f?|\b(?:10|[2-9TJQKA])[CDHS]\b)/;

/**
 * Hebrew or Arabic text gives its element its own direction, in which "9♥" must not become "♥9".
 * @param {HTMLElement} parent @param {Node | string} text
 */
function directed(parent, text) {
  if (typeof text !== "string" || !RIGHT_TO_LEFT.test(text)) return text;
  parent.dir = "auto";
  if (parent.matches("textarea, option")) return text;
  const span = document.createElement("span");
  const parts = text.split(CARD_NAME);
  span.append(...parts.map((part, index) => (index % 2 ? h("bdi", {}, part) : part)));
  return span;
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}

/** A button with a line that says what it is for.
 * @param {string} name @param {string} use @param {() => unknown} action */
export function choice(name, use, action) {
  const element = button(name, action);
  describe(element, use);
  return element;
}

/** Gives a button that line, which is no part of its name.
 * @param {HTMLElement} element @param {string} use */
export function describe(element, use) {
  element.querySelector("small")?.remove();
  element.setAttribute("aria-label", element.textContent);
  element.setAttribute("aria-description", use);
  element.append(h("small", {}, use));
}

/** @param {string} text @param {HTMLElement} control */
export function field(text, control) {
  // Otherwise a select's name would include its options.
  control.setAttribute("aria-label", text);
  return h("label", { class: "fc-field" }, h("span", {}, text), control);
}

/** @param {() => void} action @param {HTMLElement[]} children */
export function form(action, ...children) {
  const element = h("form", { novalidate: "" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** @param {Record<string, string>} labels For each value. */
export function select(labels) {
  const options = Object.entries(labels).map(([value, label]) => h("option", { value }, label));
  return h("select", {}, ...options);
}

/** A control that is on or off. @param {string} text @param {(on: boolean) => void} changed */
export function toggle(text, changed) {
  const element = button(
    text,
    () => {
      setOn(element, !isOn(element));
      changed(isOn(element));
    },
    { role: "switch", "aria-checked": "false", class: "fc-switch" },
  );
  return element;
}

/** @param {Element} element */
export const isOn = (element) => element.getAttribute("aria-checked") === "true";

/** @param {Element} element @param {boolean} on */
export const setOn = (element, on) => setAttribute(element, "aria-checked", `${on}`);

/** Writes only a change, so live regions do not repeat.
 * @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent === text) return;
  element.replaceChildren(...(text ? [directed(element, text)] : []));
}

/** @param {Element} element @param {string} name @param {string | null} value */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The focus goes to the new child with the same data-key as the one that had it.
 * @param {HTMLElement} parent @param {Node[]} children */
export function replaceKeepingFocus(parent, ...children) {
  const key = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...children);
  const heir = [...parent.querySelectorAll("button")].find((each) => each.dataset.key === key);
  if (key)
    (heir ?? /** @type {HTMLElement} */ (parent.closest("[tabindex]")))?.focus({
      preventScroll: true,
    });
}

/** As m:ss. @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

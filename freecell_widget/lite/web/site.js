// What the front page and the notebooks both do, so that a learner's work and the site are kept.

export const ROOT = new URL(".", import.meta.url);
export const settings = JSON.parse(document.getElementById("freecell-site").textContent);

const LANGUAGE = `FreeCell language - ${ROOT.pathname}`;
// JupyterLite registers the same address, and a scope has only one service worker.
const WORKER = new URL("service-worker.js?enableCache=false", ROOT).href;
const PATIENCE = 10_000;

/** A browser that blocks a site's storage throws at any use of it. */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The front page says that nothing can be kept.
  }
}

/** With its usual script. A browser may pass on a system's name that is no tag, such as "C". */
function written(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return {};
  }
}

/** The site's language, or else the first of the browser's that the board speaks. */
export function defaultLanguage() {
  const wanted = navigator.languages.map(written);
  // Only a language's first mention counts, since "zh-TW, zh" asks for no Simplified Chinese.
  const first = wanted.filter((it) => it === wanted.find((each) => each.language === it.language));
  const ours = first.map(({ language, script }) =>
    language in settings.words && script === written(language).script ? language : null,
  );
  return settings.language ?? ours.find(Boolean) ?? "en";
}

/** The board's, when it was last open. The journal itself takes seconds to reach. */
export function lastLanguage() {
  const last = recall(LANGUAGE);
  return last in settings.words ? last : defaultLanguage();
}

export const rememberLanguage = (language) => remember(LANGUAGE, language);

/** Until the browser agrees, a board offers a download at the end of each lesson. */
export async function askToKeepWork() {
  document.body.toggleAttribute("data-freecell-may-forget", true);
  const isKept = await navigator.storage?.persist?.();
  document.body.toggleAttribute("data-freecell-may-forget", !isKept);
}

/** Resolves when offline.js sees the page's requests, or when it is not worth waiting for that. */
export async function keepSite() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // Without this note JupyterLite removes the worker, and with no network it cannot put it back.
  remember(`${WORKER}-version`, settings.liteVersion);
  const isTakenOver = new Promise((resolve) =>
    workers.addEventListener("controllerchange", () => resolve(fetchAgain())),
  );
  const isNew = workers.register(WORKER).then(({ active }) => !active && isTakenOver);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  // The address that learners are given leads here, but may not have been the way in.
  if (workers.controller) fetch(ROOT).catch(console.warn);
  else await Promise.race([isNew.catch(console.warn), patience]);
}

/** A new worker has seen none of what this page has fetched, or is still fetching. */
function fetchAgain() {
  const since = performance.now();
  const again = (address) => fetch(address).catch(console.warn);
  [ROOT, location.href].forEach(again);
  new PerformanceObserver((fetched) => {
    for (const { name, startTime } of fetched.getEntries()) if (startTime < since) again(name);
  }).observe({ type: "resource", buffered: true });
}

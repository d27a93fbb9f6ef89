// The first half of the site's service worker; JupyterLite's own follows it in the same file.
// It asks the host about every file at every visit, so that a new build shows at once whatever the
// host says about caching. It keeps a copy of each, for when the host does not answer.

{
  const COPIES = `FreeCell - ${registration.scope}`;
  const PATIENCE = 4000;
  // A page and its files come all from the host or all from the copies, so that builds do not mix.
  let isHostSilent = false;

  addEventListener("fetch", (event) => {
    const { method, url, headers } = event.request;
    if (method !== "GET" || headers.has("Range") || !url.startsWith(registration.scope)) return;
    if (url.endsWith("/api/service-worker-heartbeat")) return; // JupyterLite answers it
    event.stopImmediatePropagation();
    event.respondWith(answer(event));
  });

  // A front page that JupyterLite's worker served by itself may have come from the browser's cache.
  // Notebooks are left alone, since one may be unsaved.
  addEventListener("activate", (event) => {
    const reload = (page) =>
      page.url.startsWith(`${registration.scope}board/`) && page.navigate(page.url);
    const found = Promise.all([clients.matchAll(), caches.has(COPIES)]);
    event.waitUntil(found.then(([served, wasOurs]) => wasOurs || served.forEach(reload)));
  });

  async function answer(event) {
    const { url, redirect, mode } = event.request;
    const name = url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
    const copy = await caches.match(name, { cacheName: COPIES, ignoreVary: true }).catch(() => {});
    if (mode === "navigate") isHostSilent = false;
    try {
      if (copy && (await willServe(copy, url, mode === "navigate"))) return copy;
      const response = await fetch(url, { redirect, cache: copy ? "no-store" : "no-cache" });
      // A page cannot be opened from a response that was redirected.
      if (response.status === 200 && !response.redirected) {
        const kept = response.clone();
        event.waitUntil(caches.open(COPIES).then((copies) => copies.put(name, kept)));
      }
      return response;
    } catch {
      return copy ?? Response.error();
    }
  }

  /** The dates are compared here, since some hosts say "not modified" of any older file. */
  async function willServe(copy, url, isPage) {
    if (isHostSilent) return true;
    const signal = isPage ? AbortSignal.timeout(PATIENCE) : null;
    const asking = fetch(url, { method: "HEAD", cache: "no-store", redirect: "manual", signal });
    const host = await asking.catch(() => null);
    const isSilent = !host || host.status === 429 || host.status >= 500;
    if (isPage) isHostSilent = isSilent;
    const stamp = ({ headers }) => headers.get("ETag") ?? headers.get("Last-Modified");
    return isSilent || (host.ok && stamp(host) !== null && stamp(host) === stamp(copy));
  }
}

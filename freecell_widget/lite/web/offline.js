// The first half of the site's service worker; JupyterLite's own follows it in the same file.
// It asks the host about every file at every visit, so that a new build shows at once whatever the
// host says about caching. It keeps a copy of each, for when the host does not answer.

{
  const COPIES = `FreeCell - ${registration.scope}`;
  const PATIENCE = 3000;
  // Files come in turn, so a page would otherwise wait for a silent host once for each.
  const RESPITE = 30_000;
  let silentUntil = 0;

  addEventListener("fetch", (event) => {
    const { method, url } = event.request;
    if (method !== "GET" || !url.startsWith(registration.scope)) return;
    if (url.endsWith("/api/service-worker-heartbeat")) return; // JupyterLite answers it
    event.stopImmediatePropagation();
    event.respondWith(answer(event));
  });

  // The script changes with the package, whose files have new names. A front page that an earlier
  // worker served may be out of date. Notebooks are left alone, since one may be unsaved.
  addEventListener("activate", (event) => {
    const reload = (page) =>
      page.url.startsWith(`${registration.scope}board/`) && page.navigate(page.url);
    const served = clients.matchAll();
    event.waitUntil(caches.delete(COPIES).then(async () => void (await served).forEach(reload)));
  });

  async function answer(event) {
    const { origin, pathname } = new URL(event.request.url);
    const name = origin + pathname.replace(/\/index\.html$/, "/");
    const copy = await caches.match(name, { cacheName: COPIES, ignoreVary: true });
    const newest = fetchNewest(event, name, copy);
    if (!copy) return newest;
    const answered = newest.catch(() => copy);
    event.waitUntil(answered);
    const wait = Date.now() < silentUntil ? 0 : PATIENCE;
    const silence = new Promise((resolve) => setTimeout(resolve, wait));
    const response = await Promise.race([answered, silence]);
    if (!response && wait) silentUntil = Date.now() + RESPITE;
    return response ?? copy;
  }

  async function fetchNewest(event, name, copy) {
    const { url, redirect } = event.request;
    const [tag, date] = ["ETag", "Last-Modified"].map((it) => copy?.headers.get(it));
    const headers = tag ? { "If-None-Match": tag } : date ? { "If-Modified-Since": date } : {};
    const response = await fetch(url, { headers, redirect, cache: copy ? "no-store" : "no-cache" });
    if (copy && (response.status === 304 || response.status >= 500)) return copy;
    // A page cannot be opened from a response that was redirected.
    if (response.status === 200 && !response.redirected) {
      const kept = response.clone();
      event.waitUntil(caches.open(COPIES).then((copies) => copies.put(name, kept)));
    }
    return response;
  }
}

// Starts Python in a worker, and hands the widget a model that speaks to it.
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const { runtime = "", work } = document.body.dataset;
worker.postMessage({ indexURL: new URL(runtime, location.href).href, work });

/** @type {Promise<void>} */
const started = new Promise((resolve, reject) => {
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    if (data.loaded) bar.value = data.loaded;
    // A full bar would look stuck while Python starts.
    if (data.loaded >= bar.max) bar.removeAttribute("value");
    if (data.failed) reject(new Error(data.failed));
    if (data.ready) resolve();
  };
});
const [{ default: widget }] = await Promise.all([
  import(new URL("widget.js", import.meta.url).href),
  started,
]);

/** @type {Record<string, unknown>} */
const traits = {
  owns_page: true,
  store: "korttikoulu",
  local: true,
  probe: "./",
  in_platform: Boolean(work),
};
widget.render({
  el: document.getElementById("app"),
  model: {
    get: (/** @type {string} */ name) => traits[name],
    send: (/** @type {object} */ message) => worker.postMessage(JSON.stringify(message)),
    on(/** @type {string} */ _, /** @type {(reply: object) => void} */ listener) {
      worker.onmessage = ({ data }) => listener(JSON.parse(data));
    },
  },
});
// Only now, so that its downloads come from the browser's cache. It needs HTTPS or localhost.
try {
  if (!work) await navigator.serviceWorker.register("offline.js");
} catch {
  // Wherever storage is refused, so is this. The site then works only with the network.
}

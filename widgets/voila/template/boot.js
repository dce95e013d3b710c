// Runs before Voilà's scripts, and gets them through an old browser, a slow device or a bad line.
// It reaches into Voilà, anywidget and webpack; tests/browser/hosting/test_start.py tests each part.
// Jinja reads this file, so it can have no doubled braces.

/**
 * @typedef {object} Manager
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(id: string) => boolean} has_model
 */

(() => {
  /** @type {any} */
  const globals = window;
  const ANYWIDGET_DEADLINE = 2000;
  const WEBPACK_DEADLINE = 120_000;
  const MOST_RESTARTS = 4;
  const RETRY = 3000;
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  let started = false;
  let restarting = false;

  /** anywidget calls this, and Safari has it only from 17.4. */
  function addAbortSignalAny() {
    AbortSignal.any ??= (signals) => {
      const first = new AbortController();
      for (const signal of signals) {
        if (signal.aborted) first.abort(signal.reason);
        signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
      }
      return first.signal;
    };
  }

  /** anywidget and webpack give up for good on code that loads late, and have no setting for it. */
  function liftDeadlines() {
    const { setTimeout } = globals;
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (delay) =>
      delay === ANYWIDGET_DEADLINE ? new AbortController().signal : timeout(delay);
    globals.setTimeout = (/** @type {unknown[]} */ ...call) =>
      call[1] === WEBPACK_DEADLINE ? 0 : setTimeout(...call);
  }

  /** JupyterLab's manager looks for a model for 2 s, and misses one that comes during its last wait.
   * @param {Manager} manager */
  function lookOnceMore(manager) {
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  }

  /** Voilà ends its kernel at `beforeunload`, when the page lives on for a while, or for good if
   * the visit elsewhere is called off. Safari on an iPad never sends that event at all. */
  function closeOnlyWhenGone() {
    const { addEventListener } = globals;
    globals.addEventListener = (/** @type {string} */ type, /** @type {unknown[]} */ ...rest) =>
      addEventListener(type === "beforeunload" && !started ? "pagehide" : type, ...rest);
  }

  /** Reloads once the server answers. The count lasts until the app opens and rewrites its address. */
  async function restart() {
    const restarts = history.state?.restarts ?? 0;
    if (restarting || restarts >= MOST_RESTARTS) return;
    restarting = true;
    const ask = () => fetch(`${config.fullStaticUrl}/voila.js`, { method: "HEAD", cache: "no-store" });
    do await new Promise((resolve) => setTimeout(resolve, RETRY * 2 ** restarts));
    while (!(await ask().catch(() => null)));
    history.replaceState({ ...history.state, restarts: restarts + 1 }, "");
    location.reload();
  }

  /** @param {any} app Voilà's, which has no widget manager if it could not reach the kernel. */
  function onStarted({ widgetManager }) {
    started = true;
    if (!widgetManager) return restart();
    lookOnceMore(widgetManager);
    // The manager would wait for ever for an answer that was lost with the line.
    widgetManager.kernel.connectionStatusChanged.connect(
      (/** @type {unknown} */ _, /** @type {string} */ status) => {
        if (status !== "connected" && !widgetManager.restoredStatus) restart();
      },
    );
  }

  /** What is typed in a notebook's text box is saved nowhere. */
  function askBeforeLosingText() {
    const ask = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("input", ({ target }) => {
      if (target instanceof Element && target.closest(".widget-textarea"))
        addEventListener("beforeunload", ask);
    });
  }

  askBeforeLosingText();
  addAbortSignalAny();
  liftDeadlines();
  closeOnlyWhenGone();
  // A script that failed to download is never asked for again.
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && restart(), true);
  // On a busy machine, plain Voilà stops waiting for the kernel and sends the page without the app.
  const outputs = document.getElementById("rendered_cells")?.textContent;
  if (document.getElementById("splash") && !outputs?.includes("widget-view+json")) restart();
  // Voilà sets this just before it looks for the first model.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "jupyterapp", { value, writable: true });
      onStarted(value);
    },
  });
})();

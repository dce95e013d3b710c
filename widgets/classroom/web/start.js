// Hands the widget a model that speaks to the class server.
const RETRY = 3000;
const address = new URL(location.pathname.endsWith("/teacher") ? "line/teacher" : "line/", location.href);
address.protocol = address.protocol.replace("http", "ws");
const socket = new WebSocket(address);
const opened = new Promise((resolve, reject) => {
  socket.onopen = resolve;
  socket.onclose = reject;
});

/** @type {Record<string, unknown>} */
const traits = { owns_page: true, store: "korttikoulu", probe: "app/start.js" };
const model = {
  get: (/** @type {string} */ name) => traits[name],
  send: (/** @type {object} */ message) => socket.send(JSON.stringify(message)),
  on(/** @type {string} */ _, /** @type {(reply: object) => void} */ listener) {
    socket.onmessage = ({ data }) => listener(JSON.parse(data));
    socket.onclose = () => listener({ lost: true });
  },
};

try {
  const [{ default: widget }] = await Promise.all([
    import(new URL("widget.js", import.meta.url).href),
    opened,
  ]);
  widget.render({ el: document.getElementById("app"), model });
} catch {
  setTimeout(() => location.reload(), RETRY);
}

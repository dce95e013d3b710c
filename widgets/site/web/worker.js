// Python's thread: the first message is Pyodide's address, and the rest are intents.
const plainFetch = fetch;
let loaded = 0;
/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

/** The large files come gzipped, as NAME.pack, so that they are small on any server. Pyodide has
 * no hook for that or for progress, so both are done on their way in.
 * @type {typeof fetch} */
self.fetch = async (address, options) => {
  const packed = /\.(zip|wasm)$/.test(String(address));
  const response = await plainFetch(packed ? `${address}.pack` : address, options).catch(() =>
    Response.error(),
  );
  // Pyodide only logs some failed downloads, and then waits for ever.
  if (!response.ok) fail(`${response.status}: ${address}`);
  if (!packed) return response;
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      postMessage({ loaded });
      stream.enqueue(chunk);
    },
  });
  const unpacked = new Response(
    response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  );
  const content = await unpacked.arrayBuffer().catch(fail);
  return new Response(content ?? null, { headers: { "Content-Type": "application/wasm" } });
};

/** @param {string} indexURL @returns {Promise<(message: string) => string>} */
async function start(indexURL) {
  const [pyodide, archive] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    fetch(new URL("tutor.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip", { extractDir: "/site" });
  pyodide.pyimport("sys").path.insert(0, "/site");
  return pyodide.pyimport("tutor.app.static_site").answerer("/site");
}

self.onmessage = async ({ data: indexURL }) => {
  try {
    if (!self.WebAssembly) throw new Error("no WebAssembly");
    const answer = await start(indexURL);
    self.onmessage = ({ data }) => {
      try {
        postMessage(answer(data));
      } catch (error) {
        console.error(error);
        postMessage('{"lost": true}');
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    fail(error);
  }
};
